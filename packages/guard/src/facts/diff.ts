import { realpathSync } from "node:fs";
import { posix } from "node:path";
import { type Edit, type PathChange, pathWithin, type ReadEdit } from "@pawl/core";
import { changedPaths, queryGit, readTextAt, type TreeState } from "@pawl/git";
import { realPath } from "../project/disk.js";

/** A finished change, as the policies need it. */
export interface Diff {
  /** A path outside the repository is absolute. */
  readonly changes: readonly PathChange[];
  /** What it is measured from. A change that is known by its paths alone has none. */
  readonly from?: TreeState | undefined;
  /** Reads a file only when a policy asks for it. */
  readonly readEdit: ReadEdit;
  /** The messages of the commits in it. They are shown to a person, and decide nothing. */
  readonly messages?: string | undefined;
  /** Where the changed paths that are symlinks lead. They are judged but not counted. */
  readonly linkTargets?: readonly string[];
}

/** The change between two states of a repository. */
export async function readDiff(root: string, from: TreeState, to: TreeState): Promise<Diff> {
  const changes = await changedPaths(root, from, to);
  const paths = new Set(changes.flatMap(pathsOf));
  const edits = new Map<string, Edit>();
  const readEdit = (path: string): Edit | undefined => {
    if (paths.has(path) && !edits.has(path)) {
      edits.set(path, { before: readTextAt(root, from, path), after: readTextAt(root, to, path) });
    }
    return edits.get(path);
  };
  return { changes, from, readEdit, messages: messagesBetween(root, from, to) };
}

/**
 * A change known only by its paths, which are relative to `root` or absolute. Each counts as
 * modified, and so does whatever it reaches through a symlink.
 */
export function diffOfPaths(root: string, names: readonly string[]): Diff {
  const realRoot = realpathSync(root);
  const inside = (path: string): string | undefined =>
    pathWithin(root, path) ?? pathWithin(realRoot, path);
  const tidy = (name: string): string => {
    const path = posix.resolve(root, name);
    const relative = inside(path) ?? inside(realPath(path, false)) ?? path;
    // `git status` lists an untracked folder as `auth/`, which stands for all that is in it.
    return relative !== "" && name.endsWith("/") ? `${relative}/` : relative;
  };
  const paths = new Set(names.map(tidy));
  const reached = names.map((name) => realPath(posix.isAbsolute(name) ? name : `${root}/${name}`));
  return {
    changes: [...paths].map((path) => ({ status: "modified", path })),
    readEdit: () => undefined,
    linkTargets: reached
      .flatMap((path) => inside(path) ?? [])
      .filter((path) => !paths.has(path) && !paths.has(`${path}/`)),
  };
}

/** A change's path, after its old one if it was renamed. */
export function pathsOf({ from, path }: PathChange): string[] {
  return from === undefined ? [path] : [from, path];
}

function messagesBetween(root: string, from: TreeState, to: TreeState): string | undefined {
  if (from.kind !== "revision" || from.revision === "HEAD") return undefined;
  const range = `${from.revision}..${to.kind === "revision" ? to.revision : "HEAD"}`;
  return queryGit(["log", "--format=%B", "--max-count=200", "--end-of-options", range, "--"], root);
}
