import { standInsOf } from "@pawl/sandbox";
import { namesIn, readCache, sizeOnDisk, writeCache } from "@pawl/state";
import { listStateFolders } from "../identity/list.js";
import { type Place, stateHome } from "../project/place.js";
import { gateCacheIn, isInUse, runFoldersIn } from "./rebuildable.js";

/** The space that Pawl takes for one repository and its worktrees, in bytes. */
export interface DiskUse {
  /** Clean rooms and caches, which are pruned. */
  readonly rebuildable: number;
  /** All else: the freezes, what was set aside or saved, sealed tests, the journal, the ledger and runs. */
  readonly kept: number;
}

/** Measures a repository's state, with what lies in `~/pawl-rooms`. */
export function measureDiskUse(place: Place): DiskUse {
  return measureStateFolders([place.repoDir, ...worktreeDirsOf(place)]);
}

/** The same for any folders of state. */
export function measureStateFolders(dirs: readonly string[]): DiskUse {
  const runs = dirs.flatMap(runFoldersIn);
  const withGates = [...dirs, ...runs.map(({ gatesDir }) => gatesDir)];
  const caches = withGates.flatMap((dir) => [`${dir}/gates/rooms`, ...gateCacheIn(dir).shared]);
  const besideCaches = (path: string): string[] => {
    if (caches.includes(path)) return [];
    const holdsOne = caches.some((cache) => cache.startsWith(`${path}/`));
    return holdsOne ? namesIn(path).flatMap((name) => besideCaches(`${path}/${name}`)) : [path];
  };
  const workspaces = runs.flatMap(({ path }) => standInsOf(`${path}/workspace`));
  // A write in a run's folder would halt the run.
  const sizes = withGates.map((dir) => sizeOfGateCache(dir, dirs.includes(dir)));
  return {
    rebuildable: sizes.reduce((sum, size) => sum + size, 0),
    kept: sizeOnDisk([...dirs.flatMap(besideCaches), ...workspaces]),
  };
}

/** The state folders of a repository's worktrees, removed ones too. */
export function worktreeDirsOf({ host, repoDir }: Place): string[] {
  return listStateFolders(stateHome(host.env))
    .filter((folder) => folder.kind === "worktree" && folder.repoDir === repoDir)
    .map(({ dir }) => dir);
}

/** Rooms hold very many files, and change only when they are used. So their size is remembered. */
function sizeOfGateCache(dir: string, remembers: boolean): number {
  const cache = gateCacheIn(dir);
  const { rooms, shared } = cache;
  const key = JSON.stringify([rooms.map(({ usedAt }) => usedAt), shared]);
  const record = `${dir}/gates/size.json`;
  const known = readCache<{ key: string; bytes: number }>(record);
  if (known?.key === key) return known.bytes;
  const paths = rooms.flatMap(({ path }) => [path, ...standInsOf(`${path}/room`)]);
  const bytes = sizeOnDisk([...paths, ...shared]);
  try {
    if (remembers && rooms.length > 0 && !isInUse(cache)) writeCache(record, { key, bytes });
  } catch {
    // The size matters most when the disk is full.
  }
  return bytes;
}
