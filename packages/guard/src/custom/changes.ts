import { statSync } from "node:fs";
import { resolve } from "node:path";
import { hashFile } from "@pawl/oracle";
import type { PolicyCode } from "../host.js";
import { parseSources } from "../project/pinned-config.js";
import type { Place } from "../project/place.js";
import { readPolicyChanges } from "../project/policy-changes.js";
import { currentSources, type Project } from "../project/project.js";
import { readPolicyCode } from "./pins.js";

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

/** The policies whose source is not what runs, as it has changed or was named since the freeze. */
export async function findUnfrozenPolicies(project: Project): Promise<string[]> {
  const changed = readPolicyCode(project).filter(
    (policy) => changedPolicyFiles(project, policy).length > 0,
  );
  const { changed: files, problem } = await readPolicyChanges(project);
  const isEdited = files.length > 0 && problem === undefined;
  const { safety } = isEdited ? await parseSources(currentSources(project)) : project.config;
  const added = safety.policies.filter((name) => !project.config.safety.policies.includes(name));
  return [...changed.map(({ specifier }) => specifier), ...added];
}
