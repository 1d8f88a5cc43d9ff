import {
  bytesOf,
  contentsOf,
  isCutShort,
  LINK_MODE,
  type Tree,
  textOf,
  withContent,
} from "@pawl/git";
import { hashFile } from "../../files/store.js";
import { MANIFEST } from "../room/installed.js";
import { digestOf } from "./evidence.js";
import { nodeLayout } from "./node.js";
import type { Comparison, Layout, Listing, Project } from "./package.js";
import { pythonLayout } from "./python.js";
import { LINK } from "./scan.js";
import { cargoLayout, composerLayout, goLayout, plainLayout } from "./vendor.js";

/** An installed file that is neither as it was trusted nor as an install leaves it. */
export interface Edit {
  readonly path: string;
  readonly package: string;
  /** The command that would mend it. */
  readonly reinstall: string;
}

/** The changes to one folder of dependencies. */
export interface Changes {
  readonly edits: readonly Edit[];
  /** The paths that an install explains, and which can be trusted from now on. */
  readonly explained: readonly string[];
}

// The file by which each kind of folder is known, from its top.
const LAYOUTS: readonly (readonly [mark: RegExp, read: (comparison: Comparison) => Layout])[] = [
  [/^(.+)\/pyvenv\.cfg$/, pythonLayout],
  [/^((?:.*\/)?vendor)\/modules\.txt$/, goLayout],
  [/^(.+)\/[^/]+\/\.cargo-checksum\.json$/, cargoLayout],
  [/^(.+)\/composer\/installed\.json$/, composerLayout],
  [/^((?:.*?\/)??node_modules)\//, nodeLayout],
];

/** Sorts the paths that have changed in a folder of dependencies. */
export function sortChanges(comparison: Comparison, paths: readonly string[]): Changes {
  if (paths.length === 0) return { edits: [], explained: [] };
  const { root, before, now } = comparison;
  const all = [...before.ids.keys(), ...now.ids.keys()];
  const [, read = plainLayout] =
    LAYOUTS.find(([mark]) => all.some((path) => mark.exec(path)?.[1] === root)) ?? [];
  const { packageOf, reinstall } = read(comparison);
  const found = paths.map((path) => {
    const owner = packageOf(path);
    return { path, owner, isFine: owner.isAsInstalled(path) };
  });
  const edits = found.filter(({ isFine }) => !isFine);
  const edited = new Set(edits.flatMap(({ owner }) => [owner.name, owner.manifest]));
  return {
    edits: edits.map(({ path, owner }) => ({ path, package: owner.name, reinstall })),
    // A manifest that is trusted says that nothing is new, and one with hashes would vouch for more.
    explained: found
      .filter(
        ({ path, owner }) =>
          !edited.has(owner.name) &&
          !edited.has(path) &&
          (path !== owner.manifest || owner.isUpgraded),
      )
      .map(({ path }) => path),
  };
}

/** The folders of a tree that a package manager has filled. */
export function findVendored(files: Tree): string[] {
  const roots = new Set<string>();
  for (const path of files.keys()) {
    if (!/\.(cfg|txt|json)$/.test(path)) continue;
    for (const [mark] of LAYOUTS) roots.add(mark.exec(path)?.[1] ?? "");
  }
  const isOutermost = (root: string): boolean =>
    ![...roots].some((other) => other !== "" && root.startsWith(`${other}/`));
  return [...roots].filter(
    (root) => root !== "" && !/(^|\/)_*(testdata|fixtures?)_*\//.test(root) && isOutermost(root),
  );
}

/** The part of a tree at or below a path. */
export function listingOf(files: Tree, root: string): Listing {
  const inside = [...files].filter(([path]) => isWithin(root, path));
  return {
    ids: new Map(
      inside.map(([path, file]) => [path, file.mode === LINK_MODE ? LINK + textOf(file) : file.id]),
    ),
    read(path) {
      const file = files.get(path);
      return file && bytesOf(file);
    },
    digest(path, algorithm) {
      const file = files.get(path);
      if (file === undefined) return undefined;
      const bytes = bytesOf(file);
      return isCutShort(bytes)
        ? withContent(file, (at) => hashFile(at, algorithm))
        : digestOf(algorithm, bytes);
    },
  };
}

/** A listing that can also read the files which a tree has in the same version. */
export function withSource(listing: Listing, source: Tree): Listing {
  const read = (path: string): Buffer | undefined => {
    const file = source.get(path);
    return file !== undefined && file.id === listing.ids.get(path)
      ? bytesOf(file)
      : listing.read(path);
  };
  return { ids: listing.ids, read };
}

/** The paths at which two listings differ. */
export function changedPaths({ ids: before }: Listing, { ids: now }: Listing): string[] {
  return [...new Set([...before.keys(), ...now.keys()])].filter(
    (path) => before.get(path) !== now.get(path),
  );
}

/** Whether a path is at or below another. */
export function isWithin(root: string, path: string): boolean {
  return path.startsWith(root) && (path.length === root.length || path[root.length] === "/");
}

/** What a tree says of its dependencies. The files are read when they are first needed. */
export function projectOf(files: Tree, { homes, env }: Pick<Project, "homes" | "env">): Project {
  let texts: Map<string, string> | undefined;
  const read = (): Map<string, string> => {
    const vendored = findVendored(files);
    const wanted = [...files].filter(
      ([path]) => MANIFEST.test(path) && !vendored.some((root) => isWithin(root, path)),
    );
    const decode = (bytes: Buffer): string =>
      new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
    return new Map([...contentsOf(wanted)].map(([path, , bytes]) => [path, decode(bytes)]));
  };
  return {
    ...{ files, homes, env },
    get manifests(): Project["manifests"] {
      texts ??= read();
      return texts;
    },
    get patches(): Project["patches"] {
      return [...this.manifests]
        .filter(([path]) => path.endsWith(".patch"))
        .map(([, text]) => text);
    },
  };
}
