import { isSameTreeFile, mergeBase, readGitState, readRef, readTextIfAny } from "@pawl/git";
import type { FileChange } from "@pawl/oracle";
import { committedFiles, recordedAs } from "../project/git-records.js";
import type { Place } from "../project/place.js";
import type { Project } from "../project/project.js";

/** The tip of the upstream default branch, unless it was last set by hand and not by the remote. */
export function upstreamCommit({ repo, host }: Place): string | undefined {
  const { defaultBranch } = readGitState(repo, host.env);
  if (defaultBranch === undefined) return undefined;
  const ref = `refs/remotes/${defaultBranch.remote}/${defaultBranch.branch}`;
  const last = readTextIfAny(`${repo.commonDir}/logs/${ref}`)?.trimEnd().split("\n").at(-1);
  const fromRemote = /\t(fetch|pull|update by push|remote|clone)(?![^:]* \.\/?[ :])/;
  return !last || fromRemote.test(last) ? readRef(repo, ref) : undefined;
}

/**
 * The newest upstream commit that a revision builds on, unless it is older than the freeze. The tip
 * may have moved on since, as it does whenever an editor fetches in the background.
 */
export function upstreamBehind(project: Project, revision: string | undefined): string | undefined {
  const tip = upstreamCommit(project);
  const shared = mergeBase(project.root, revision, tip);
  const frozen = mergeBase(project.root, project.freeze.commit, tip);
  return frozen !== undefined && mergeBase(project.root, frozen, shared) === frozen
    ? shared
    : undefined;
}

/**
 * The changes that leave a file as the upstream default branch has it. Unless `unchangedToo`,
 * upstream must have changed that file since the freeze: a test that never reached upstream is
 * not dropped just because it is absent there.
 */
export function newsFromUpstream(
  project: Project,
  changes: readonly FileChange[],
  { unchangedToo = false } = {},
): FileChange[] {
  const tip = changes.length > 0 ? upstreamCommit(project) : undefined;
  if (tip === undefined) return [];
  const upstream = committedFiles(project, tip);
  const known = committedFiles(project, mergeBase(project.root, project.freeze.commit, tip));
  const found = recordedAs(project, changes);
  return changes.filter(({ path }) => {
    const isNews = unchangedToo || !isSameTreeFile(upstream.get(path), known.get(path));
    return isNews && isSameTreeFile(found.get(path), upstream.get(path));
  });
}
