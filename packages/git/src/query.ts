import { decodeNames } from "@pawl/state";
import { type GitOptions, spawnGit } from "./spawn.js";

/** The most that one query may print. */
export const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

/**
 * Runs a git command that reads, and returns its output untrimmed. The answer is `undefined` when
 * git fails or prints more than 64 MiB. No hook, monitor, pager or diff program is run.
 *
 * @example queryGit(["merge-base", "HEAD", "main"], root)?.trim()
 */
export function queryGit(
  args: readonly string[],
  cwd: string,
  options: GitOptions = {},
): string | undefined {
  const { status, error, stdout } = spawnGit(args, cwd, options, MAX_OUTPUT_BYTES);
  if (status !== 0 || error !== undefined) return undefined;
  return args.includes("-z") ? decodeNames(stdout) : stdout.toString();
}
