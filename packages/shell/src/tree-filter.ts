import type { TreeFilter } from "@pawl/core";
import { globMatcher } from "./pattern.js";
import type { FileKind } from "./reader.js";

/** A name below a folder. `path` is relative to that folder. */
export interface TreeEntry {
  readonly path: string;
  readonly name: string;
  readonly kind: FileKind;
}

/** Tells whether a program that walks a tree with this filter opens an entry. */
export function visits(filter: TreeFilter): (entry: TreeEntry) => boolean {
  const anyOf = (globs: readonly string[]) => {
    const matchers = globs.map((glob) =>
      globMatcher(glob.replace(/^\/|^\*\*\/|\/(?:\*\*)?$/g, "")),
    );
    return (name: string, path: string): boolean =>
      matchers.some((test) => test(name) || test(path));
  };
  const [included, excluded] = [anyOf(filter.include ?? ["*"]), anyOf(filter.exclude ?? [])];
  return ({ name, path, kind }) => {
    if (excluded(name, path) || (filter.skipsHidden && name.startsWith("."))) return false;
    return kind === "folder" || (kind === "file" && included(name, path));
  };
}
