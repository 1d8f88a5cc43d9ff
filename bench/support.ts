import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** The built CLI. */
export const PAWL: string = join(import.meta.dirname, "../apps/cli/dist/pawl.cjs");

/** Runs `work` in a folder that is removed afterwards. */
export async function inScratch<T>(
  work: (dir: string) => T | Promise<T>,
  parent = tmpdir(),
): Promise<T> {
  const dir = realpathSync(mkdtempSync(join(parent, "pawl-bench-")));
  try {
    return await work(dir);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

/** A repository to measure in. */
export interface Bench {
  readonly root: string;
  readonly env: Readonly<Record<string, string>>;
  /** Runs a program there and gives its output. The environment has nothing that slows Node's start. */
  run(
    argv: readonly string[],
    input?: string,
  ): { status: number | null; stdout: string; stderr: string };
}

/** A repository on a feature branch with these files, and a HOME of its own beside it. */
export function benchRepo(root: string, files: Iterable<readonly [string, string]>): Bench {
  // `pawl init` asks the client for its version, and must not reach the developer's own.
  const PATH = `${import.meta.dirname}/../tools/testkit/clients:${process.env.PATH}`;
  const env = { PATH, HOME: `${root}-home`, CLAUDE_PROJECT_DIR: root };
  writeFiles(root, files);
  mkdirSync(env.HOME, { recursive: true });
  execFileSync("git", ["init", "-q", "-b", "feature"], { cwd: root, env, stdio: "ignore" });
  const options = { cwd: root, env, encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  return {
    root,
    env,
    run: ([file = "", ...args], input = "") => spawnSync(file, args, { ...options, input }),
  };
}

/** Writes files with their folders. */
export function writeFiles(root: string, files: Iterable<readonly [string, string]>): void {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** How long `work` takes, in milliseconds. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The middle value. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Adds a model's reply to the transcript that `payload` names, as happens before each call. */
export function addReply(root: string): void {
  const id = randomUUID();
  const message = {
    id,
    usage: { input_tokens: 2_000, output_tokens: 200 },
    content: "x".repeat(2_000),
  };
  const record = { type: "assistant", timestamp: new Date().toISOString(), requestId: id, message };
  appendFileSync(transcriptOf(root), `${JSON.stringify(record)}\n`);
}

/** The transcript that a payload names. */
export function transcriptOf(root: string): string {
  return `${root}.jsonl`;
}

/** A Claude Code payload for an unattended call. */
export function payload(root: string, event: string, tool: string, input: object): string {
  const common = {
    session_id: "bench",
    cwd: root,
    permission_mode: "bypassPermissions",
    transcript_path: transcriptOf(root),
  };
  return JSON.stringify({
    ...common,
    hook_event_name: event,
    tool_name: tool,
    tool_input: input,
    tool_use_id: "1",
  });
}

/** The commands that agents really issued. They must never be run. */
export function agentCommands(corpusDir: string): string[] {
  const lines = readFileSync(join(corpusDir, "agent-commands.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line).command);
}
