import { pathWithin, resolvePath } from "@pawl/core";
import { joinPath } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { TreeEntry } from "../tree-filter.js";

/** All that is below a folder, parents first, or `undefined` if it cannot be listed in full. */
export function listTree(
  call: ProgramUse,
  word: string,
  keeps: (entry: TreeEntry) => boolean = () => true,
): TreeEntry[] | undefined {
  const root = call.path(word);
  if (root === undefined) return undefined;
  const found: TreeEntry[] = [];
  const folders = [""];
  for (const folder of folders) {
    const entries = call.walk.files.list(joinPath(root, folder));
    if (entries === undefined) return undefined;
    for (const { name, kind } of entries) {
      const entry = { path: joinPath(folder, name), name, kind };
      if (!keeps(entry)) continue;
      found.push(entry);
      if (kind === "folder") folders.push(entry.path);
    }
  }
  return found;
}

/** The nearest folder, from the call's own upwards, that holds `.git`. */
export function repositoryRoot(call: ProgramUse): string | undefined {
  const { dir, walk } = call;
  if (dir === undefined) return undefined;
  for (let folder = walk.files.real(dir); folder !== ""; folder = folder.replace(/\/[^/]*$/, "")) {
    if (walk.files.find(`${folder}/.git`) !== undefined) return folder;
  }
  return undefined;
}

/** The plain names in the repository's `.gitignore`, which tools that honour it will skip. */
export function ignoredNames(call: ProgramUse): string[] {
  const root = repositoryRoot(call);
  const text = root === undefined ? "" : call.walk.files.text(`${root}/.gitignore`);
  const lines = text.split(/\r?\n/);
  // An exception can bring back anything that a wildcard hid.
  const plain = lines.some((line) => line.startsWith("!")) ? /^[\w.-]+\/?$/ : /^[\w.*-]+\/?$/;
  const names = lines.filter((line) => plain.test(line) && !lines.includes(`!${line}`));
  return names.slice(0, 200).map((name) => name.replace(/\/$/, ""));
}

/**
 * Restates globs that are relative to the call's folder as relative to the folder `word`.
 * One that cannot be restated becomes `fallback`, or is dropped.
 */
export function rebaseGlobs(
  call: ProgramUse,
  word: string,
  globs: readonly string[],
  fallback?: string,
): string[] {
  const below = pathWithin(call.shell.cwd, resolvePath(call.path(word || ".") ?? "/"));
  return globs.flatMap((glob) => {
    const plain = glob.replace(/^\.?\//, "");
    if (!/\/./.test(glob) || glob.startsWith("**/")) return [glob];
    if (below === "") return [`/${plain}`];
    if (below !== undefined && plain.startsWith(`${below}/`)) return [plain.slice(below.length)];
    return fallback === undefined ? [] : [fallback];
  });
}
