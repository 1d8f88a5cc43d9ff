import { foldPath, once, type PathSet } from "@pawl/core";

/** These files and folders, with all that is below them. No character in a name is special. */
export function literalSet(paths: readonly string[], ignoreCase: boolean): PathSet {
  const folders = paths.map((path) => `${foldPath(path, ignoreCase)}/`);
  return {
    bases: paths,
    has(path: string): boolean {
      const folded = `${foldPath(path, ignoreCase)}/`;
      return folders.some((folder) => folded.startsWith(folder));
    },
  };
}

/** The paths that are in any of these sets. */
export function union(sets: readonly PathSet[]): PathSet {
  return lazySet(() => ({
    has: (path) => sets.some((set) => set.has(path)),
    bases: sets.flatMap((set) => set.bases),
  }));
}

/** The paths of one set that are not in another. */
export function without(set: PathSet, excepted: PathSet): PathSet {
  return {
    has: (path) => set.has(path) && !excepted.has(path),
    get bases(): readonly string[] {
      return set.bases;
    },
  };
}

/** A set that is made when it is first asked about. */
export function lazySet(make: () => PathSet): PathSet {
  const set = once(make);
  return {
    has: (path) => set().has(path),
    get bases(): readonly string[] {
      return set().bases;
    },
  };
}
