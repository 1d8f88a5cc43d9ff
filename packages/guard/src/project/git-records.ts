import { queryGit, readRef } from "@pawl/git";
import type { FileChange, FileState } from "@pawl/oracle";
import type { Place } from "./place.js";

/** A file as git records it, `<mode> <object id>`, by path. */
export type Tree = ReadonlyMap<string, string>;

// Far below any system's limit on the length of a command line.
const PATHS_PER_QUERY = 200;

/** The commit that is checked out. */
export function headCommit({ repo }: Place): string | undefined {
  return readRef(repo, "HEAD");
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

function modeOf(state: FileState | undefined): string {
  if (state?.kind === "link") return "120000";
  return (state?.mode ?? 0) & 0o100 ? "100755" : "100644";
}
