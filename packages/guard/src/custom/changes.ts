import { statSync } from "node:fs";
import { resolve } from "node:path";
import { hashFile } from "@pawl/oracle";
import type { PolicyCode } from "../host.js";
import type { Place } from "../project/place.js";

/**
 * The source files of a policy that are no longer as they were pinned. A package that is not
 * installed is no change, and nor is a file that a linked worktree's branch does not have.
 */
export function changedPolicyFiles(
  { root, repo }: Pick<Place, "root" | "repo">,
  { sources, files }: PolicyCode,
): string[] {
  return Object.keys(sources).filter((name) => {
    const path = resolve(root, name);
    if (statSync(path, { throwIfNoEntry: false })?.isFile())
      return hashFile(path) !== sources[name];
    return files.includes(name) && repo.gitDir === repo.commonDir;
  });
}
