import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import type { Repo } from "./scratch.js";

/** The built CLI. */
export const PAWL: string = join(import.meta.dirname, "../../../apps/cli/dist/pawl.cjs");

const CODE_CACHE = join(import.meta.dirname, "../../../node_modules/.cache/pawl");

/** How a process ended. */
export interface Ran {
  readonly exitCode: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

interface RunOptions {
  readonly input?: string;
  readonly env?: Record<string, string>;
  readonly cwd?: string;
}

/** Runs the built CLI in a scratch repository. */
export function pawl(repo: Repo, args: readonly string[], options: RunOptions = {}): Ran {
  return run(repo, process.execPath, [PAWL, ...args], options);
}

/** Runs a command line with bash in a scratch repository. */
export function bash(repo: Repo, command: string, options: RunOptions = {}): Ran {
  return run(repo, "bash", ["-c", command], options);
}

/** Sends one Claude Code payload to the built hook. By default nobody is watching. */
export function hook(repo: Repo, event: string, fields: Record<string, unknown> = {}): Ran {
  const input = JSON.stringify(claudePayload(repo, event, fields));
  const env = { CLAUDE_PROJECT_DIR: repo.root, CLAUDE_CODE_ENTRYPOINT: "cli" };
  return pawl(repo, ["hook", "claude-code"], { input, env });
}

/** A Claude Code payload with the fields that all of them have. */
export function claudePayload(
  repo: Repo,
  event: string,
  fields: Record<string, unknown> = {},
): object {
  const common = { session_id: "session-1", cwd: repo.root, permission_mode: "bypassPermissions" };
  return { ...common, hook_event_name: event, ...fields };
}

function run(repo: Repo, file: string, args: readonly string[], options: RunOptions): Ran {
  shareCodeCache(repo);
  const { status, stdout, stderr } = spawnSync(file, args, {
    cwd: options.cwd ?? repo.root,
    env: { ...repo.env, ...options.env },
    input: options.input ?? "",
    encoding: "utf8",
    maxBuffer: 256 * 1024 * 1024,
  });
  return { exitCode: status, stdout, stderr };
}

/** Spares each scratch HOME from compiling the CLI anew. One with no state is left without any. */
function shareCodeCache({ home }: Repo): void {
  const state = join(home, ".local/state/pawl");
  if (!existsSync(state) || existsSync(`${state}/cache`)) return;
  mkdirSync(CODE_CACHE, { recursive: true });
  symlinkSync(CODE_CACHE, `${state}/cache`);
}
