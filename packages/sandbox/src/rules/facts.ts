import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { findRepository, listWorktrees } from "@pawl/git";
import type { RewrittenFile } from "../confinement.js";
import { isNamed } from "../environment.js";
import { isWithin, linksOn, realPath, targetOf } from "../paths.js";
import { standInHomes } from "../stand-in.js";
import { heldOutInClones } from "./clones.js";
import { findCredentials, personalCaches, secretsInFolder } from "./credentials.js";
import { findHomes, type Homes, pathsIn } from "./homes.js";
import { linkedPackages } from "./linked-packages.js";
import { interpretersOf, programPaths, programsNamedIn } from "./programs.js";
import { readSettings } from "./settings.js";
import { toolchainPaths } from "./toolchains.js";

/** Where a command is to run. Paths are absolute. */
export interface ConfinementSite {
  /** The caller's variables, which say where the home folder and the tools are. */
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The checkout that the command works for. */
  readonly root: string;
  /** Pawl's state, with every clean room and workspace. */
  readonly state: readonly string[];
  /** Where agents' clients keep their logins. They are hidden as well-known credentials are. */
  readonly logins?: readonly string[] | undefined;
  /** The patterns of `safety.holdout_paths`. */
  readonly heldOut: readonly string[];
  /** Command lines. The programs and scripts that they name are needed, as those on the PATH are. */
  readonly commands?: readonly (string | undefined)[] | undefined;
  /** More programs that are needed, or their folders. */
  readonly programs?: readonly string[] | undefined;
  /** Folders of dependencies that a person installed. What they link to is needed. */
  readonly dependencies?: readonly string[] | undefined;
  /** Variables that a person passes by name. The paths in them are needed. */
  readonly passed?: readonly string[] | undefined;
}

/** What there is on this machine to keep a command from, and what it needs. Paths are absolute. */
export interface ConfinementFacts extends Pick<ConfinementSite, "root" | "state" | "heldOut"> {
  readonly home: string;
  /** Every worktree of the checkout's repository. */
  readonly worktrees: readonly string[];
  /** The folder that holds the repository's history. */
  readonly gitFolder: string;
  /** The real paths of the home folder, and of the others that are hidden but for what is needed. */
  readonly personal: readonly string[];
  /** The real paths of the folders that belong to no one tool, such as `~/.config`. */
  readonly shared: readonly string[];
  /** Toolchains, caches and programs. */
  readonly tools: readonly string[];
  /** The settings of git and of package managers, without their logins. */
  readonly settings: readonly RewrittenFile[];
  /** The folders that their tools look in, which may be links. */
  readonly settingsFolders: readonly string[];
  /** Where well-known tools keep credentials. */
  readonly credentials: readonly string[];
  /** What a folder of `tools` holds that may be secret. */
  secretsIn(folder: string): readonly string[];
  /** The held-out tests and histories of other clones, beside the checkout and in these folders. */
  heldOutInClones(folders: readonly string[]): readonly string[];
  /** Where a path leads, through its links. */
  realPath(path: string): string;
  /** The links on the way to a path. */
  linksOn(path: string): readonly string[];
  isFolder(path: string): boolean;
  isSocket(path: string): boolean;
}

/** Finds the facts about a checkout and its user's tools. It starts no process. */
export function readConfinementFacts(site: ConfinementSite): ConfinementFacts {
  const { env, root, state, heldOut, passed = [], logins = [] } = site;
  const repository = findRepository(root);
  const worktrees = repository ? listWorktrees(repository).map((each) => each.root) : [root];
  const gitFolder = repository?.commonDir ?? `${root}/.git`;
  const homes = findHomes(env);
  const settings = readSettings(homes);
  const caches = personalCaches(homes).map(realPath);
  return {
    ...{ root, heldOut, worktrees, gitFolder, realPath, linksOn },
    home: homes.home,
    // `pawl tick` reads its tokens from that folder.
    state: [...state, ...state.flatMap(standInHomes), `${homes.home}/.config/pawl`],
    personal: homes.hidden,
    shared: homes.shared,
    tools: [...findTools(homes, site), ...settings.plain].filter((path) => {
      const stats = targetOf(path);
      return stats?.isFile() || stats?.isDirectory();
    }),
    settings: settings.files,
    settingsFolders: settings.folders,
    credentials: [...findCredentials(homes, passed, worktrees), ...logins],
    secretsIn: (folder) => [
      ...secretsInFolder(folder),
      ...caches.filter((path) => isWithin([folder], path)),
    ],
    heldOutInClones: (folders) => heldOutInClones({ worktrees, gitFolder, heldOut }, folders),
    isFolder: (path) => targetOf(path)?.isDirectory() === true,
    isSocket: (path) => targetOf(path)?.isSocket() === true,
  };
}

function findTools(homes: Homes, site: ConfinementSite): string[] {
  const { env, commands = [], programs = [], dependencies = [], passed = [] } = site;
  const wide = [...homes.all, "/tmp", "/var/tmp", "/run"].map(realPath);
  // Any folder can be given as a cache, or as the place of a tool.
  const isNarrow = (path: string): boolean => {
    const real = realPath(path);
    const isCache = /\/(\.?cache|Caches)$/.test(real) || path === env.XDG_CACHE_HOME;
    const others = isCache ? homes.shared.filter((each) => each !== real) : homes.shared;
    return ![...wide, ...others].some((each) => isWithin([real], each));
  };
  const toolchains = toolchainPaths(homes).filter((path) => existsSync(path) && isNarrow(path));
  const named = Object.keys(env)
    .filter((name) => name !== "PATH" && isNamed(name, passed))
    .flatMap((name) => pathsIn(env[name]));
  const started = [
    process.execPath,
    ...programs,
    ...[...commands, env.NODE_OPTIONS].flatMap((line) => programsNamedIn(line ?? "", homes.home)),
    ...dependencies.flatMap(interpretersOf),
  ];
  const active = pathsIn(env.PATH)
    .map((folder) => dirname(folder))
    .filter((folder) => existsSync(`${folder}/pyvenv.cfg`) && !isWithin([site.root], folder));
  const others = [
    ...programPaths(homes, { programs: started, known: toolchains.map(realPath) }),
    ...[...dependencies, ...active].flatMap(linkedPackages),
    ...named,
  ];
  return [...toolchains, ...others.filter(isNarrow)];
}
