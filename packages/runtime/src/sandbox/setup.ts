import { PassThrough, type Readable } from "node:stream";
import { PawlError, RefusedError } from "@pawl/core";
import { findCommit } from "@pawl/git";
import { assess, callingSession, formatDenial, type Place } from "@pawl/guard";
import { type CommandOptions, findSandbox, lockPaths, type Sandbox } from "@pawl/sandbox";
import { randomId } from "@pawl/state";
import { shellWord } from "@pawl/text";
import { type PlaceWithPolicy, withPolicy } from "./judge.js";
import { ignoredFolder } from "./saved-patches.js";

/** What to run on a copy of a repository, and how. */
export interface SandboxOptions {
  /** A line for `sh`, or a program and its arguments. */
  readonly command: string | readonly string[];
  /** The commit to start from. The default is `HEAD`. */
  readonly base?: string | undefined;
  /** Hidden paths that the command may read, besides `workspace.readable`. */
  readonly readable?: readonly string[] | undefined;
  /** Paths outside the copy whose changes last, besides `workspace.writable`. */
  readonly writable?: readonly string[] | undefined;
  /** False does without the OS sandbox. */
  readonly confine?: boolean | undefined;
  readonly lock?: SandboxLock | undefined;
  /** Standard input. Each command of a swarm reads it from its start. */
  readonly input?: Readable | string | undefined;
  /** Ends the command. What it has done by then is saved. */
  readonly signal?: AbortSignal | undefined;
  readonly onOutput?: CommandOptions["onOutput"];
  /** Is given a sentence for a person, such as where the copy is. */
  readonly onNotice?: ((text: string) => void) | undefined;
}

/** An advisory lock on paths of the repository. Lengths of time are written as `30m`. */
interface SandboxLock {
  readonly paths: readonly string[];
  readonly owner?: string | undefined;
  readonly ttl?: string | undefined;
  readonly wait?: string | undefined;
}

/** What is the same for every attempt at one command. */
export interface AttemptSetup {
  readonly place: PlaceWithPolicy;
  readonly options: SandboxOptions;
  /** The command, as a line for `sh`. */
  readonly line: string;
  readonly base: string;
  readonly sandbox: Sandbox | undefined;
  /** Standard input, from its start. */
  input(): Readable | string;
}

/** Checks the options, and runs `work` under the lock that they ask for. */
export async function withSetup<T>(
  checkout: Place,
  options: SandboxOptions,
  work: (setup: AttemptSetup) => Promise<T>,
): Promise<T> {
  const { command, lock, signal, input: source = "" } = options;
  const place = await withPolicy(checkout);
  const line = typeof command === "string" ? command : command.map(shellWord).join(" ");
  await holdAgentToItsLimits(place, line);
  const base = resolveBase(place.root, options.base);
  const sandbox = await chooseSandbox(place, options);

  const unlock = lock && (await takeLock(place, lock, signal));
  try {
    const input = typeof source === "string" ? () => source : replayable(source);
    return await work({ place, options, line, base, sandbox, input });
  } finally {
    unlock?.();
  }
}

// The hook sees only `pawl sandbox run`, and the command in it can still reach the network.
async function holdAgentToItsLimits(
  { project, root }: PlaceWithPolicy,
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
  { config }: PlaceWithPolicy,
  { confine = true, onNotice }: SandboxOptions,
): Promise<Sandbox | undefined> {
  if (!confine || !config.workspace.confine) return undefined;
  const { sandbox, reason } = await findSandbox();
  if (sandbox === undefined)
    onNotice?.(`The command can change files outside its copy: ${reason}.`);
  return sandbox;
}

async function takeLock(
  { root }: Place,
  { paths, owner = `sandbox-${randomId()}`, ttl, wait }: SandboxLock,
  signal: AbortSignal | undefined,
): Promise<() => void> {
  if (paths.length === 0)
    throw new PawlError('Say what to lock, as in --lock-paths "src/**,docs".');
  const { parseDuration } = await import("@pawl/ledger");
  const [ttlMs, waitMs] = [ttl, wait].map((text) =>
    text === undefined ? undefined : parseDuration(text),
  );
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
