import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { filterTree, isToolCache, readTextIfAny, type Tree, textOf, treeHash } from "@pawl/git";
import {
  type CommandResult,
  type MirrorStamps,
  mirrorFolder,
  removeFolder,
  throwAwayFolder,
} from "@pawl/sandbox";
import { hasCode, readCache, writeCache } from "@pawl/state";
import * as z from "zod";
import { hashText } from "../../files/store.js";
import type { Oracle } from "../oracle.js";
import { execute } from "./execute.js";
import { fillRoom, type Room } from "./fill.js";
import {
  findInstalled,
  fingerprint,
  type Installed,
  inheritedPackages,
  MANIFEST,
} from "./installed.js";
import { planRoom } from "./plan.js";

/** The dependencies that a gate runs with. */
export interface Dependencies {
  /** `snapshot` was built by the frozen `setup`. `unverified` is whatever the checkout has. */
  readonly kind: "snapshot" | "unverified" | "none";
  /** The same for the same dependencies. */
  readonly digest: string;
  readonly installed: Installed;
  /** The root under which they were installed. */
  readonly home: string;
}

/** What is kept beside a snapshot's files. */
interface Snapshot {
  readonly home: string;
  readonly paths: readonly string[];
  readonly fingerprint: string;
}

const SNAPSHOT = z.object({
  home: z.string(),
  paths: z.array(z.string()),
  fingerprint: z.string(),
});
const KEPT_SNAPSHOTS = 4;

/** The checkout's own dependencies, which are used when there is no `setup`. */
export function checkoutDependencies({ root, settings }: Oracle, files: Tree): Dependencies {
  const own = findInstalled(root, files, settings.workspace?.dependencies);
  const installed = { ...(files.has("package.json") && inheritedPackages(root)), ...own };
  const kind = Object.keys(installed).length === 0 ? "none" : "unverified";
  return { kind, digest: fingerprint(installed), installed, home: root };
}

/** Finds or builds the dependencies for a tree. If `setup` fails, the result is its run. */
export async function provideDependencies(
  oracle: Oracle,
  room: Room,
  files: Tree,
  signal: AbortSignal | undefined,
): Promise<Dependencies | CommandResult> {
  const setup = oracle.settings.workspace?.setup;
  if (setup === undefined) return checkoutDependencies(oracle, files);

  const visible = filterTree(files, (path) => !oracle.isHeldOut(path));
  const inputs = filterTree(visible, (path) => MANIFEST.test(path) || oracle.definesGate(path));
  const keyOf = (tree: Tree): string =>
    hashText([setup, process.platform, process.arch, process.version, treeHash(tree)].join("\0"));
  const own = `${oracle.dir}/gates/snapshots`;
  const open = (parent: string): Dependencies | undefined =>
    openSnapshot(parent, keyOf(inputs)) ?? openSnapshot(parent, keyOf(visible));
  const { forkSnapshots: shared } = oracle;
  const found = open(own) ?? (shared === undefined ? undefined : open(shared));
  if (found !== undefined) return found;

  const filled = fillRoom(room, visible, []);
  const { run, made } = await execute(oracle, room, {
    role: "setup",
    command: setup,
    installed: [],
    filled,
    signal,
  });
  if (!run.ok) return run;
  const known = Object.keys(
    findInstalled(room.path, visible, oracle.settings.workspace?.dependencies),
  );
  const built = made.filter((path) => {
    return (
      !known.includes(path) &&
      !MANIFEST.test(path) &&
      !isToolCache(path) &&
      !path.startsWith(".husky")
    );
  });
  // What was built or copied from the source is good for this source only.
  const key = keyOf(built.length > 0 || copiesSource(room, known, inputs) ? visible : inputs);
  const outermost = known.filter((path) => !built.some((folder) => path.startsWith(`${folder}/`)));
  // An agent's code may have run in any other install.
  const parent = shared !== undefined && isFork(oracle, visible) ? shared : own;
  return keepSnapshot(parent, room, key, [...outermost, ...built]);
}

