import { lstatSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { PawlError } from "@pawl/core";
import { encodeNames } from "@pawl/state";
import { MAX_OUTPUT_BYTES, queryGit } from "./query.js";
import type { TreeState } from "./tree-state.js";

/**
 * A file's text in one state, or `undefined` when that state has no such file.
 * A symlink's text is its target, as git stores it. A file over 64 MiB is an error.
 */
export function readTextAt(root: string, state: TreeState, path: string): string | undefined {
  if (state.kind === "empty") return undefined;
  if (state.kind === "worktree") return readFromDisk(join(root, path));

  const name = state.kind === "index" ? `:0:${path}` : `${state.revision}:${path}`;
  const options = state.kind === "index" ? { indexFile: state.file } : {};
  // No argument can hold a name that is not UTF-8, so git is asked for the id of such a file.
  const object =
    typeof encodeNames(name) === "string"
      ? name
      : (queryGit(["cat-file", "--batch-check=%(objectname)"], root, {
          ...options,
          input: `${name}\n`,
        })?.trim() ?? name);
  const text = queryGit(["cat-file", "blob", "--end-of-options", object], root, options);
  if (text !== undefined) return text;
  const type = queryGit(["cat-file", "-t", "--end-of-options", object], root, options);
  if (type?.trim() === "blob") throw tooLarge(path);
  return undefined;
}

function readFromDisk(file: string): string | undefined {
  const onDisk = encodeNames(file);
  const stats = lstatSync(onDisk, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) return readlinkSync(onDisk);
  if (!stats?.isFile()) return undefined;
  if (stats.size > MAX_OUTPUT_BYTES) throw tooLarge(file);
  return readFileSync(onDisk, "utf8");
}

function tooLarge(path: string): PawlError {
  return new PawlError(`${path} is over 64 MiB, too large to read. Keep it out of the change.`);
}
