import {
  type Discard,
  type Effect,
  isCache,
  type Loss,
  type OutsideChange,
  pathWithin,
  type Target,
  type ToolCall,
} from "@pawl/core";
import { findRepository, listWorktrees, type Repository, readGitState } from "@pawl/git";
import { nameIn, realPath, statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { type Authorship, readAuthorship } from "./authorship.js";
import { destroyedTargets } from "./destroyed.js";
import {
  type DoomedFile,
  findDoomedFiles,
  resolvedFiles,
  withoutCommitted,
} from "./doomed-files.js";
import { lostStashes, lostWithRefs, lostWithRepository } from "./lost-commits.js";
import { changesAt, possiblePaths, scratchCheck } from "./outside.js";

/** What a call would destroy. */
export interface Damage {
  readonly losses: readonly Loss[];
  readonly outside: readonly OutsideChange[];
  /** The paths that it would delete if a value that is not known were empty. */
  readonly unanchored: readonly string[];
  /** It throws away changes to a file that was there before the session, whoever made them. */
  readonly discardsChanges: boolean;
}

const GIT_DATA = /^(?:$|(?:objects|logs|modules|worktrees|lfs)(?:\/|$))/;

/** Reads what a call would destroy: from the disk, from git, and from the session's records. */
export function gatherDamage(
  project: Project,
  call: ToolCall,
  effect: Effect,
  session: string | undefined,
): Damage {
  const author = readAuthorship(project, session);
  const roots = [project.root, ...listWorktrees(project.repo).map(({ root }) => root)];
  const isInside = ({ path }: Pick<Target, "path">): boolean =>
    roots.some((root) => pathWithin(root, path, project.repo.ignoreCase) !== undefined);
  const isScratch = scratchCheck(project);
  const isExpendable = (path: string): boolean => {
    const stats = statOf(path);
    return isScratch(path) || (stats !== undefined && author.madeFile(path, stats));
  };
  const outsideOf = (
    targets: readonly Target[],
    access: OutsideChange["access"],
  ): OutsideChange[] =>
    targets
      .map((target) => withRealPath(target, access === "delete"))
      .filter((target) => !isInside(target) && !isScratch(target.path))
      .flatMap((target) => changesAt(target, access))
      .filter(({ path }) => !isExpendable(path));

  // A run's workspace holds nothing but the run's own work.
  const isWatched = (path: string): boolean =>
    isInside({ path }) ? !project.freeze.supervised : !isExpendable(path);
  const discards = discardsOf(effect).filter(({ dir = project.root }) => {
    const root = findRepository(dir)?.root;
    return root !== undefined && isWatched(root);
  });
  const targets: Target[] = [
    ...destroyedTargets(project, call, effect, author)
      .map((target) => withRealPath(target))
      .filter((target) => isInside(target) && isWatched(target.path)),
    ...discards.flatMap((each): Target[] => {
      if (each.what === "resolutions") return resolvedFiles(each.dir ?? project.root);
      return each.what === "checkout" ? [{ path: each.path, tree: true }] : [];
    }),
  ].filter(({ path }) => statOf(path) !== undefined && !isCache(nameIn(project, path)));
  const doomed = findDoomedFiles(targets);
  const keepsStaged = (path: string): boolean =>
    targets.some((target) => target.fromIndex && target.path === path) &&
    targets.every((target) => target.fromIndex || pathWithin(target.path, path) === undefined);
  const isOwn = ({ path, state, stats }: DoomedFile): boolean =>
    state === "ignored"
      ? author.madeFile(path, stats)
      : author.ownsChanges(path, stats) ||
        (state === "changed" && keepsStaged(path) && author.ownsUnstaged(path, stats));
  const lost = withoutCommitted(doomed.filter((file) => !isOwn(file)));

  return {
    losses: [
      ...lost.map(({ path }): Loss => ({ kind: "file", path: nameIn(project, path) })),
      ...targets.flatMap((target) => lostWithFolder(project, target, author)),
      ...lostInGit(project, discards, author),
    ],
    outside: [...outsideOf(effect.deletes, "delete"), ...outsideOf(effect.writes, "write")],
    unanchored: effect.operations.flatMap((operation) => {
      if (operation.type !== "delete-if-empty") return [];
      return possiblePaths(operation.path).some((path) => !isScratch(realPath(path)))
        ? operation.path
        : [];
    }),
    discardsChanges: doomed.some(
      ({ path, state, stats }) =>
        state === "changed" || (state === "untracked" && !author.madeFile(path, stats)),
    ),
  };
}

function withRealPath(target: Target, deletes = false): Target {
  return { ...target, path: realPath(target.path, !deletes && !target.noFollow) };
}

/** To delete a remote's branch is to drop the ref that stands for it here. */
function discardsOf({ operations }: Effect): Discard[] {
  return operations.flatMap((operation): Discard[] => {
    if (operation.type === "discard") return [operation];
    if (operation.type !== "push" || !operation.deletes || operation.branch.kind !== "named")
      return [];
    const ref = `refs/remotes/${operation.remote ?? "origin"}/${operation.branch.name}`;
    return [{ type: "discard", dir: operation.dir, what: "ref", ref }];
  });
}

/** What goes with a path that is part of a repository's own folder, or that holds a whole repository. */
function lostWithFolder(
  project: Project,
  { path, tree, filter }: Target,
  author: Authorship,
): Loss[] {
  if (filter !== undefined || !(tree || path.includes("/.git/"))) return [];
  const repo = findRepository(path);
  if (repo === undefined) return [];
  const inner = pathWithin(repo.commonDir, path);
  const isOurs = repo.commonDir === project.repo.commonDir;
  if (isOurs && inner !== undefined) {
    const isData = GIT_DATA.test(inner) && !/\.lock$|\/tmp_/.test(inner);
    return isData ? [{ kind: "history", part: `\`${nameIn(project, path)}\`` }] : [];
  }
  if (isOurs && path === repo.root && readGitState(repo).head.kind === "detached") {
    return lostWithRefs(repo, [{ ref: "HEAD" }], author);
  }
  const takesAll = inner === "" || pathWithin(path, repo.commonDir) !== undefined;
  return takesAll ? lostWithRepository(repo, nameIn(project, path) || ".", author) : [];
}

function lostInGit(project: Project, discards: readonly Discard[], author: Authorship): Loss[] {
  const repoOf = ({ dir }: Discard): Repository =>
    findRepository(dir ?? project.root) ?? project.repo;
  const refs = discards.filter((each) => each.what === "ref");
  const repositories = new Map(refs.map(repoOf).map((repo) => [repo.root, repo]));
  return [
    // Two branches that go together cannot keep each other's commits.
    ...[...repositories].flatMap(([root, repo]) =>
      lostWithRefs(
        repo,
        refs.filter((each) => repoOf(each).root === root),
        author,
      ),
    ),
    ...discards.flatMap((each): Loss[] => {
      if (each.what === "stash") return lostStashes(repoOf(each), each.name, author);
      if (each.what === "reflog") return [{ kind: "history", part: "the reflog" }];
      return each.what === "unreachable"
        ? [{ kind: "history", part: "the objects that no branch leads to" }]
        : [];
    }),
  ];
}
