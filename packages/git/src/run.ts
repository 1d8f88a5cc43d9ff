import { PawlError } from "@pawl/core";
import { decodeNames } from "@pawl/state";
import { type GitOptions, spawnGit } from "./spawn.js";

/**
 * Runs git as `queryGit` does, and returns its output as bytes. A failure is thrown, with git's own
 * words as its `cause`.
 */
export function runGit(args: readonly string[], cwd: string, options: GitOptions = {}): Buffer {
  const { status, error, stdout, stderr } = spawnGit(args, cwd, options, 2 ** 32);
  if (status === 0) return stdout;
  const cause = stderr?.toString().trim() || error?.message || `exit code ${status}`;
  throw new PawlError(`\`git ${args[0]}\` failed in ${cwd}: ${cause}`, { cause });
}

/** The entries of output that `-z` separates. A query that failed has none. */
export function splitEntries(output: string | Buffer = ""): string[] {
  return (typeof output === "string" ? output : decodeNames(output)).split("\0").slice(0, -1);
}

/** Entries as input for `-z`. */
export function joinEntries(entries: readonly string[]): string {
  return entries.map((entry) => `${entry}\0`).join("");
}