function isFork(oracle: Oracle, visible: Tree): boolean {
  const files = oracle.fork && planRoom(oracle, oracle.fork()).files;
  if (files === undefined) return false;
  return treeHash(filterTree(files, (path) => !oracle.isHeldOut(path))) === treeHash(visible);
}

/** Makes the dependencies appear under `root`. `stampsPath` makes a repeat cheap, with hard links. */
export function placeDependencies(root: string, from: Dependencies, stampsPath?: string): void {
  const before = (stampsPath && readCache<MirrorStamps>(stampsPath)) || {};
  const after: MirrorStamps = {};
  const { home, kind } = from;
  for (const [path, source] of Object.entries(from.installed)) {
    const installedAt = kind === "snapshot" ? join(home, path) : source;
    const job = { from: source, to: join(root, path), home, installedAt, root };
    fs.mkdirSync(dirname(job.to), { recursive: true });
    mirrorFolder({ ...job, link: stampsPath !== undefined }, before, after);
  }
  if (stampsPath !== undefined) writeCache(stampsPath, after);
}

function openSnapshot(parent: string, key: string): Dependencies | undefined {
  const folder = `${parent}/${key}`;
  const snapshot = readCache<Snapshot>(`${folder}/snapshot.json`, SNAPSHOT);
  const installed = installedIn(folder, snapshot?.paths ?? []);
  // A gate that ran unconfined may have written to it through a hard link.
  if (snapshot?.fingerprint !== fingerprint(installed)) {
    removeFolder(folder);
    return undefined;
  }
  fs.utimesSync(folder, new Date(), new Date());
  return { kind: "snapshot", digest: key, installed, home: snapshot.home };
}

function keepSnapshot(parent: string, room: Room, key: string, paths: string[]): Dependencies {
  const draft = throwAwayFolder(parent);
  const installed = installedIn(draft.path, paths);
  for (const [path, target] of Object.entries(installed)) {
    fs.mkdirSync(dirname(target), { recursive: true });
    move(join(room.path, path), target);
  }
  const snapshot: Snapshot = { home: room.path, paths, fingerprint: fingerprint(installed) };
  writeCache(`${draft.path}/snapshot.json`, snapshot);
  // Another run may have finished the same snapshot first.
  if (!fs.existsSync(`${parent}/${key}`)) fs.renameSync(draft.path, `${parent}/${key}`);
  draft.release();

  const age = (name: string): number => -fs.statSync(`${parent}/${name}`).mtimeMs;
  const names = fs.readdirSync(parent).filter((name) => /^[0-9a-f]+$/.test(name));
  for (const name of names.sort((a, b) => age(a) - age(b)).slice(KEPT_SNAPSHOTS)) {
    removeFolder(`${parent}/${name}`);
  }
  const folder = `${parent}/${key}`;
  const kept = readCache<Snapshot>(`${folder}/snapshot.json`, SNAPSHOT) ?? snapshot;
  return {
    kind: "snapshot",
    digest: key,
    installed: installedIn(folder, kept.paths),
    home: kept.home,
  };
}

/** A room may be on another file system than Pawl's state. */
function move(from: string, to: string): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (!hasCode(error, "EXDEV")) throw error;
    fs.cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    removeFolder(from);
  }
}

function installedIn(snapshot: string, paths: readonly string[]): Installed {
  return Object.fromEntries(paths.map((path) => [path, `${snapshot}/files/${path}`]));
}

/** Whether a package of this repository was installed as a copy, as `pip install .` does. */
function copiesSource(room: Room, installed: readonly string[], manifests: Tree): boolean {
  const packages = [...manifests].filter(([path]) => path.endsWith("package.json"));
  if (packages.some(([, file]) => textOf(file)?.includes('"file:'))) return true;
  const list = (folder: string): string[] =>
    fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => join(folder, name)) : [];
  return installed
    .filter((path) => fs.existsSync(join(room.path, path, "pyvenv.cfg")))
    .flatMap((venv) => list(join(room.path, venv, "lib")))
    .flatMap((python) => list(join(python, "site-packages")))
    .map((entry) => readTextIfAny(join(entry, "direct_url.json")) ?? "")
    .some((origin) => origin.includes('"dir_info"') && !/"editable": ?true/.test(origin));
}
