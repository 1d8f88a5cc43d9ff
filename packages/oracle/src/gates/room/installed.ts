import { existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { foldersOf, isToolCache, parentOf, type Tree } from "@pawl/git";
import { statIfAny } from "@pawl/state";
import { hashText } from "../../files/store.js";

/** Installed dependencies: for each path in a room, where its content is. */
export type Installed = Readonly<Record<string, string>>;

/** Files that say which dependencies are installed. */
export const MANIFEST =
  /(^|\/)(package\.json|(package-lock|npm-shrinkwrap|composer)\.json|pnpm-(lock|workspace)\.yaml|[\w.-]+\.lockb?|(requirements|constraints)[\w/.-]*\.(txt|in)|pyproject\.toml|setup\.(py|cfg)|Pipfile|go\.(mod|sum|work)|Cargo\.toml|Gemfile|pom\.xml|build\.gradle(\.kts)?|patches\/.*\.patch)$/;

const INSTALLED = /^(node_modules|vendor|\.bundle|\.pnp\.(loader\.m|c)js|.*\.egg-info)$/;

/** Finds what is installed beside the manifests of a tree, and is no part of the tree itself. */
export function findInstalled(root: string, files: Tree, named: readonly string[] = []): Installed {
  const manifests = [...files.keys()].filter((path) => MANIFEST.test(path));
  const homes = new Set(["", "src", ...manifests.map(parentOf)]);
  const found = [...homes].flatMap((home) => {
    const names = statIfAny(join(root, home))?.isDirectory() ? readdirSync(join(root, home)) : [];
    const isVenv = (name: string): boolean => existsSync(join(root, home, name, "pyvenv.cfg"));
    return names
      .filter((name) => INSTALLED.test(name) || isVenv(name))
      .map((name) => join(home, name));
  });
  const folders = foldersOf(files.keys());
  const paths = [...found, ...named.map((path) => join(path, "."))]
    .filter((path) => !files.has(path) && !folders.has(path) && existsSync(join(root, path)))
    .filter((path) => [...foldersOf([path])].every((folder) => !files.has(folder)));
  return Object.fromEntries(paths.sort().map((path) => [path, realpathSync(join(root, path))]));
}

/** A nested worktree has no packages of its own, and Node finds those of a folder above it. */
export function inheritedPackages(root: string): Installed {
  for (let folder = root; folder !== dirname(folder); folder = dirname(folder)) {
    const path = join(folder, "node_modules");
    if (existsSync(path)) return folder === root ? {} : { node_modules: realpathSync(path) };
  }
  return {};
}

/** Changes when any installed file does. It goes by size and time, and reads no content. */
export function fingerprint(installed: Installed): string {
  let listing = "";
  const visit = (path: string, name: string): void => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) listing += `${name} ${stats?.size} ${stats?.mtimeMs}\n`;
    else if (!isToolCache(path))
      for (const inner of readdirSync(path)) visit(`${path}/${inner}`, inner);
  };
  for (const [name, path] of Object.entries(installed)) visit(path, name);
  return hashText(listing);
}
