import { accessSync, constants, existsSync } from "node:fs";
import type { Repository } from "@pawl/git";
import { hasCode } from "@pawl/state";
import type { StateNames } from "./names.js";
import { folderId, readOwner } from "./owner.js";
import { planIdentity } from "./plan.js";
import { readPointer } from "./pointer.js";
import { isSettled, settle } from "./settle.js";

/** A worktree's state. */
export interface Identity extends StateNames {
  /** Set while the repository has none yet. It must be called before anything is stored. */
  readonly claim?: () => void;
}

/**
 * Finds a worktree's state, wherever the worktree has moved. That takes two small reads if nothing
 * has changed. State that exists is brought up to date, and none is created.
 */
export function identify(repo: Repository, home: string): Identity {
  return recall(repo, home) ?? search(repo, home);
}

function recall({ root, gitDir, commonDir }: Repository, home: string): StateNames | undefined {
  const pointer = readPointer(gitDir);
  const owner = pointer && readOwner(home, pointer.repository);
  if (pointer === undefined || owner?.commonDir !== commonDir || owner.home !== home)
    return undefined;
  const id = folderId(gitDir);
  const own = owner.worktrees.filter((each) => each.id === id && each.gitDir === gitDir);
  const worktree = own.find((each) => each.root === root)?.name;
  const named = own.find(({ name }) => name === pointer.worktree);
  if (worktree === undefined || named === undefined) return undefined;
  const isMarkLost =
    pointer.frozen !== named.root && existsSync(`${home}/worktrees/${named.name}/freeze.json`);
  return isMarkLost ? undefined : { repository: pointer.repository, worktree };
}

function search(repo: Repository, home: string): Identity {
  const plan = planIdentity(repo, home);
  const { repository, worktree } = plan;
  if (!existsSync(`${home}/repos/${repository}`)) {
    // Another process may have started the state while this one looked.
    return (
      recall(repo, home) ?? {
        repository,
        worktree,
        claim: () => void settle(repo, home, plan.found),
      }
    );
  }
  if (isSettled(plan) && !isWritable(repo.gitDir)) return { repository, worktree };
  try {
    const settled = settle(repo, home, plan.found);
    return { repository: settled.repository, worktree: settled.worktree };
  } catch (error) {
    // State that cannot be written can still be read, and whatever writes to it says why it cannot.
    if (!hasCode(error, "EACCES", "EROFS", "EPERM", "ENOSPC", "ENOTDIR")) throw error;
    return { repository, worktree };
  }
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
