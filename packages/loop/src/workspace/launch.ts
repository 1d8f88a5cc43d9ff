import { existsSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Config } from "@pawl/config";
import { pathWithin } from "@pawl/core";
import { clientLogins, homeOf, type Place, stateFolders } from "@pawl/guard";
import {
  buildConfinement,
  type CommandOptions,
  type Confinement,
  isNamed,
  outsideGit,
  readConfinementFacts,
  type Sandbox,
  withoutSecrets,
} from "@pawl/sandbox";
import type { Access } from "../agents/agent.js";

/** What a process that works for a run is started with. It spreads into `runCommand`'s options. */
export type Launch = Pick<CommandOptions, "cwd" | "env" | "confine">;

/** The repository that a launch shuts out, and the sandbox to do it with. */
export interface Surroundings {
  readonly place: Place;
  readonly config: Config;
  readonly sandbox: Sandbox | undefined;
}

/** What belongs to one launch. */
export interface LaunchOptions {
  readonly cwd: string;
  /** A folder that it may use for temporary files. */
  readonly tmp: string;
  readonly access?: Access | undefined;
  /** The user's command line. Files that it names by absolute path stay readable. */
  readonly command?: string | undefined;
  /** The words that start Pawl there. */
  readonly program?: readonly string[];
  /** The paths in `cwd` that hold dependencies. */
  readonly installed?: readonly string[];
  readonly writable?: readonly string[];
  readonly readOnly?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

// These would lead a program back to the checkout, or to the session that started the run.
const STALE_VARIABLES = [
  ...["PWD", "OLDPWD", "INIT_CWD", "npm_package_*", "npm_config_local_prefix", "TMUX*"],
  "PAWL_DATABASE_URL",
];

/** A launch has the network and its own folder, and no secrets, checkout or state of Pawl's. */
export function launchFor(around: Surroundings, options: LaunchOptions): Launch {
  const { place, sandbox } = around;
  const { cwd, tmp } = options;
  const inherited = Object.entries(agentVariables(around, options.access));
  const isHome = pathWithin(place.root, homeOf(place.host.env)) !== undefined;
  const relocate = (part: string): string => {
    const inside = isHome || !part.startsWith("/") ? undefined : pathWithin(place.root, part);
    return inside !== undefined && existsSync(resolve(cwd, inside)) ? resolve(cwd, inside) : part;
  };
  const env = Object.fromEntries(
    inherited.map(([name, value]) => [name, value.split(":").map(relocate).join(":")]),
  );
  if (sandbox === undefined) return { cwd, env: { ...env, ...options.env } };

  mkdirSync(tmp, { recursive: true });
  const TMPDIR = sandbox.name === "bubblewrap" ? "/tmp" : tmp;
  const confine = { sandbox, to: confinementFor(around, options) };
  // Where the home folder is read-only, package managers need somewhere else for their caches.
  const caches: Launch["env"] = sandbox.discards
    ? {}
    : { XDG_CACHE_HOME: `${tmp}/cache`, npm_config_cache: `${tmp}/npm` };
  return { cwd, env: { ...env, TMPDIR, ...caches, ...options.env }, confine };
}

/** The caller's variables that an agent is given: no secret, unless it or the config names it. */
export function agentVariables(
  { place, config }: Pick<Surroundings, "place" | "config">,
  access: Access | undefined,
): Record<string, string> {
  const named = [...(access?.secrets ?? []), ...config.agent.env, ...config.workspace.env];
  const entries = Object.entries(withoutSecrets(outsideGit(place.host.env), named));
  const own = secretVariables(config).filter((name) => !isNamed(name, named));
  const ofClients = (place.host.clients ?? []).flatMap(
    ({ variables: { project = [], others = [] } = {} }) => [project, others].flat(),
  );
  return Object.fromEntries(
    entries.filter(([name]) => !isNamed(name, [...STALE_VARIABLES, ...ofClients, ...own])),
  );
}

/** The variables in which the config says that Pawl's own secrets are. They can have any name. */
function secretVariables({ ledger, notify: { telegram, slack, webhook } }: Config): string[] {
  const names = [
    ledger.url_env,
    telegram?.token_env,
    slack?.url_env,
    webhook?.url_env,
    webhook?.secret_env,
  ];
  return names.filter((name) => name !== undefined);
}

/** The words of a command line that could be paths. */
export function wordsOf(command: string | undefined): string[] {
  return [...(command ?? "").matchAll(/"([^"]+)"|'([^']+)'|([^\s"'=;|&<>()]+)/g)].map(
    ([, double, single, bare]) => double ?? single ?? bare ?? "",
  );
}

function confinementFor({ place, config }: Surroundings, options: LaunchOptions): Confinement {
  const { access = {}, writable = [], readOnly = [], program = [], installed = [] } = options;
  const { env, installDirs = [] } = place.host;
  const facts = readConfinementFacts({
    env,
    root: place.root,
    state: stateFolders({ env }),
    logins: clientLogins(place.host),
    heldOut: config.safety.holdout_paths,
    commands: [options.command, config.workspace.setup, config.gate.iteration],
    programs: [...installDirs, ...program.filter((word) => word.startsWith("/"))],
    // What `setup` installs is the agent's choice, so a link in it opens nothing.
    dependencies: config.workspace.setup ? [] : installed.map((path) => resolve(options.cwd, path)),
    passed: [...config.agent.env, ...config.workspace.env],
  });
  return buildConfinement(facts, {
    writable: [options.cwd, options.tmp, ...writable, ...(access.writable ?? [])],
    readOnly: [...readOnly, ...(access.readOnly ?? []), ...installDirs],
    discarded: access.discarded,
    hidden: access.hidden,
    readable: [...config.agent.readable, ...config.workspace.readable],
    granted: [...config.agent.writable, ...config.workspace.writable],
    named: namedFiles(place, options.command),
    services: config.workspace.services,
    network: true,
    checkout: "hidden",
  });
}

/** The sandbox has a `/tmp` of its own and no checkout, yet the user's script may be in either. */
function namedFiles({ root, host }: Place, command: string | undefined): string[] {
  const named = wordsOf(command).filter((word) => word.startsWith("/") && existsSync(word));
  return named.flatMap((path) => {
    if (pathWithin(root, path) !== undefined) return existsSync(`${path}/.`) ? [] : [path];
    if (!path.startsWith("/tmp/") || pathWithin(homeOf(host.env), path) !== undefined) return [];
    return [dirname(path) === "/tmp" ? path : dirname(path)];
  });
}
