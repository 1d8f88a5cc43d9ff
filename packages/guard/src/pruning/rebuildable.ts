import { existsSync } from "node:fs";
import { readTextIfAny } from "@pawl/git";
import { isLocked, namesIn, statIfAny } from "@pawl/state";

/** What the gates keep so that their next run is quick. All of it is made again when it is needed. */
export interface GateCache {
  /** The clean rooms, each with the lock of whoever uses it and the time that it was last taken. */
  readonly rooms: readonly {
    readonly path: string;
    readonly lock: string;
    readonly usedAt: number;
  }[];
  /** Installed dependencies and the tools' own caches, which all the rooms share. */
  readonly shared: readonly string[];
}

/** The folder of the runs on one branch. */
export interface RunFolder {
  readonly path: string;
  /** The state of its gates, laid out as a worktree's is. */
  readonly gatesDir: string;
  readonly lock: string;
  /** If so, its work is on the branch. */
  readonly isDone: boolean;
}

/** The gates' cache in the state of a worktree or a run. */
export function gateCacheIn(dir: string): GateCache {
  const parent = `${dir}/gates/rooms`;
  const rooms = namesIn(parent)
    .filter((name) => /^\d+$/.test(name))
    .map((name) => {
      const [path, lock] = [`${parent}/${name}`, `${parent}/${name}.holders`];
      return { path, lock, usedAt: statIfAny(lock)?.mtimeMs ?? 0 };
    });
  const shared = ["snapshots", "caches"].map((name) => `${dir}/gates/${name}`);
  return { rooms, shared: shared.filter((path) => existsSync(path)) };
}

/** Whether a gate is running in any of these rooms. */
export function isInUse({ rooms }: GateCache): boolean {
  return rooms.some(({ lock }) => isLocked(lock));
}

/** The runs of a repository. */
export function runFoldersIn(repoDir: string): RunFolder[] {
  return namesIn(`${repoDir}/runs`).map((name) => runFolderAt(`${repoDir}/runs/${name}`));
}

/** The run that has this folder. */
export function runFolderAt(path: string): RunFolder {
  return { path, gatesDir: `${path}/oracle`, lock: `${path}/lock`, isDone: isRunDone(path) };
}

/** Whether the last run in a folder ended as done. */
export function isRunDone(run: string): boolean {
  try {
    const { ended, workspace } = JSON.parse(readTextIfAny(`${run}/run.json`) ?? "{}");
    return ended?.reason === "done" && workspace === undefined;
  } catch {
    return false;
  }
}
