import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { pathWithin } from "@pawl/core";
import { isToolCache } from "@pawl/git";
import { copyFile, encodeNames, hasCode, readFolder, statIfAny } from "@pawl/state";
import { removeFolder } from "../remove-folder.js";

/** One folder or file of installed dependencies, and where it is to appear. */
export interface Mirror {
  readonly from: string;
  readonly to: string;
  /** The root that it was installed under. What leads there is made to lead to `root`. */
  readonly home: string;
  /** Where it was when it was installed. */
  readonly installedAt: string;
  readonly root: string;
  /** Hard links are fast and take no space, but a write to one reaches the original. */
  readonly link: boolean;
}

/** For each folder that is known to be in step: its stamp on both sides, and its subfolders. */
export type MirrorStamps = Record<string, readonly [stamp: string, folders: readonly string[]]>;

// Launchers and editable installs spell out the path at which they were installed.
const NAMES_ITS_HOME = /\/\.?bin\/[^/]+$|\.pth$|\.egg-link$|\/_+editable_[^/]*\.py$/;
const MAX_LAUNCHER_BYTES = 256 * 1024;

/**
 * Makes `to` a replica of `from` that leads nowhere back. A folder of hard links stays in step
 * until an entry is added, removed or replaced, so a repeat costs two `lstat` calls a folder.
 */
export function mirrorFolder(job: Mirror, before: MirrorStamps, after: MirrorStamps): void {
  const visitFolder = (below: string): void => {
    const [from, to] = [job.from + below, job.to + below];
    const stamp = (): string => `${from} ${statIfAny(from)?.ctimeMs} ${statIfAny(to)?.ctimeMs}`;
    const known = before[to];
    if (known?.[0] === stamp()) {
      after[to] = known;
      for (const name of known[1]) visitFolder(`${below}/${name}`);
      return;
    }
    if (!statIfAny(to)?.isDirectory()) removeFolder(to);
    fs.mkdirSync(encodeNames(to), { recursive: true });
    const entries = readFolder(from).filter(({ name }) => !isToolCache(`${from}/${name}`));
    const wanted = new Set(entries.map(({ name }) => name));
    for (const { name } of readFolder(to)) if (!wanted.has(name)) removeFolder(`${to}/${name}`);
    const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
    const files = entries.filter((entry) => !entry.isDirectory());
    const linked = files.map(({ name }) => placeEntry(job, `${below}/${name}`));
    for (const name of folders) visitFolder(`${below}/${name}`);
    if (linked.every(Boolean)) after[to] = [stamp(), folders];
  };
  if (statIfAny(job.from)?.isDirectory()) visitFolder("");
  else placeEntry(job, "");
}

/** Places one file or link. The result says whether it can only change along with its folder. */
function placeEntry(job: Mirror, below: string): boolean {
  const [from, to] = [encodeNames(job.from + below), encodeNames(job.to + below)];
  const [source, present] = [fs.lstatSync(from), statIfAny(job.to + below)];
  if (present?.ino === source.ino && present.dev === source.dev) return true;
  const clear = (): void => present && removeFolder(job.to + below);
  if (source.isSymbolicLink()) {
    clear();
    fs.symlinkSync(redirect(job, below, fs.readlinkSync(from)), to);
    return true;
  }
  if (!source.isFile()) return true;

  const isLauncher = NAMES_ITS_HOME.test(job.from + below) && source.size <= MAX_LAUNCHER_BYTES;
  const text = isLauncher ? fs.readFileSync(from, "utf8") : "";
  if (text.includes(job.home) && !text.includes("\0")) {
    clear();
    fs.writeFileSync(to, relocatePaths(text, job.home, job.root), { mode: source.mode });
    return false;
  }
  // A copy is given the original's time, so a write to either side shows.
  // That time can be forged, so a copy must also be newer than the original's last change.
  const isAlike = present?.size === source.size && Math.abs(present.mtimeMs - source.mtimeMs) < 1;
  if (isAlike && !(job.link && present.dev === source.dev) && present.ctimeMs >= source.ctimeMs)
    return false;
  clear();
  if (job.link && tryLink(from, to)) return true;
  copyFile(from, to);
  fs.utimesSync(to, source.atime, source.mtimeMs / 1000);
  return false;
}

/** Rewrites the paths in a text that are at or below one folder. */
export function relocatePaths(text: string, from: string, to: string): string {
  const literal = from.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return text.replace(new RegExp(`(?<![\\w./-])${literal}(?![\\w.-])`, "g"), () => to);
}

function redirect({ home, root, installedAt }: Mirror, below: string, target: string): string {
  const reached = resolve(dirname(installedAt + below), target);
  const inside = pathWithin(home, reached);
  if (inside !== undefined) return target.startsWith("/") ? `${root}/${inside}` : target;
  return pathWithin(installedAt, reached) === undefined ? reached : target;
}

function tryLink(from: fs.PathLike, to: fs.PathLike): boolean {
  try {
    fs.linkSync(from, to);
    return true;
  } catch (error) {
    if (hasCode(error, "EXDEV", "EPERM", "EMLINK", "ENOTSUP")) return false;
    throw error;
  }
}
