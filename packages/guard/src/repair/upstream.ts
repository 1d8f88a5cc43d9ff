import { queryGit, readGitState, readRef, readTextIfAny } from "@pawl/git";
import type { FileChange, FileState } from "@pawl/oracle";
import type { Place } from "../project/place.js";
import type { Project } from "../project/project.js";

/** A file as git records it, `<mode> <object id>`, by path. */
export type Tree = ReadonlyMap<string, string>;

// Far below any system's limit on the length of a command line.
const PATHS_PER_QUERY = 200;

/** The commit that is checked out. */
export function headCommit({ repo }: Place): string | undefined {
  return readRef(repo, "HEAD");
}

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
  const shared = mergeBase(project, revision, tip);
  const frozen = mergeBase(project, project.freeze.commit, tip);
  return frozen !== undefined && mergeBase(project, frozen, shared) === frozen ? shared : undefined;
}

/** What a commit holds. With no commit, nothing. */
export function readTree({ root }: Place, commit: string | undefined): Tree {
  const listing = commit && queryGit(["ls-tree", "-r", "-z", "--end-of-options", commit], root);
  const rows = (listing ?? "").matchAll(/(\d+) blob (\w+)\t([^\0]+)\0/g);
  return new Map([...rows].map(([, mode, id, path = ""]) => [path, `${mode} ${id}`]));
}

/** What git would record for each change's `after`, which must be what is on disk now. */
export function recordedAs(place: Place, changes: readonly FileChange[]): Tree {
  const entries = new Map<string, string>();
  const files = changes.filter(({ after }) => after?.kind === "file");
  for (let start = 0; start < files.length; start += PATHS_PER_QUERY) {
    const batch = files.slice(start, start + PATHS_PER_QUERY);
    const ids = queryGit(["hash-object", "--", ...batch.map(({ path }) => path)], place.root);
    for (const [index, { path, after }] of batch.entries()) {
      entries.set(path, `${modeOf(after)} ${ids?.split("\n")[index]}`);
    }
  }
  for (const { path, after } of changes) {
    if (after !== undefined && after.kind !== "file") {
      entries.set(path, storedRecord(place, path, after));
    }
  }
  return entries;
}

/** What git would record for a state that is kept in the store. */
export function storedRecord({ root, store }: Place, path: string, state: FileState): string {
  if (state.kind === "other") return "unrecordable";
  const input = state.kind === "link" ? Buffer.from(state.content) : store.read(state.content);
  const filters = state.kind === "link" ? "--no-filters" : `--path=${path}`;
  return `${modeOf(state)} ${queryGit(["hash-object", filters, "--stdin"], root, { input })?.trim()}`;
}

/** The newest commit that two commits share. */
export function mergeBase({ root }: Place, a?: string, b?: string): string | undefined {
  return a && b && queryGit(["merge-base", "--end-of-options", a, b], root)?.trim();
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
  const upstream = readTree(project, tip);
  const known = readTree(project, mergeBase(project, project.freeze.commit, tip));
  const found = recordedAs(project, changes);
  return changes.filter(({ path }) => {
    const isNews = unchangedToo || upstream.get(path) !== known.get(path);
    return isNews && found.get(path) === upstream.get(path);
  });
}

function modeOf(state: FileState | undefined): string {
  if (state?.kind === "link") return "120000";
  return (state?.mode ?? 0) & 0o100 ? "100755" : "100644";
}
