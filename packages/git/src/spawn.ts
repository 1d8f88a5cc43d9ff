import type { SpawnSyncReturns } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { encodeNames, LARGE_FILE_BYTES } from "@pawl/state";

/** What a git command is given besides its arguments. */
export interface GitOptions {
  readonly input?: string | Uint8Array | undefined;
  /** A file to read in place of `input`, for content of any size. */
  readonly inputFile?: string | undefined;
  /** A file that takes the output, for content of any size. */
  readonly outputFile?: string | undefined;
  /** An index to use in place of the worktree's. */
  readonly indexFile?: string | undefined;
  /** Variables to add. Only those that locate git and the user's config are inherited. */
  readonly env?: Readonly<Record<string, string>> | undefined;
}

// These keep a repository's own config from running programs, skipping files or bending the output.
const NEUTRAL_CONFIG = [
  "core.fsmonitor=false",
  "core.hooksPath=/dev/null",
  "core.untrackedCache=false",
  "core.ignoreStat=false",
  "core.splitIndex=false",
  "core.safecrlf=false",
  "submodule.recurse=false",
  "core.quotePath=false",
  "color.ui=false",
  "log.showSignature=false",
  "diff.autoRefreshIndex=true",
  "diff.relative=false",
];
// With these, git streams a large file too, and maps little of a pack at a time.
const SPARING_CONFIG = [
  `core.bigFileThreshold=${LARGE_FILE_BYTES}`,
  "core.packedGitWindowSize=32m",
  "core.packedGitLimit=128m",
];
const PRINTS_DIFFS = /^(?:diff|diff-files|diff-index|diff-tree|log|show)$/;

// Enough to find git and the user's own config, where `safe.directory` may be set. Inside a git
// hook, `GIT_DIR` and its like would misdirect it.
const INHERITED = [
  "PATH",
  "HOME",
  "XDG_CONFIG_HOME",
  "TMPDIR",
  "SUDO_UID",
  "GIT_CONFIG_GLOBAL",
  "GIT_CONFIG_SYSTEM",
  "GIT_CONFIG_NOSYSTEM",
];

// A pipe named `.gitignore` would hold git for ever.
const TIMEOUT_MS = 600_000;

/** Starts git so that no hook, monitor, pager or diff program runs, and waits for it. */
export function spawnGit(
  [command = "", ...args]: readonly string[],
  cwd: string,
  { input = "", inputFile, outputFile, indexFile, env }: GitOptions,
  maxBuffer: number,
): SpawnSyncReturns<Buffer> {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const config = [...NEUTRAL_CONFIG, ...SPARING_CONFIG].flatMap((setting) => ["-c", setting]);
  const plainDiff = PRINTS_DIFFS.test(command) ? ["--no-ext-diff", "--no-textconv"] : [];
  const stdin = inputFile === undefined ? "pipe" : openSync(encodeNames(inputFile), "r");
  const stdout = outputFile === undefined ? "pipe" : openSync(encodeNames(outputFile), "w", 0o600);
  // Node can start no program in a folder whose path is not UTF-8, but Linux names an open one.
  const odd = encodeNames(cwd);
  const folder = typeof odd === "string" ? undefined : openSync(odd, "r");
  const result = spawnSync("git", ["--no-pager", ...config, command, ...plainDiff, ...args], {
    cwd: folder === undefined ? cwd : `/proc/${process.pid}/fd/${folder}`,
    ...(stdin === "pipe" && { input: typeof input === "string" ? encodeNames(input) : input }),
    stdio: [stdin, stdout, "pipe"],
    maxBuffer,
    timeout: TIMEOUT_MS,
    env: {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      ...env,
      LC_ALL: "C",
      GIT_OPTIONAL_LOCKS: "0",
      GIT_TERMINAL_PROMPT: "0",
      GIT_NO_REPLACE_OBJECTS: "1",
      ...(indexFile && { GIT_INDEX_FILE: indexFile }),
    },
  });
  for (const file of [stdin, stdout, folder]) if (typeof file === "number") closeSync(file);
  return { ...result, stdout: result.stdout ?? Buffer.alloc(0) };
}
