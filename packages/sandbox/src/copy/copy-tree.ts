import * as fs from "node:fs";
import {
  contentsOf,
  foldersOf,
  isCutShort,
  LINK_MODE,
  type Tree,
  type TreeFile,
  writeContent,
} from "@pawl/git";
import { encodeNames, readCache, readFolder, stampOf, statIfAny, writeCache } from "@pawl/state";
import { removeFolder } from "../remove-folder.js";

/** How to copy a tree. */
export interface CopyOptions {
  /** Paths to leave as they are, such as installed packages. */
  readonly spared?: readonly string[];
  /** A private file that remembers the copy, so that the next one writes only what differs. */
  readonly record?: string;
  /** Is told what differs from the recorded copy. If it is cut short, it is told again next time. */
  readonly onChange?: (change: { written: string[]; gone: string[] }) => void;
}

/** A folder that held exactly the files it was asked to. */
export interface TreeCopy {
  /** Files and folders that have appeared since, without what is inside those folders or `.git`. */
  made(): string[];
  /** Whether a file has been written to or removed since. */
  touched(path: string): boolean;
}

/**
 * Makes a folder hold these files and nothing else, whatever a command has left in it. No link that
 * it finds there is written through.
 *
 * @example copyTree(folder, readCommit(root, "HEAD"))
 */
export function copyTree(folder: string, files: Tree, options: CopyOptions = {}): TreeCopy {
  const { spared = [], record, onChange } = options;
  const before = new Map(record ? readCache<[string, string][]>(record) : []);
  const stamps = new Map<string, string>();
  const folders = foldersOf([...files.keys(), ...spared]);
  const stamp = (path: string, file: TreeFile): string => {
    const stats = statIfAny(`${folder}/${path}`);
    return `${file.id} ${file.mode} ${stats && stampOf(stats)}`;
  };
  const made = (): string[] => strays(folder, "", files, folders, new Set(spared));

  if (!statIfAny(folder)?.isDirectory()) removeFolder(folder);
  fs.mkdirSync(folder, { recursive: true });
  for (const path of [".git", ...made()]) removeFolder(`${folder}/${path}`);
  for (const path of foldersOf(spared)) fs.mkdirSync(`${folder}/${path}`, { recursive: true });
  const stale = new Map<string, TreeFile>();
  for (const [path, file] of files) {
    const known = before.get(path);
    if (known !== undefined && known === stamp(path, file)) stamps.set(path, known);
    else stale.set(path, file);
  }
  addFiles(folder, stale);
  for (const [path, file] of stale) stamps.set(path, stamp(path, file));

  const gone = [...before.keys()].filter((path) => !files.has(path));
  onChange?.({ written: [...stale.keys()], gone });
  if (record && stale.size + gone.length > 0) writeCache(record, [...stamps]);
  return {
    made,
    touched(path: string): boolean {
      const file = files.get(path);
      return file !== undefined && stamp(path, file) !== stamps.get(path);
    },
  };
}

/**
 * Writes files among those that a folder has. Use it only where no command has been, since a link
 * in place of one of their folders is followed.
 */
export function addFiles(folder: string, files: Tree, { isPrivate = false } = {}): void {
  for (const path of foldersOf(files.keys()))
    fs.mkdirSync(encodeNames(`${folder}/${path}`), { recursive: true });
  for (const [name, file, bytes] of contentsOf(files)) {
    const path = `${folder}/${name}`;
    const bits = (file.mode === "100755" ? 0o755 : 0o644) & (isPrivate ? 0o700 : 0o777);
    if (statIfAny(path) !== undefined) removeFolder(path);
    if (file.mode === LINK_MODE) fs.symlinkSync(bytes, encodeNames(path));
    else if (isCutShort(bytes)) writeContent(file, path, bits);
    else fs.writeFileSync(encodeNames(path), bytes, { mode: bits });
  }
}

function strays(
  root: string,
  folder: string,
  files: Tree,
  folders: ReadonlySet<string>,
  spared: ReadonlySet<string>,
): string[] {
  const at = encodeNames(`${root}/${folder}`);
  // A test of permissions may have left a folder locked.
  if ((fs.statSync(at).mode & 0o700) !== 0o700) fs.chmodSync(at, 0o755);
  return readFolder(`${root}/${folder}`).flatMap((entry) => {
    const path = folder + entry.name;
    if (path === ".git" || spared.has(path)) return [];
    if (!entry.isDirectory()) return files.has(path) ? [] : [path];
    return folders.has(path) ? strays(root, `${path}/`, files, folders, spared) : [path];
  });
}
