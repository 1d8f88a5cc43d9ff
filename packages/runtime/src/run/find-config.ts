import { existsSync, realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import {
  type Config,
  type ConfigInput,
  type PolicySources,
  parsePolicy,
  policyOf,
  readPolicyFile,
  readPolicySources,
} from "@pawl/config";
import { messageOf, PawlError, pathWithin } from "@pawl/core";
import { type Env, findPlace, type Host, type Place, requirePlace } from "@pawl/guard";
import { bundlePolicy } from "@pawl/setup";
import { quote } from "@pawl/text";

/** Where the repository and its config are. */
export interface RepositoryOptions {
  /** A folder in the repository, or one whose config names it. Relative paths start here. */
  readonly root: string;
  /** The repository, if it is not the one that the config names. */
  readonly repo?: string | undefined;
  /** A config's path, or the keys of one. Without it, the repository's own is read. */
  readonly config?: string | ConfigInput | undefined;
  /** Secrets, and where the home and state folders are. The default is `process.env`. */
  readonly env?: Env | undefined;
  /** The rest of what a program can tell the guard about itself, such as its clients' settings. */
  readonly host?: Omit<Host, "env"> | undefined;
}

/** A repository, and the policy to work on it under. */
export interface FoundConfig {
  readonly place: Place;
  readonly sources: PolicySources;
  readonly config: Config;
  /** Set when the config is in the repository and is not its own. */
  readonly configFile: string | undefined;
  /** False when there is no config anywhere, and the defaults stand in. */
  readonly hasConfig: boolean;
}

const NAMES = ["pawl.toml", "loopkit.toml"];

/** Finds the config: the one given, else that of `repo`, of the folder, or of its repository. */
export function findConfig(options: RepositoryOptions): FoundConfig {
  const { root, repo, config: given, env = process.env } = options;
  if (typeof root !== "string" || !existsSync(root))
    throw new PawlError(`root must be a folder that exists, not ${JSON.stringify(root)}.`);
  const from = { cwd: resolve(root), host: { bundlePolicy, ...options.host, env } };
  const named = repo === undefined ? undefined : placeAt(from, repo);
  const folders = [named?.root, from.cwd, findPlace(from.cwd, from.host)?.root].filter(
    (each) => each !== undefined,
  );
  const { file, text } = readConfig(given, from.cwd, folders);
  if (text === undefined) throw new PawlError(`There is no config at ${file}.`);

  const name = NAMES.find((each) => each === basename(file ?? "")) ?? "pawl.toml";
  const place = named ?? placeAt(from, parseNamed(name, text, file).repo);
  const own = readPolicySources(place.root);
  const inside = file && pathWithin(place.root, realpathSync(file));
  const isOwn = own[name] === text && NAMES.find((each) => each in own) === name;
  const others = Object.entries(own).filter(([each]) => !NAMES.includes(each));
  const sources = isOwn ? own : { ...Object.fromEntries(others), [name]: text };
  return {
    place,
    sources,
    config: parsePolicy(sources),
    configFile: isOwn ? undefined : inside,
    hasConfig: (file ?? given) !== undefined,
  };
}

function readConfig(
  given: RepositoryOptions["config"],
  cwd: string,
  folders: readonly string[],
): { readonly file?: string | undefined; readonly text: string | undefined } {
  if (typeof given === "object") return { text: policyOf(given)["pawl.toml"] };
  const file =
    given === undefined
      ? folders.flatMap((folder) => NAMES.map((name) => `${folder}/${name}`)).find(existsSync)
      : resolve(cwd, given);
  return { file, text: file === undefined ? "" : readPolicyFile(file) };
}

function parseNamed(name: string, text: string, file: string | undefined): Config {
  try {
    return parsePolicy({ [name]: text });
  } catch (error) {
    throw new PawlError(messageOf(error).replaceAll(name, () => basename(file ?? name)));
  }
}

/** The repository at a path that the person gave. */
export function placeAt(
  { cwd, host }: { readonly cwd: string; readonly host: Host },
  repo: string,
): Place {
  if (existsSync(resolve(cwd, repo))) return requirePlace(resolve(cwd, repo), host);
  const fix = /^\w+:\/\/|^\w+@/.test(repo)
    ? "Clone it, and give the clone's path."
    : "Give the path of a git repository.";
  throw new PawlError(`There is no folder ${quote(repo)}. ${fix}`);
}
