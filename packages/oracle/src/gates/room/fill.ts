import * as fs from "node:fs";
import {
  contentsOf,
  foldersOf,
  joinEntries,
  LINK_MODE,
  runGit,
  type Tree,
  type TreeFile,
} from "@pawl/git";
import { removeFolder } from "@pawl/sandbox";
import { readCache, stampOf, statIfAny, writeCache } from "@pawl/state";

/** A folder that is reused between runs, so that only what differs has to be written. */
export interface Room {
  readonly path: string;
  /** Holds what is known about the room. Gates cannot write here when confined. */
  readonly slot: string;
}

/** A room that holds exactly the files it was asked to. */
export interface Filled {
  /** Files and folders that have appeared since, without what is inside those folders. */
  made(): string[];
  /** Whether a file has been written to or removed since. */
  touched(path: string): boolean;
}

/** Makes a room hold these files and nothing else. The `spared` paths are left as they are. */
export function fillRoom(room: Room, files: Tree, spared: readonly string[]): Filled {
  const cachePath = `${room.slot}/files.json`;
  const before = new Map(readCache<[string, string][]>(cachePath));
  const stamps = new Map<string, string>();
  const folders = foldersOf([...files.keys(), ...spared]);
  const stamp = (path: string, file: TreeFile): string => {
    const stats = statIfAny(`${room.path}/${path}`);
    return `${file.id} ${file.mode} ${stats && stampOf(stats)}`;
  };
  const made = (): string[] => strays(room.path, "", files, folders, new Set(spared));

  if (!statIfAny(room.path)?.isDirectory()) removeFolder(room.path);
  fs.mkdirSync(room.path, { recursive: true });
  for (const path of [".git", ...made()]) removeFolder(`${room.path}/${path}`);
  const stale: [string, TreeFile][] = [];
  for (const [path, file] of files) {
    const now = stamp(path, file);
    if (before.get(path) === now) stamps.set(path, now);
    else stale.push([path, file]);
  }
  for (const folder of foldersOf([...stale.map(([path]) => path), ...spared])) {
    fs.mkdirSync(`${room.path}/${folder}`, { recursive: true });
  }
  for (const [path, file, bytes] of contentsOf(stale)) {
    write(`${room.path}/${path}`, file, bytes);
    stamps.set(path, stamp(path, file));
  }

  const changed = stale.length > 0 || before.size !== stamps.size;
  const gone = [...before.keys()].filter((path) => !files.has(path));
  makeRepository(
    room,
    gone,
    stale.map(([path]) => path),
  );
  if (changed) writeCache(cachePath, [...stamps]);
  return {
    made,
    touched(path: string): boolean {
      const file = files.get(path);
      return file !== undefined && stamp(path, file) !== stamps.get(path);
    },
  };
}

function write(path: string, { mode }: TreeFile, bytes: Buffer): void {
  if (statIfAny(path) !== undefined) fs.unlinkSync(path);
  if (mode === LINK_MODE) fs.symlinkSync(bytes, path);
  else fs.writeFileSync(path, bytes, { mode: mode === "100755" ? 0o755 : 0o644 });
}

function strays(
  root: string,
  folder: string,
  files: Tree,
  folders: ReadonlySet<string>,
  spared: ReadonlySet<string>,
): string[] {
  const at = `${root}/${folder}`;
  // A test of permissions may have left a folder locked.
  if ((fs.statSync(at).mode & 0o700) !== 0o700) fs.chmodSync(at, 0o755);
  return fs.readdirSync(at, { withFileTypes: true }).flatMap((entry) => {
    const path = folder + entry.name;
    if (path === ".git" || spared.has(path)) return [];
    if (!entry.isDirectory()) return files.has(path) ? [] : [path];
    return folders.has(path) ? strays(root, `${path}/`, files, folders, spared) : [path];
  });
}

/** Checks often ask git for the root or the list of files. They get an index, and no history. */
function makeRepository({ path, slot }: Room, gone: string[], written: string[]): void {
  const index = `${slot}/index`;
  for (const folder of ["objects", "refs"])
    fs.mkdirSync(`${path}/.git/${folder}`, { recursive: true });
  fs.writeFileSync(`${path}/.git/HEAD`, "ref: refs/heads/clean-room\n");
  fs.rmSync(`${index}.lock`, { force: true });
  // With no config, the candidate's attributes can name no filter to run.
  const env = { GIT_INDEX_FILE: index, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  const update = (names: readonly string[], ...flags: string[]): void => {
    const input = joinEntries(names);
    if (input !== "") runGit(["update-index", ...flags, "-z", "--stdin"], path, { env, input });
  };
  update(gone, "--force-remove");
  update(written, "--add", "--replace", "--info-only");
  if (fs.existsSync(index)) fs.copyFileSync(index, `${path}/.git/index`);
}
