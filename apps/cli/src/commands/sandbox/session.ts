import { PassThrough, type Readable } from "node:stream";
import { PawlError, RefusedError } from "@pawl/core";
import { findCommit } from "@pawl/git";
import { assess, callingSession, formatDenial } from "@pawl/guard";
import { findSandbox, lockPaths, type Sandbox } from "@pawl/sandbox";
import { randomId } from "@pawl/state";
import { shellWord } from "@pawl/text";
import type { Cli } from "../../area.js";
import type { JsonOption } from "../../output.js";
import { ignoredFolder } from "./saved-patches.js";
import { openSandboxSite, type SandboxSite } from "./site.js";

/** The options that `pawl sandbox run` and `pawl swarm run` share. */
export interface RunOptions extends JsonOption {
  readonly shell?: boolean;
  readonly base?: string;
  readonly lockPaths?: string;
  readonly lockOwner?: string;
  readonly lockTtl?: string;
  readonly lockWait?: string;
  readonly writable?: readonly string[];
  readonly confine: boolean;
}

/** What is the same for every run of one command. */
export interface Session {
  readonly cli: Cli;
  readonly site: SandboxSite;
  readonly options: RunOptions;
  /** The command, as a line for `sh`. */
  readonly line: string;
  readonly base: string;
  readonly sandbox: Sandbox | undefined;
  /** Aborted by Ctrl-C and its like. */
  readonly signal: AbortSignal;
  /** Standard input, from its start. */
  input(): Readable | string;
}

const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `work` under the lock that the options ask for, with interrupts turned into a signal. */
export async function withSession<T>(
  cli: Cli,
  words: readonly string[],
  options: RunOptions,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const site = await openSandboxSite(cli);
  const line = (options.shell ? words : words.map(shellWord)).join(" ");
  await holdAgentToItsLimits(site, line);
  const base = resolveBase(site.root, options.base);
  const sandbox = await chooseSandbox(site, options);

  const controller = new AbortController();
  const { signal } = controller;
  for (const name of INTERRUPTS) process.on(name, () => controller.abort());
  const unlock = await takeLock(site, options, signal);
  try {
    const input = process.stdin.isTTY ? () => "" : replayable(process.stdin);
    return await work({ cli, site, options, line, base, sandbox, signal, input });
  } finally {
    unlock?.();
    process.stdin.destroy();
  }
}

/** Tells the person something, out of the way of the command's output and the result. */
export function note(text: string): void {
  process.stderr.write(`pawl: ${text}\n`);
}

// The hook sees only `pawl sandbox run`, and the command in it can still reach the network.
async function holdAgentToItsLimits(
  { project, root }: SandboxSite,
  command: string,
): Promise<void> {
  const session = project && callingSession(project);
  if (project === undefined || session === undefined) return;
  const call = { kind: "shell", tool: "sandbox", cwd: root, command } as const;
  const { verdict } = await assess(project, call, { attended: false });
  if (verdict.kind === "pass") return;
  project.journal.append({
    type: "refused-command",
    session,
    command: `sandbox run -- ${command}`,
  });
  throw new RefusedError(formatDenial(verdict, command));
}

function resolveBase(root: string, name = "HEAD"): string {
  const commit = findCommit(root, name);
  if (commit !== undefined) return commit;
  throw new PawlError(
    name === "HEAD"
      ? "This repository has no commit to start from. Make one first."
      : `git knows no commit ${JSON.stringify(name)}. Check the name, or fetch it first.`,
  );
}

async function chooseSandbox(
  { config }: SandboxSite,
  options: RunOptions,
): Promise<Sandbox | undefined> {
  if (!options.confine || !config.workspace.confine) return undefined;
  const { sandbox, reason } = await findSandbox();
  if (sandbox === undefined) note(`The command can change files outside its copy: ${reason}.`);
  return sandbox;
}

async function takeLock(
  { root }: SandboxSite,
  { lockPaths: list, lockOwner, lockTtl, lockWait }: RunOptions,
  signal: AbortSignal,
): Promise<(() => void) | undefined> {
  if ([list, lockOwner, lockTtl, lockWait].every((value) => value === undefined)) return undefined;
  // A comma inside braces belongs to its glob.
  const paths = (list ?? "").split(/,(?![^{]*\})/).flatMap((path) => path.trim() || []);
  if (paths.length === 0)
    throw new PawlError('Say what to lock, as in --lock-paths "src/**,docs".');
  const { parseDuration } = await import("@pawl/ledger");
  const [ttlMs, waitMs] = [lockTtl, lockWait].map((text) => {
    return text === undefined ? undefined : parseDuration(text);
  });
  const owner = lockOwner ?? `sandbox-${randomId()}`;
  const folder = ignoredFolder(root, ".loop-worktrees/locks");
  return lockPaths(folder, { owner, paths, ttlMs, waitMs, signal });
}

/** Input may never end, so it is passed on as it comes, and kept for the runs that follow. */
function replayable(source: Readable): () => Readable {
  const seen: Buffer[] = [];
  source.on("data", (chunk: Buffer) => seen.push(chunk)).pause();
  return () => {
    const copy = new PassThrough();
    for (const chunk of seen) copy.write(chunk);
    return source.readableEnded ? copy.end() : source.unpipe().pipe(copy);
  };
}
