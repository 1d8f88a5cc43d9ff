import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { listWorktrees, type Repository, readTextIfAny } from "@pawl/git";
import { statIfAny } from "@pawl/state";
import { readAnchor } from "./anchor.js";
import { repositoryPath, stateName } from "./names.js";
import { birthOf, folderId, type Owner } from "./owner.js";
import { readPointer, readReleaseMarker } from "./pointer.js";
import { type Relation, relationOf } from "./relation.js";

/** The state that a repository has, or will have once something is stored. */
export interface FoundState {
  readonly name: string;
  /** The git folder that its records were written for. */
  readonly lastSeen: string;
  /** Set if the repository's own files speak of state that is another's. */
  readonly isCopy?: boolean;
}

type Owners = ReadonlyMap<string, Owner | undefined>;

/** Looks for a repository's state among all that there is. It changes nothing. */
export function findState(repo: Repository, home: string, owners: Owners): FoundState {
  const { commonDir } = repo;
  const id = folderId(commonDir) ?? "";
  const named = (readPointer(commonDir) ?? readPointer(repo.gitDir))?.repository;
  const released = named === undefined ? findReleasedState(repo, home) : undefined;
  const claimed = named ?? released?.name;

  // The state that knows this very folder comes first, so a forged pointer gains nothing.
  const rank = (name: string, owner: Owner): number =>
    owner.id === id ? 0 : name === claimed ? 1 : 2;
  const [own] = [...owners]
    .flatMap(([name, owner]) => (owner === undefined ? [] : [{ name, owner }]))
    .filter(({ name, owner }) => rank(name, owner) < 2 || owner.commonDir === commonDir)
    .filter(({ name, owner }) =>
      ["mine", "moved"].includes(relate(repo, `${home}/repos/${name}`, owner, name === claimed)),
    )
    .sort((a, b) => rank(a.name, a.owner) - rank(b.name, b.owner));
  if (own !== undefined) return { name: own.name, lastSeen: own.owner.commonDir };
  if (claimed !== undefined && owners.get(claimed) === undefined && !released?.isCopy)
    return { name: claimed, lastSeen: released?.lastSeen ?? commonDir };

  const path = repositoryPath(commonDir);
  const usual = stateName(path);
  const isFree =
    !owners.has(usual) ||
    (owners.get(usual) === undefined &&
      isUnmarkedStateOf(id, `${home}/repos/${usual}`, `${home}/worktrees/${usual}`));
  const name = isFree ? usual : unusedName(path, id, (each) => owners.get(each) !== undefined);
  return { name, lastSeen: commonDir, isCopy: claimed !== undefined };
}

/** A name for new state at a path whose usual name is taken. Every process comes to the same one. */
export function unusedName(path: string, id: string, isTaken: (name: string) => boolean): string {
  const name = stateName(path, id);
  return isTaken(name) ? unusedName(path, `${id}+`, isTaken) : name;
}

/**
 * Whether state with no owner record can be that of a git folder that has no word of it. A freeze
 * always left word, and no repository is younger than the last change to its state.
 */
export function isUnmarkedStateOf(id: string, dir: string, worktreeDir = dir): boolean {
  const changedAt = statIfAny(dir)?.ctimeMs ?? Infinity;
  return !existsSync(`${worktreeDir}/freeze.json`) && birthOf(id) <= changedAt;
}

function relate(repo: Repository, repoDir: string, owner: Owner, isNamed: boolean): Relation {
  const here = { commonDir: repo.commonDir, id: folderId(repo.commonDir) ?? "" };
  const isInSameCheckout = owner.worktrees.some(({ rootId }) => rootId === folderId(repo.root));
  return relationOf({
    here,
    owner,
    isNamed,
    isOwnerElsewhere:
      folderId(owner.commonDir) === owner.id ||
      readAnchor(repoDir, repo.commonDir) === "elsewhere" ||
      (owner.commonDir !== here.commonDir &&
        `${repoDir}/`.endsWith(`/${readPointer(owner.commonDir)?.repository}/`)),
    isReplacedByAgent: isInSameCheckout && hasOpenCall(repoDir),
  });
}

function hasOpenCall(repoDir: string): boolean {
  try {
    return JSON.parse(readTextIfAny(`${repoDir}/calls.json`) ?? "{}").calls?.length > 0;
  } catch {
    return true;
  }
}

/** Pawl 0.1 named state after the path that it left in the git folder of each frozen worktree. */
function findReleasedState(repo: Repository, home: string): FoundState | undefined {
  const marked = [...listWorktrees(repo), repo].flatMap(({ root, gitDir }) => {
    const oldRoot = readReleaseMarker(gitDir);
    return oldRoot === undefined ? [] : [{ root, gitDir, oldRoot }];
  });
  const [first] = marked;
  if (first === undefined) return undefined;
  const movedAlong = resolve(first.oldRoot, relative(first.root, repo.commonDir));
  // A linked worktree says less about where its repository was, as it can move alone.
  const paths =
    first.gitDir === repo.commonDir ? [movedAlong, repo.commonDir] : [repo.commonDir, movedAlong];
  const nameOf = (commonDir: string): string => stateName(repositoryPath(commonDir));
  const lastSeen = paths.find((path) => existsSync(`${home}/repos/${nameOf(path)}`));
  if (lastSeen === undefined) return undefined;
  const oldGitDir = resolve(lastSeen, relative(repo.commonDir, first.gitDir));
  const isCopy = lastSeen !== repo.commonDir && readReleaseMarker(oldGitDir) === first.oldRoot;
  return { name: nameOf(lastSeen), lastSeen, isCopy };
}
