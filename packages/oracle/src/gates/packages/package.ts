import type { Tree } from "@pawl/git";

/** One state of the installed files. */
export interface Listing {
  readonly ids: ReadonlyMap<string, string>;
  /** A file's content, where that can still be had. */
  read(path: string): Buffer | undefined;
  /** The hash of all of a file, in hex. Without it, `read` gives all. */
  digest?(path: string, algorithm: string): string | undefined;
}

/** One folder of dependencies, as it is trusted and as it is now. */
export interface Comparison {
  readonly root: string;
  readonly before: Listing;
  readonly now: Listing;
  /** Where a path is on disk. Nothing where the files are a tree's, whose times say nothing. */
  readonly locate: ((path: string) => string) | undefined;
  /** Whether an install is known to have run since `before`. */
  readonly hasInstalled: boolean;
  readonly project: Project;
}

/** What a project says that its dependencies are. */
export interface Project {
  readonly files: Tree;
  /** The text of each manifest and lockfile. */
  readonly manifests: ReadonlyMap<string, string>;
  /** The text of each patch file. */
  readonly patches: readonly string[];
  /** The folders under which it may have been installed. */
  readonly homes: readonly string[];
  /** Says where the package managers' caches are. */
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** What holds a file that has changed. */
export interface Package {
  readonly name: string;
  /** The file that says which version it is. */
  readonly manifest?: string | undefined;
  /** Whether it is new, or of another version. */
  readonly isUpgraded: boolean;
  /** Whether an install would leave the file as it now is, or gone if it is. */
  isAsInstalled(path: string): boolean;
}

/** How one package manager's folders are read. */
export interface Layout {
  /** What to run once a package's folder is deleted. */
  readonly reinstall: string;
  packageOf(path: string): Package;
}

/** A file's text. It is empty if there is none. */
export function textIn(listing: Listing, path: string): string {
  return new TextDecoder().decode(listing.read(path)).replaceAll("\r\n", "\n");
}

/** Whether a file differs between the two states. */
export function hasChanged({ before, now }: Comparison, path: string): boolean {
  return before.ids.get(path) !== now.ids.get(path);
}

/** The fields of a JSON object. Other text has none. */
export function jsonOf<Fields>(text: string | undefined): Partial<Fields> {
  try {
    const value = JSON.parse(text ?? "");
    return typeof value === "object" && value !== null ? value : {};
  } catch {
    return {};
  }
}

/** Makes each package once, however many of its files have changed. */
export function onceEach(make: (key: string) => Package): (key: string) => Package {
  const made = new Map<string, Package>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Package);
}
