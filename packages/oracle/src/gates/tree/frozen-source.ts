import { once, PawlError } from "@pawl/core";
import {
  bytesOf,
  changedBetween,
  findCommit,
  isCutShort,
  LINK_MODE,
  readCommit,
  readWorktree,
  type Tree,
  type TreeFile,
  treeFileOf,
  withContent,
} from "@pawl/git";
import { decodeNames, encodeNames, readCache, statIfAny, writeCache } from "@pawl/state";
import type { FileState, Files } from "../../files/file-state.js";
import type { WorktreeStores } from "../../files/restore.js";
import { blobIdOfObject } from "../../files/store.js";
import type { FreezeTerms } from "../../freeze.js";

/** A tree as a commit, and the stored list of the files that differ from it. */
export type SourceTerms = Pick<FreezeTerms, "commit" | "uncommitted">;

/** With git's name for its content at hand, a stored file is read only when it is needed. */
type StoredFile = FileState & { readonly id?: string };

/** A file that is too large to copy at every turn. It is found in the worktree while it is unchanged. */
type LeftInPlace = Pick<TreeFile, "id" | "mode"> & { readonly kind: "in-place" };

// Larger uncommitted files are data, such as Git LFS content.
const MAX_KEPT_BYTES = 32 * 1024 * 1024;

/** Keeps enough of a tree, by default the worktree, that the gates can later be run on it. */
export function recordSource(
  site: WorktreeStores,
  now = readWorktree(site.root, cacheDirOf(site)),
): SourceTerms {
  const { root, store } = site;
  const dir = cacheDirOf(site);
  const commit = findCommit(root, "HEAD");
  const committed: Tree = commit === undefined ? new Map() : readCommit(root, commit);
  // Where git filters files, most of them differ from the commit at every turn.
  const cachePath = dir && `${dir}/stored-files.json`;
  const known = new Map(cachePath ? readCache<[string, string][]>(cachePath) : []);
  const stored = new Map<string, string>();
  const keep = (file: TreeFile): StoredFile | LeftInPlace => {
    if (!known.has(file.id) && isLarge(file))
      return { kind: "in-place", id: file.id, mode: file.mode };
    const content = file.mode === LINK_MODE ? undefined : known.get(file.id);
    const state = content === undefined ? storeFile(site, file) : stateOf(file, content);
    if (file.mode !== LINK_MODE) stored.set(file.id, state.content);
    return { ...state, id: file.id };
  };
  const changes = changedBetween(committed, now)
    .map((path) => [path, now.get(path)] as const)
    .map(([path, file]) => [path, file === undefined ? null : keep(file)]);
  if (cachePath && [...stored.keys()].some((id) => !known.has(id)))
    writeCache(cachePath, [...stored]);
  const uncommitted = changes.length === 0 ? undefined : store.addText(JSON.stringify(changes));
  return { commit, uncommitted };
}

/** Where a worktree's caches go. One whose state is in memory has none. */
export function cacheDirOf({
  dir,
  inMemory,
}: Pick<WorktreeStores, "dir" | "inMemory">): string | undefined {
  return inMemory ? undefined : `${dir}/gates`;
}

/** The tree that `recordSource` saw. */
export function readSource(site: WorktreeStores, { commit, uncommitted }: SourceTerms): Tree {
  if (commit && findCommit(site.root, commit) === undefined) {
    const fix = "A person must check the protected files, then run `pawl freeze`.";
    throw new PawlError(`The freeze was made at commit ${commit}, which git no longer has. ${fix}`);
  }
  const tree = new Map(commit === undefined ? [] : readCommit(site.root, commit));
  const changes: [string, StoredFile | LeftInPlace | null][] = uncommitted
    ? JSON.parse(site.store.readText(uncommitted))
    : [];
  const kept = new Map<string, StoredFile>();
  const onDisk = once(
    () =>
      new Map(
        [...readWorktree(site.root, cacheDirOf(site)).values()].map((file) => [file.id, file]),
      ),
  );
  for (const [path, file] of changes) {
    if (file?.kind === "in-place") {
      const found = onDisk().get(file.id);
      if (found !== undefined) tree.set(path, { ...found, mode: file.mode });
      continue;
    }
    tree.delete(path);
    if (file !== null) kept.set(path, file);
  }
  return new Map([...tree, ...storedTree(site, kept)]);
}

/** Files in the store as a tree. Those outside the root have no place in one. */
export function storedTree({ store }: Pick<WorktreeStores, "store">, files: Files): Tree {
  const tree = new Map<string, TreeFile>();
  for (const [name, { kind, content, mode, id }] of files as ReadonlyMap<string, StoredFile>) {
    if (name.startsWith("/") || kind === "other") continue;
    if (kind === "link") {
      tree.set(name, treeFileOf(encodeNames(content), LINK_MODE));
      continue;
    }
    tree.set(name, {
      id: id ?? blobIdOfObject(store, content),
      mode: mode & 0o100 ? "100755" : "100644",
      from: {
        get path(): string {
          return store.pathOf(content);
        },
      },
    });
  }
  return tree;
}

/** Puts a file of a tree in the store. */
export function storeFile({ store }: Pick<WorktreeStores, "store">, file: TreeFile): FileState {
  const bytes = bytesOf(file);
  if (file.mode === LINK_MODE) return { kind: "link", content: decodeNames(bytes), mode: 0 };
  if (!isCutShort(bytes)) return stateOf(file, store.addText(bytes));
  const content = withContent(file, (path) => store.addFile(path));
  if ("path" in file.from && blobIdOfObject(store, content) !== file.id)
    throw new PawlError(`${file.from.path} changed while it was being saved. Try again.`);
  return stateOf(file, content);
}

function stateOf({ mode }: TreeFile, content: string): FileState {
  return { kind: "file", content, mode: mode === "100755" ? 0o755 : 0o644 };
}

function isLarge({ from }: TreeFile): boolean {
  return "path" in from && (statIfAny(from.path)?.size ?? 0) > MAX_KEPT_BYTES;
}
