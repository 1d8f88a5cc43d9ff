import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { readTextIfAny } from "@pawl/git";
import { namesIn } from "@pawl/state";
import { readAnchor } from "./anchor.js";
import { isStateName, repositoryPath, stateName } from "./names.js";
import { folderId, type OwnedWorktree, type Owner, readOwners } from "./owner.js";
import { readPointer, readReleaseMarker } from "./pointer.js";

/** Whether what some state belongs to is still there. `unknown` covers a move and an unmounted disk. */
export type Presence = "present" | "gone" | "unknown";

/** One folder of state. */
export interface StateFolder {
  readonly kind: "repository" | "worktree";
  readonly name: string;
  readonly dir: string;
  /** The state folder of its repository, which for a repository is `dir`. */
  readonly repoDir: string | undefined;
  /** Where it was last seen. State from Pawl 0.1 may not say. */
  readonly path: string | undefined;
  readonly presence: Presence;
}

/** Every folder of state under a state home, the repositories' first. It changes nothing. */
export function listStateFolders(home: string): StateFolder[] {
  const owners = readOwners(home);
  const owned = [...owners].flatMap(([name, owner]) => (owner ? listOwned(home, name, owner) : []));
  const known = new Set(owned.map(({ dir }) => dir));
  const released = namesIn(`${home}/worktrees`)
    .filter((name) => isStateName(name) && !known.has(`${home}/worktrees/${name}`))
    .sort()
    .map((name) => readReleased(home, name));
  const unowned = [...owners.keys()]
    .map((name) => ({ name, dir: `${home}/repos/${name}` }))
    .filter(({ dir }) => !known.has(dir))
    .map(({ name, dir }): StateFolder => {
      const own = released.filter(({ repoDir }) => repoDir === dir);
      const main = own.find((each) => each.name === name);
      const isPresent = own.some(({ presence }) => presence === "present");
      const presence = isPresent ? "present" : (main?.presence ?? "unknown");
      return { kind: "repository", name, dir, repoDir: dir, path: main?.path, presence };
    });
  return [...owned, ...unowned, ...released].sort((a, b) => a.kind.localeCompare(b.kind));
}

function listOwned(home: string, name: string, owner: Owner): StateFolder[] {
  const repoDir = `${home}/repos/${name}`;
  const presence = presenceOfRepository(repoDir, owner);
  const worktrees = owner.worktrees.map(
    (each): StateFolder => ({
      kind: "worktree",
      name: each.name,
      dir: `${home}/worktrees/${each.name}`,
      repoDir,
      path: each.root || undefined,
      presence: presence === "present" ? presenceOfWorktree(each) : presence,
    }),
  );
  const path = repositoryPath(owner.commonDir) || undefined;
  return [
    { kind: "repository", name, dir: repoDir, repoDir, path, presence },
    ...worktrees.filter(({ dir }) => existsSync(dir)),
  ];
}

function presenceOfRepository(repoDir: string, { commonDir, id }: Owner): Presence {
  if (id === "") return "gone";
  if (folderId(commonDir) === id) return "present";
  const anchor = readAnchor(repoDir, commonDir);
  if (anchor === "elsewhere") return "unknown";
  if (readPointer(commonDir)?.repository === basename(repoDir)) return "present";
  return anchor === "deleted" ? "gone" : absenceOf(repositoryPath(commonDir));
}

function presenceOfWorktree({ name, root, gitDir, id }: OwnedWorktree): Presence {
  if (folderId(gitDir) !== id && readPointer(gitDir)?.worktree !== name) return "gone";
  if (existsSync(`${root}/.git`)) return "present";
  // Git still has it, so it was moved with git, locked, or deleted by hand.
  const listed = readTextIfAny(`${gitDir}/gitdir`)?.trim() ?? `${root}/.git`;
  if (listed !== `${root}/.git` || existsSync(`${gitDir}/locked`)) return "unknown";
  return absenceOf(root);
}

/** The mount point of a disk that is not mounted is empty, or is not there. */
function absenceOf(path: string): Presence {
  return namesIn(dirname(path)).length > 0 ? "gone" : "unknown";
}

/** State from Pawl 0.1 has no owner record, but its baseline names the guard's own files. */
function readReleased(home: string, name: string): StateFolder {
  const dir = `${home}/worktrees/${name}`;
  const own = readOwnFiles(dir);
  const folderOf = (file: string): string | undefined =>
    own.find((path) => path.endsWith(`/${file}`))?.slice(0, -file.length - 1);
  const [path, gitDir] = [folderOf("pawl.toml"), folderOf("config.worktree")];
  const commonDir = gitDir?.replace(/\/worktrees\/[^/]+$/, "");
  const repoDir = `${home}/repos/${commonDir ? stateName(repositoryPath(commonDir)) : name}`;
  const folder = {
    kind: "worktree",
    name,
    dir,
    repoDir: existsSync(repoDir) ? repoDir : undefined,
    path,
  } as const;
  if (path === undefined || gitDir === undefined) return { ...folder, presence: "unknown" };
  if (readReleaseMarker(gitDir) === path) {
    // Hooks that still run 0.1 start state afresh after a move, beside the state that has followed.
    const isInForce = (readPointer(gitDir)?.worktree ?? name) === name;
    return { ...folder, presence: isInForce ? "present" : "unknown" };
  }
  // With its repository not there, it may as well have been renamed, and be opened again.
  const isRemoved = gitDir !== commonDir && existsSync(`${commonDir}/HEAD`);
  return { ...folder, presence: isRemoved ? "gone" : "unknown" };
}

function readOwnFiles(dir: string): readonly string[] {
  try {
    return JSON.parse(readTextIfAny(`${dir}/baseline.json`) ?? "{}").layout?.own ?? [];
  } catch {
    return [];
  }
}
