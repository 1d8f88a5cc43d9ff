import { basename, isAbsolute } from "node:path";
import { PawlError } from "@pawl/core";
import { findRepository, type Repository } from "@pawl/git";
import { fileJournal, type Journal } from "@pawl/journal";
import { fileState, objectStore, type WorktreeStores } from "@pawl/oracle";
import { standInHomes } from "@pawl/sandbox";
import type { Redactor } from "@pawl/text";
import { type GuardEntry, typedJournal } from "../entries.js";
import type { Env, Host } from "../host.js";
import { quickHash } from "../quick-hash.js";
import { readRedactor, withoutEnvValues } from "./env-values.js";

/** A worktree and where Pawl keeps its state. It can be had even when that state is damaged. */
export interface Place extends WorktreeStores {
  readonly repo: Repository;
  readonly host: Host;
  /** The state folder that all worktrees of the repository share. */
  readonly repoDir: string;
  readonly journal: Journal<GuardEntry>;
  /** Reads the project's env files, and gives a function that takes their values out of a text. */
  readonly redactor: () => Redactor;
}

/** The place of the worktree that holds a folder, if one does. Nothing is created. */
export function findPlace(folder: string, host: Host): Place | undefined {
  const repo = findRepository(folder);
  if (repo === undefined) return undefined;
  const repoDir = stateDir("repos", repo.commonDir.replace(/\/\.git$/, ""), host.env);
  const dir = stateDir("worktrees", repo.root, host.env);
  const site = {
    repo,
    host,
    root: repo.root,
    repoDir,
    dir,
    sealDir: dir,
    store: objectStore(`${repoDir}/objects`),
    state: fileState(repoDir),
    ...host.stores,
  };
  const journal = typedJournal(host.stores?.journal ?? fileJournal(`${repoDir}/journal.jsonl`));
  return { ...site, journal: withoutEnvValues(journal, site), redactor: () => readRedactor(site) };
}

/** Like `findPlace`, for a command that makes no sense outside a repository. */
export function requirePlace(dir: string, host: Host): Place {
  const place = findPlace(dir, host);
  if (place !== undefined) return place;
  throw new PawlError(`${dir} is not in a git repository. Change to one, or run \`git init\`.`);
}

/** The folder that holds all of Pawl's state for this user. */
export function stateHome(env: Env): string {
  const xdg = env.XDG_STATE_HOME;
  return `${xdg !== undefined && isAbsolute(xdg) ? xdg : `${homeOf(env)}/.local/state`}/pawl`;
}

/** That folder, and those in which rooms and workspaces lie so that their paths have no dot folder. */
export function stateFolders({ env, stores }: Pick<Host, "env" | "stores">): string[] {
  const home = stateHome(env);
  return [
    home,
    ...standInHomes(home),
    ...(stores?.gateFolder?.path ? [stores.gateFolder.path] : []),
  ];
}

/** The user's home folder. */
export function homeOf(env: Env): string {
  return env.HOME || process.getBuiltinModule("node:os").homedir();
}

/** The state folder for a path: its last name, for people, and a hash, to tell it from others. */
export function stateDir(kind: "repos" | "worktrees", path: string, env: Env): string {
  const name = basename(path)
    .replace(/[^\w.-]/g, "_")
    .slice(0, 40);
  return `${stateHome(env)}/${kind}/${name}-${quickHash(path)}`;
}
