import { existsSync, realpathSync } from "node:fs";
import { findRepository, listWorktrees } from "@pawl/git";
import { standInHomes } from "../stand-in.js";

/** What there is on this machine to keep a command from. Paths are absolute. */
export interface ConfinementFacts {
  readonly home: string;
  /** The checkout that the command works for. */
  readonly root: string;
  /** Every worktree of its repository. */
  readonly worktrees: readonly string[];
  /** The folder that holds the repository's history. */
  readonly gitFolder: string;
  /** Pawl's state, with every clean room and workspace. */
  readonly state: readonly string[];
  /** The patterns of `safety.holdout_paths`. */
  readonly heldOut: readonly string[];
  /** Where a path leads, through its links. */
  realPath(path: string): string;
}

/** Finds the rest of the facts about a checkout. It starts no process. */
export function readConfinementFacts({
  home,
  root,
  state,
  heldOut,
}: Pick<ConfinementFacts, "home" | "root" | "state" | "heldOut">): ConfinementFacts {
  const repository = findRepository(root);
  return {
    ...{ home, root, heldOut },
    worktrees: repository ? listWorktrees(repository).map((worktree) => worktree.root) : [root],
    gitFolder: repository?.commonDir ?? `${root}/.git`,
    state: [...state, ...state.flatMap(standInHomes)],
    realPath: (path) => (existsSync(path) ? realpathSync(path) : path),
  };
}
