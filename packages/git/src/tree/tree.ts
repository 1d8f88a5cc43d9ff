/** A file as git would record it, and where its content can be had. */
export interface TreeFile {
  /** Git's name for the content. It is a SHA-1, except where git has listed a SHA-256 repository. */
  readonly id: string;
  /** A file, an executable, a link or a submodule. Only git's own listings hold a submodule. */
  readonly mode: "100644" | "100755" | "120000" | "160000";
  readonly from:
    | { readonly path: string }
    | { readonly repository: string; readonly object: string }
    | { readonly bytes: Buffer };
}

/** Files by their path from the root. */
export type Tree = ReadonlyMap<string, TreeFile>;

/** One path that differs. With no `before` it was added, and with no `after` deleted. */
export interface TreeChange {
  readonly path: string;
  readonly before: TreeFile | undefined;
  readonly after: TreeFile | undefined;
}

/** The mode of a symbolic link, whose content is its target. */
export const LINK_MODE = "120000";
/** The mode of a submodule, whose id is a commit of another repository. */
export const SUBMODULE_MODE = "160000";

/** Whether two files, or absences, are alike. */
export function isSameTreeFile(a: TreeFile | undefined, b: TreeFile | undefined): boolean {
  return a?.id === b?.id && a?.mode === b?.mode;
}

/** The part of a tree whose paths pass a test. */
export function filterTree(tree: Tree, keep: (path: string) => boolean): Map<string, TreeFile> {
  const picked = new Map<string, TreeFile>();
  for (const [path, file] of tree) if (keep(path)) picked.set(path, file);
  return picked;
}

/** The paths at which two trees differ. */
export function changedBetween(from: Tree, to: Tree): string[] {
  return [...new Set([...from.keys(), ...to.keys()])].filter(
    (path) => !isSameTreeFile(from.get(path), to.get(path)),
  );
}
