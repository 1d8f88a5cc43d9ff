import { type Effect, pathWithin, type Target } from "@pawl/core";
import { isSameTreeFile, type Tree, type TreeFile } from "@pawl/git";
import { committedFiles } from "../project/git-records.js";
import { configName, type Project } from "../project/project.js";
import { upstreamBehind, upstreamCommit } from "./upstream.js";

/**
 * Leaves out the files that a switch of branch brings to what the upstream default branch holds
 * or has held since the freeze, or to what was committed at the freeze. Neither is the agent's work.
 */
export function withoutTrustedSwitch(
  project: Project,
  { writes, deletes }: Effect,
): Pick<Effect, "writes" | "deletes"> {
  const trees = new Map<string, Tree>();
  const entry = (revision: string, path: string): TreeFile | undefined => {
    if (!trees.has(revision)) trees.set(revision, committedFiles(project, revision));
    return trees.get(revision)?.get(path);
  };
  let trusted: string[] | undefined;
  const bases = new Map<string, string | undefined>();

  const needsJudging = ({ path, revision }: Target): boolean => {
    const name = revision === undefined ? undefined : pathWithin(project.root, path);
    if (revision === undefined || name === undefined) return true;
    const wanted = entry(revision, name);
    const losesConfig = wanted === undefined && name === configName(project.freeze.sources);
    if (losesConfig || trees.get(revision)?.size === 0) return true;
    trusted ??= [upstreamCommit(project), project.freeze.commit].flatMap((commit) => commit ?? []);
    if (trusted.some((commit) => isSameTreeFile(entry(commit, name), wanted))) return false;
    if (!bases.has(revision)) bases.set(revision, upstreamBehind(project, revision));
    const base = bases.get(revision);
    return base === undefined || !isSameTreeFile(entry(base, name), wanted);
  };
  return { writes: writes.filter(needsJudging), deletes: deletes.filter(needsJudging) };
}
