import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathSet } from "@pawl/core";
import { findRepository, parseGitConfig } from "@pawl/git";
import { attempt, entriesOf, readStart, realPath } from "../paths.js";

/** The repository whose copies are looked for. */
export interface Original {
  readonly worktrees: readonly string[];
  readonly gitFolder: string;
  readonly heldOut: readonly string[];
}

// The search runs before every command, so it is bounded.
const MAX_FOLDERS = 2000;
const MAX_CONFIG_BYTES = 256 * 1024;

/**
 * Where other clones and copies of a repository keep its held-out tests, their history included.
 * It looks at the repository's local remotes, and two levels deep beside it and in `folders`.
 */
export function heldOutInClones(original: Original, folders: readonly string[]): string[] {
  const { worktrees, gitFolder, heldOut } = original;
  const inside = heldOut.filter((pattern) => !/^[!/]/.test(pattern));
  if (inside.length === 0) return [];
  const bases = inside.map((pattern) => pathSet([pattern]).bases[0]);
  const remotes = remotesOf(gitFolder, worktrees[0] ?? gitFolder);
  const names = new Set([...remotes, ...[...worktrees, gitFolder].map(nameOf)]);

  // Any project may have a folder of the same name, so a copy is known by the tests in it.
  const own = namesOfTests(worktrees, inside);
  const around = [...new Set(worktrees.map((root) => dirname(root))), ...folders];
  const near = around.flatMap(subfolders);
  const candidates = new Set([
    ...remotes.filter((name) => name.startsWith("/")).flatMap((name) => [name, `${name}.git`]),
    ...folders.flatMap((folder) => attempt(() => findRepository(folder)?.root) ?? folder),
    ...near.slice(0, MAX_FOLDERS),
    ...near.slice(0, MAX_FOLDERS).flatMap(subfolders).slice(0, MAX_FOLDERS),
  ]);
  return [...candidates].flatMap((root) => {
    if (worktrees.some((each) => `${each}/`.startsWith(`${root}/`))) return [];
    const isBare = existsSync(`${root}/objects`) && existsSync(`${root}/HEAD`);
    const history = isBare ? root : `${root}/.git`;
    const isClone =
      existsSync(history) &&
      [nameOf(root), ...remotesOf(history, root)].some((name) => names.has(name));
    // No mount can pick out the files of a pattern such as `*.held.js`.
    if (isClone && (isBare || bases.includes(undefined))) return root;
    const tests = bases.flatMap((base) =>
      base && existsSync(`${root}/${base}`) ? resolve(root, base) : [],
    );
    const isCopy = tests.length > 0 && own.some((path) => existsSync(`${root}/${path}`));
    return isClone || isCopy ? [...tests, history] : [];
  });
}

/** The held-out files and folders that are nearest to the start of their patterns. */
function namesOfTests(worktrees: readonly string[], patterns: readonly string[]): string[] {
  const { bases, has } = pathSet(patterns);
  return bases.flatMap((base) => {
    const names = worktrees.flatMap((root) => entriesOf(`${root}/${base}`));
    const paths = names.length === 0 ? [base] : names.map(({ name }) => `${base}/${name}`);
    return paths.filter(has);
  });
}

/** Neither packages nor the system's folders hold clones, and a look at a mount point can hang. */
function subfolders(folder: string): string[] {
  if (/\/(node_modules|\.git)$|^\/(proc|sys|dev|usr|etc|mnt|net|afs)$/.test(folder)) return [];
  return entriesOf(folder).flatMap(({ path, entry }) => (entry.isDirectory() ? path : []));
}

function remotesOf(gitFolder: string, root: string): string[] {
  return parseGitConfig(readStart(`${gitFolder}/config`, MAX_CONFIG_BYTES))
    .filter(({ key }) => /^remote\..*\.url$/.test(key))
    .map(({ value }) => value.replace(/^file:\/\//, ""))
    .map((url) => nameOf(/^[^/]+:/.test(url) ? url : realPath(resolve(root, url))));
}

/** One name for the ways to spell a repository's address. */
function nameOf(address: string): string {
  const name = address.replace(/\/?(\.git)?\/?$/, "");
  return name.startsWith("/") ? name : name.replace(/^(\w+:\/\/)?([^@/]+@)?/, "").replace(":", "/");
}
