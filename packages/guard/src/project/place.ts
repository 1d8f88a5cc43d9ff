import { isAbsolute } from "node:path";
import { once, PawlError } from "@pawl/core";
import { findRepository, type Repository, refuseStranded } from "@pawl/git";
import type { SearchableJournal } from "@pawl/journal";
import { fileState, objectStore, type WorktreeStores } from "@pawl/oracle";
import { standInHomes } from "@pawl/sandbox";
import type { StateStore } from "@pawl/state";
import type { Redactor } from "@pawl/text";
import { type GuardEntry, storedJournal, typedJournal } from "../entries.js";
import type { Env, Host } from "../host.js";
import { identify } from "../identity/identify.js";
import { readRedactor, withoutEnvValues } from "./env-values.js";

/** A worktree and where Pawl keeps its state. It can be had even when that state is damaged. */
export interface Place extends WorktreeStores {
  readonly repo: Repository;
  readonly host: Host;
  /** The state folder that all worktrees of the repository share. */
  readonly repoDir: string;
  readonly journal: SearchableJournal<GuardEntry>;
  /** Reads the project's env files, and gives a function that takes their values out of a text. */
  readonly redactor: () => Redactor;
  /** Ties new state to the repository. `state` and `journal` do so; any other writer calls it first. */
  readonly claim: () => void;
}

/** The place of the worktree that holds a folder, if one does. State starts with the first record. */
export function findPlace(folder: string, host: Host): Place | undefined {
  const repo = findRepository(folder);
  if (repo === undefined) return undefined;
  const home = stateHome(host.env);
  const identity = identify(repo, home);
  const repoDir = `${home}/repos/${identity.repository}`;
  const claim = once(() => !host.stores?.inMemory && identity.claim?.());
  const site = {
    repo,
    host,
    root: repo.root,
    repoDir,
    dir: `${home}/worktrees/${identity.worktree}`,
    sealDir: repoDir,
    store: objectStore(`${repoDir}/objects`),
    state: claiming(fileState(repoDir), claim),
    claim,
    ...host.stores,
  };
  const journal = withoutEnvValues(
    typedJournal(host.stores?.journal ?? storedJournal(repoDir)),
    site,
  );
  const append: typeof journal.append = (entry) => {
    claim();
    return journal.append(entry);
  };
  return { ...site, journal: { ...journal, append }, redactor: () => readRedactor(site) };
}

/** A store with which state starts. It is claimed as the first record is stored. */
function claiming(state: StateStore, claim: () => void): StateStore {
  return {
    ...state,
    write(path, format, value) {
      claim();
      state.write(path, format, value);
    },
    locked(work) {
      claim();
      return state.locked(work);
    },
  };
}

/** Like `findPlace`, for a command that makes no sense outside a repository. */
export function requirePlace(dir: string, host: Host): Place {
  refuseStranded(dir);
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
