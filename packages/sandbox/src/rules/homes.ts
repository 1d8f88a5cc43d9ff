import { homedir, userInfo } from "node:os";
import { isAbsolute, resolve } from "node:path";
import { attempt, entriesOf, realPath, targetOf } from "../paths.js";

/** An environment, as `process.env` is. */
export type Env = Readonly<Record<string, string | undefined>>;

/** Where a user's own files are. */
export interface Homes {
  readonly env: Env;
  readonly home: string;
  /** The home folder, and the account's where `HOME` names another. */
  readonly all: readonly string[];
  /** The real paths of what is hidden unless it is needed. */
  readonly hidden: readonly string[];
  /** The real paths of the folders that belong to no one tool, such as `~/.config`. */
  readonly shared: readonly string[];
}

const XDG = {
  ".config": "XDG_CONFIG_HOME",
  ".cache": "XDG_CACHE_HOME",
  ".local/share": "XDG_DATA_HOME",
  ".local/state": "XDG_STATE_HOME",
};
const SHARED = [".", ".local", "Library", "Library/Application Support", ...Object.keys(XDG)];
// Containers and service accounts give such folders as a home, and nothing runs without them.
const SYSTEM = /^(\/usr(\/local)?)?(\/(s?bin|lib|etc|opt|var|dev|proc|private))?\/?$/;

/** Finds the home folder, and the folders that do its work elsewhere. */
export function findHomes(env: Env): Homes {
  const home = resolve(env.HOME || homedir());
  const all = [...new Set([home, attempt(() => userInfo().homedir) || home])];
  const moved = [...Object.values(XDG), "XDG_RUNTIME_DIR"].flatMap((name) => pathsIn(env[name]));
  const within = all.flatMap((each) => SHARED.map((path) => resolve(each, path)));
  const shared = [...new Set([...within, ...moved].map(realPath))];
  // `/run` holds the sockets of nearly every service, and the secrets that a container is given.
  const hidden = [...shared, "/run"].flatMap((folder) => {
    if (!targetOf(folder)?.isDirectory()) return [];
    if (!SYSTEM.test(folder)) return folder;
    const dotted = entriesOf(folder).filter(({ name }) => /^\.(?!dockerenv)/.test(name));
    return dotted.map(({ path }) => realPath(path));
  });
  return { env, home, all, shared, hidden: hidden.filter((path) => !SYSTEM.test(path)) };
}

/** Where a tool may keep what is at a path in the home folder: there, or where an XDG variable says. */
export function placesOf({ env, home }: Pick<Homes, "env" | "home">, path: string): string[] {
  const moved = Object.entries(XDG)
    .filter(([folder]) => `${path}/`.startsWith(`${folder}/`))
    .flatMap(([folder, name]) => pathsIn(env[name]).map((to) => to + path.slice(folder.length)));
  return [resolve(home, path), ...moved];
}

/** The absolute paths in a variable's value. */
export function pathsIn(value: string | undefined): string[] {
  return (value ?? "")
    .split(":")
    .filter(isAbsolute)
    .map((path) => resolve(path));
}
