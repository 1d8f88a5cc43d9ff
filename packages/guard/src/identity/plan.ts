import { existsSync } from "node:fs";
import { findRepository, listWorktrees, type Repository, type Worktree } from "@pawl/git";
import { type FoundState, findState, isUnmarkedStateOf, unusedName } from "./find-state.js";
import { repositoryPath, type StateNames, stateName } from "./names.js";
import { folderId, type OwnedWorktree, type Owner, readOwners } from "./owner.js";
import { readPointer, readReleaseMarker } from "./pointer.js";
import { type Move, relocate } from "./relocate.js";

/** How a repository and its worktrees are to be tied to their state. */
export interface Plan extends StateNames {
  /** The record as it is, and as it should be. */
  readonly before: Owner | undefined;
  readonly owner: Owner;
  /** The worktrees that exist now. */
  readonly present: readonly OwnedWorktree[];
  readonly moves: readonly Move[];
  readonly found: FoundState;
}

type Seen = Omit<OwnedWorktree, "name" | "formerRoots">;

const MAX_REMEMBERED = 8;

/**
 * Works out which state a repository and each of its worktrees has. It changes nothing.
 *
 * @param chosen What an earlier look found. It stands unless that state has an owner by now.
 */
export function planIdentity(repo: Repository, home: string, chosen?: FoundState): Plan {
  const owners = readOwners(home);
  const isOpen = chosen !== undefined && owners.get(chosen.name) === undefined;
  const found = isOpen ? chosen : findState(repo, home, owners);
  const { name, lastSeen, isCopy } = found;
  const before = owners.get(name);
  const seen = worktreesOf(repo);
  const taken = new Set(
    [...owners.values()].flatMap((each) => each?.worktrees.map((entry) => entry.name) ?? []),
  );
  const known = matchWorktrees(seen, before, repo.commonDir);
  const moves: Move[] = [
    { from: repositoryPath(lastSeen), to: repositoryPath(repo.commonDir) },
    { from: before?.home ?? home, to: home },
  ];
  const present = seen.map((each) => {
    const last = known.get(each) ?? firstSight(each, home, taken, isCopy ? undefined : name);
    taken.add(last.name);
    moves.push({ from: last.root, to: each.root });
    const roots = [...last.formerRoots, last.root].filter((root) => root !== each.root);
    return { name: last.name, ...each, formerRoots: roots.slice(-MAX_REMEMBERED) };
  });
  const absent = (before?.worktrees ?? [])
    .filter((entry) => !present.some((each) => each.name === entry.name))
    .filter((entry) => existsSync(`${home}/worktrees/${entry.name}`));
  const id = folderId(repo.commonDir) ?? "";
  const ids = before === undefined ? [] : [...before.earlier, before.id];
  const earlier = ids.slice(0, ids.includes(id) ? ids.indexOf(id) : undefined);
  const owner = {
    commonDir: repo.commonDir,
    id,
    earlier: earlier.slice(-MAX_REMEMBERED),
    home,
    worktrees: [...present, ...relocate(absent, moves)],
  };
  const worktree = present.find(({ root }) => root === repo.root)?.name ?? "";
  return { repository: name, worktree, before, owner, present, moves, found };
}

/** Git's list may lack this worktree, if it was moved by hand. In a copy it names the original's. */
function worktreesOf(repo: Repository): Seen[] {
  const isAnothers = ({ root, gitDir }: Worktree): boolean => {
    const found = findRepository(root);
    return found?.root === root ? found.gitDir !== gitDir : root === repo.root;
  };
  const listed = listWorktrees(repo).filter((each) => !isAnothers(each));
  const all = listed.some(({ root }) => root === repo.root) ? listed : [...listed, repo];
  return all.map(({ root, gitDir }) => {
    return { root, gitDir, id: folderId(gitDir) ?? "", rootId: folderId(root) ?? "" };
  });
}

/** Pairs worktrees with their records, by the best evidence first. No record goes to two. */
function matchWorktrees(
  seen: readonly Seen[],
  owner: Owner | undefined,
  commonDir: string,
): Map<Seen, OwnedWorktree> {
  const signs: readonly ((now: Seen, then: OwnedWorktree) => boolean)[] = [
    (now, then) => now.id === then.id && now.root === then.root,
    (now, then) => now.id === then.id,
    (now, then) => now.gitDir === commonDir && then.gitDir === owner?.commonDir,
    (now, then) => readPointer(now.gitDir)?.worktree === then.name,
  ];
  const pairs = new Map<Seen, OwnedWorktree>();
  const free = new Set(owner?.worktrees);
  for (const sign of signs) {
    for (const now of seen.filter((each) => !pairs.has(each))) {
      const then = [...free].find((each) => sign(now, each));
      if (then !== undefined && free.delete(then)) pairs.set(now, then);
    }
  }
  return pairs;
}

/**
 * The state of a worktree that no record knows: what its git folder names, or else new state.
 *
 * @param repository Left out for a copy, whose git folders name what is not theirs.
 */
function firstSight(
  { root, gitDir, id }: Seen,
  home: string,
  taken: ReadonlySet<string>,
  repository: string | undefined,
): Pick<OwnedWorktree, "name" | "root" | "formerRoots"> {
  const pointer = readPointer(gitDir);
  const oldRoot = pointer === undefined ? readReleaseMarker(gitDir) : undefined;
  const named = pointer?.repository === repository ? pointer?.worktree : undefined;
  const claimed = repository && (named ?? (oldRoot && stateName(oldRoot)));
  if (claimed && !taken.has(claimed))
    return { name: claimed, root: oldRoot ?? root, formerRoots: [] };
  const usual = stateName(root);
  const isFree = !taken.has(usual) && isUnmarkedStateOf(id, `${home}/worktrees/${usual}`);
  const name = isFree ? usual : unusedName(root, id, (each) => taken.has(each));
  return { name, root, formerRoots: [] };
}
