import { PawlError } from "@pawl/core";
import {
  filterTree,
  LINK_MODE,
  queryGit,
  readRef,
  readTree,
  SUBMODULE_MODE,
  type Tree,
  type TreeFile,
} from "@pawl/git";
import type { FileChange, FileState } from "@pawl/oracle";
import { LARGE_FILE_BYTES } from "@pawl/state";
import type { Place } from "./place.js";

/** The commit that is checked out. */
export function headCommit({ repo }: Place): string | undefined {
  return readRef(repo, "HEAD");
}

/** The files of a commit. With no commit, or one that git cannot read, there are none. */
export function committedFiles({ root }: Place, commit: string | undefined): Tree {
  try {
    const tree = commit ? readTree(root, commit) : new Map<string, TreeFile>();
    const hasSubmodule = [...tree.values()].some(({ mode }) => mode === SUBMODULE_MODE);
    return hasSubmodule
      ? filterTree(tree, (path) => tree.get(path)?.mode !== SUBMODULE_MODE)
      : tree;
  } catch (error) {
    if (error instanceof PawlError) return new Map();
    throw error;
  }
}

/** What git would record for each change's `after`, which must be what is on disk now. */
export function recordedAs(place: Place, changes: readonly FileChange[]): Tree {
  const tree = new Map<string, TreeFile>();
  const files = changes.filter(({ after }) => after?.kind === "file");
  const input = files.map(({ path }) => `${quoteForGit(path)}\n`).join("");
  const ids = input
    ? queryGit(["hash-object", "--stdin-paths"], place.root, { input })?.split("\n")
    : [];
  for (const [index, { path, after }] of files.entries()) {
    tree.set(path, recordOf(place, after, ids?.[index]));
  }
  for (const { path, after } of changes) {
    if (after !== undefined && after.kind !== "file") {
      tree.set(path, storedRecord(place, path, after));
    }
  }
  return tree;
}

/** What git would record for a state that is kept in the store. */
export function storedRecord(place: Place, path: string, state: FileState): TreeFile {
  const { root, store } = place;
  if (state.kind === "other") return recordOf(place, state, undefined);
  if (state.kind === "file" && store.sizeOf(state.content) > LARGE_FILE_BYTES)
    return recordOf(place, state, idOfLarge(place, path, state.content));
  const input = state.kind === "link" ? state.content : store.read(state.content);
  const filters = state.kind === "link" ? "--no-filters" : `--path=${path}`;
  const id = queryGit(["hash-object", filters, "--stdin"], root, { input })?.trim();
  return recordOf(place, state, id);
}

/** Git is given the stored copy itself, which it streams unless a filter applies. */
function idOfLarge({ root, store }: Place, path: string, hash: string): string | undefined {
  return queryGit(["hash-object", `--path=${path}`, "--", store.pathOf(hash)], root)?.trim();
}

function quoteForGit(path: string): string {
  return `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}

/** It is only for comparing, as git may not hold the content. One with no id is like no committed file. */
function recordOf({ root }: Place, state: FileState | undefined, id: string | undefined): TreeFile {
  const object = id ?? "unrecordable";
  return { id: object, mode: modeOf(state), from: { repository: root, object } };
}

function modeOf(state: FileState | undefined): TreeFile["mode"] {
  if (state?.kind === "link") return LINK_MODE;
  return (state?.mode ?? 0) & 0o100 ? "100755" : "100644";
}
