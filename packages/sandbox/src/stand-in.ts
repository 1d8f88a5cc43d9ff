import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { namesIn, statIfAny } from "@pawl/state";
import { removeFolder } from "./remove-folder.js";

// Much software treats a path with a dot folder in it as hidden: Express will not serve it, and
// globs pass over it. Pawl's state is under `~/.local`, so a project's copy cannot run there.

const DOT_FOLDER = /\/\.[^/]/;
/** In the folder of a stand-in, a link to the folder that it stands in for. */
const OWNER = "owner";
/** Starts the name of a stand-in that is being removed. */
const GOING = "going-";

/**
 * A private folder with no dot folder in its path, that belongs to `owner` and goes when it does.
 * It is `owner` itself if that will do, or if there is no other place. It is on the owner's file
 * system where one of `standInHomes` is, so that files can be linked and moved between the two.
 */
export function standInFor(owner: string): string {
  mkdirSync(owner, { recursive: true, mode: 0o700 });
  const real = realpathSync(owner);
  const device = statSync(real).dev;
  const homes = standInHomes(real).filter((home) => !isBesideStrangers(home));
  const isNear = (home: string): boolean => statIfAny(dirname(home))?.dev === device;
  const home = homes.filter(isNear).find(makePrivate) ?? homes.find(makePrivate);
  if (home === undefined) return real;

  const folder = join(realpathSync(home), nameFor(real));
  if (!existsSync(join(folder, OWNER))) {
    removeOrphans(home);
    mkdirSync(folder, { recursive: true });
    rmSync(join(folder, OWNER), { force: true });
    symlinkSync(real, join(folder, OWNER));
  }
  mkdirSync(join(folder, "files"), { recursive: true });
  return join(folder, "files");
}

/** Where the stand-ins for folders at or below a path may be. Whatever hides the path must hide these. */
export function standInHomes(path: string): string[] {
  const real = existsSync(path) ? realpathSync.native(path) : path;
  const dot = real.search(DOT_FOLDER);
  if (dot === -1) return [];
  const [beside, temporary] = [
    `${real.slice(0, dot)}/pawl-rooms`,
    `/var/tmp/pawl-${process.getuid?.()}`,
  ];
  // A checkout is rarely in a temporary folder, and some suites can tell. But a folder that is not
  // a home may be a project, which is no place for rooms.
  return `${real}/`.startsWith("/.local/", dot) ? [beside, temporary] : [temporary, beside];
}

/** Removes a folder, and the stand-ins for it and for those below it. */
export function removeWithStandIns(path: string): void {
  const homes = standInHomes(path);
  removeFolder(path);
  for (const home of homes.filter(isPrivate)) removeOrphans(home);
}

/** The folders that hold a stand-in for this one. */
export function standInsOf(owner: string): string[] {
  if (!existsSync(owner)) return [];
  const real = realpathSync(owner);
  return standInHomes(real)
    .filter(isPrivate)
    .map((home) => join(home, nameFor(real)))
    .filter((folder) => existsSync(folder));
}

/** Removes the stand-ins of folders that are gone, wherever those of this path may be. */
export function removeOrphanedStandIns(path: string): void {
  for (const home of standInHomes(path).filter(isPrivate)) removeOrphans(home);
}

/** Tools look for packages and config in every folder above a project, so nobody else may have put any there. */
function isBesideStrangers(home: string): boolean {
  const parent = dirname(home);
  const own = [undefined, 0, process.getuid?.()];
  try {
    const isShared = (statSync(parent).mode & 0o002) !== 0;
    const ownerOf = (name: string): number | undefined => statIfAny(join(parent, name))?.uid;
    // No tool looks in another user's folder of rooms.
    const isStrange = (name: string): boolean =>
      !/^pawl-\d+$/.test(name) && !own.includes(ownerOf(name));
    return isShared && readdirSync(parent).some(isStrange);
  } catch {
    return true;
  }
}

/** Anyone can make a name in `/var/tmp` first, so a folder that is there is not taken on trust. */
function makePrivate(home: string): boolean {
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    accessSync(home, constants.W_OK);
    return isPrivate(home);
  } catch {
    return false;
  }
}

function isPrivate(home: string): boolean {
  const stats = statIfAny(home);
  return stats?.isDirectory() === true && stats.uid === process.getuid?.() && !(stats.mode & 0o077);
}

function removeOrphans(home: string): void {
  for (const name of readdirSync(home)) {
    const link = join(home, name, OWNER);
    const isOrphan = statIfAny(link)?.isSymbolicLink() && !existsSync(link) && !mayHoldWork(link);
    if (!isOrphan && !name.startsWith(GOING)) continue;
    try {
      // Removal is slow, and an owner that is made again meanwhile must find the name free.
      const going = join(home, name.startsWith(GOING) ? name : `${GOING}${name}`);
      renameSync(join(home, name), going);
      removeFolder(going);
    } catch {
      // Another process is removing it too.
    }
  }
}

/** A killed run's workspace is the only copy of its work, and its state may be on a disk that is away. */
function mayHoldWork(link: string): boolean {
  try {
    const states = /^(.*)\/[^/]+\/runs\/[^/]+\/workspace$/.exec(readlinkSync(link))?.[1];
    return (
      states !== undefined &&
      !existsSync(states) &&
      namesIn(join(dirname(link), "files")).length > 0
    );
  } catch {
    return false;
  }
}

function nameFor(owner: string): string {
  const { createHash } = process.getBuiltinModule("node:crypto");
  return createHash("sha256").update(owner).digest("hex").slice(0, 12);
}
