import { resolvePath } from "@pawl/core";
import { textOf } from "./contents.js";
import { LINK_MODE, type Tree } from "./tree.js";

/** The folder that holds a path. The root is `""`. */
export function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

/** Every folder above any of the paths, except the root. */
export function foldersOf(paths: Iterable<string>): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    for (let up = parentOf(path); up !== "" && !folders.has(up); up = parentOf(up)) folders.add(up);
  }
  return folders;
}

/** Whether a link leads out of a tree. It is followed as the kernel would, through other links too. */
export function leadsOutOfTree(path: string, tree: Tree): boolean {
  // No link's target can hold this name, so none can leave the root and come back in.
  const root = "/\u0000/";
  const readLink = (at: string): string | undefined => {
    const file = at.startsWith(root) ? tree.get(at.slice(root.length)) : undefined;
    return file?.mode === LINK_MODE ? textOf(file) : undefined;
  };
  return !`${resolvePath(root + path, readLink)}/`.startsWith(root);
}
