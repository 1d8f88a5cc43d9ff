import { listSealed } from "@pawl/oracle";
import { namesIn } from "@pawl/state";
import { counted } from "@pawl/text";
import type { StateFolder } from "../identity/list.js";

/** What a folder of state holds that cannot be made again. */
export interface Holdings {
  readonly sealed: number;
  /** Changes that Repair undid, and uncommitted work that was saved. */
  readonly setAside: number;
  readonly runs: number;
}

/** Counts what some folders hold in all. */
export function readHoldings(folders: readonly StateFolder[]): Holdings {
  const count = (list: (dir: string) => readonly string[]): number =>
    folders.flatMap(({ dir }) => list(dir)).length;
  return {
    sealed: count((dir) => listSealed({ dir })),
    setAside: count((dir) => namesIn(`${dir}/set-aside`)),
    runs: count((dir) => namesIn(`${dir}/runs`)),
  };
}

/** A phrase for each kind of thing that is held. */
export function describeHoldings({ sealed, setAside, runs }: Holdings): string[] {
  return [
    sealed > 0 && counted(sealed, "sealed file"),
    setAside > 0 && counted(setAside, "set-aside change"),
    runs > 0 && counted(runs, "run"),
  ].filter((phrase) => phrase !== false);
}

/** A folder of state and, for a repository's, those of its worktrees. */
export function withWorktrees(folder: StateFolder, all: readonly StateFolder[]): StateFolder[] {
  return all.filter(({ dir, repoDir }) => dir === folder.dir || repoDir === folder.dir);
}
