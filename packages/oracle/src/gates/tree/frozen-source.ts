import { readFileSync } from "node:fs";
import { PawlError } from "@pawl/core";
import { findCommit } from "@pawl/git";
import { captureFile, type FileState, type Files, statIfAny } from "../../files/file-state.js";
import type { Site } from "../../files/restore.js";
import type { FreezeTerms } from "../../freeze.js";
import { readCommit, readFolder } from "./read-tree.js";
import { fileOf, isSame, LINK, objectId, type Tree, type TreeFile } from "./tree.js";

type SourceTerms = Pick<FreezeTerms, "commit" | "uncommitted">;

// Larger uncommitted files are data, such as Git LFS content, and no test is named in them.
const MAX_KEPT_BYTES = 32 * 1024 * 1024;

/** Keeps enough of the worktree that the gates can later be run on it as it is now. */
export function recordSource({ root, dir, store }: Site, now = readFolder(root, dir)): SourceTerms {
  const commit = findCommit(root, "HEAD");
  const committed: Tree = commit === undefined ? new Map() : readCommit(root, commit);
  const changes = [...new Set([...committed.keys(), ...now.keys()])]
    .filter((path) => !isSame(committed.get(path), now.get(path)))
    .filter((path) => (statIfAny(`${root}/${path}`)?.size ?? 0) <= MAX_KEPT_BYTES)
    .map((path) => [path, now.has(path) ? captureFile(`${root}/${path}`, store) : null]);
  const uncommitted = changes.length === 0 ? undefined : store.addText(JSON.stringify(changes));
  return { commit, uncommitted };
}

/** The worktree as `recordSource` saw it. */
export function readSource(site: Site, { commit, uncommitted }: SourceTerms): Tree {
  if (commit && findCommit(site.root, commit) === undefined) {
    const fix = "A person must check the protected files, then run `pawl freeze`.";
    throw new PawlError(`The freeze was made at commit ${commit}, which git no longer has. ${fix}`);
  }
  const tree = new Map(commit === undefined ? [] : readCommit(site.root, commit));
  const changes: [string, FileState | null][] = uncommitted
    ? JSON.parse(site.store.readText(uncommitted))
    : [];
  for (const [path] of changes) tree.delete(path);
  const kept = changes.filter((change): change is [string, FileState] => change[1] !== null);
  return new Map([...tree, ...storedTree(site, new Map(kept))]);
}

/** Files in the store as a tree. Those outside the root have no place in one. */
export function storedTree({ store }: Site, files: Files): Tree {
  const tree = new Map<string, TreeFile>();
  for (const [name, { kind, content, mode }] of files) {
    if (name.startsWith("/") || kind === "other") continue;
    if (kind === "link") {
      tree.set(name, fileOf(content, LINK));
      continue;
    }
    const path = store.pathOf(content);
    const id = objectId("blob", readFileSync(path));
    tree.set(name, { id, mode: mode & 0o100 ? "100755" : "100644", from: { path } });
  }
  return tree;
}
