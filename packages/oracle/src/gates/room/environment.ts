import { existsSync } from "node:fs";
import { isNamed, relocatePaths, withoutSecrets } from "@pawl/sandbox";
import { hashText } from "../../files/store.js";
import type { Oracle } from "../oracle.js";

/** What a command is run as: `seen` is without the held-out files. */
export type Role = "setup" | "seen" | "held-out";

type Env = NonNullable<Oracle["env"]>;
type Caller = Pick<Oracle, "env" | "settings">;

// Enough to find tools. Whatever steers one, such as PYTEST_ADDOPTS, must be asked for by name.
const TOOL_VARIABLES = [
  ...["PATH", "HOME", "USER", "LOGNAME", "SHELL", "LANG", "LANGUAGE", "LC_*", "TZ", "CI"],
  ...["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "LD_LIBRARY_PATH", "PKG_CONFIG_PATH"],
  ...["NVM_*", "FNM_*", "VOLTA_HOME", "PNPM_HOME", "COREPACK_HOME", "BUN_INSTALL", "NODENV_*"],
  ...["ASDF_*", "MISE_*", "NIX_*", "HOMEBREW_PREFIX", "SDKROOT", "DEVELOPER_DIR", "CC", "CXX"],
  ...["PYENV_ROOT", "PYENV_VERSION", "VIRTUAL_ENV", "CONDA_*", "PYTHONUSERBASE"],
  ...["GOPATH", "GOROOT", "GOCACHE", "GOMODCACHE", "GOTOOLCHAIN", "CARGO_HOME", "RUSTUP_*"],
  ...["JAVA_HOME", "GRADLE_USER_HOME", "ANDROID_HOME", "DOTNET_ROOT", "GEM_*", "RBENV_*"],
  ...["ANDROID_SDK_ROOT", "BUNDLE_PATH", "BUNDLE_APP_CONFIG", "BATS_LIB_PATH"],
  ...[
    "PLAYWRIGHT_BROWSERS_PATH",
    "SSL_CERT_*",
    "NODE_EXTRA_CA_CERTS",
    "REQUESTS_CA_BUNDLE",
    "CURL_CA_BUNDLE",
    "GIT_SSL_CAINFO",
  ],
];

// These differ between a terminal and a hook, and a receipt from either must hold for both.
const TERMINAL_VARIABLES = [
  ...["TERM", "TERM_PROGRAM", "TERM_PROGRAM_VERSION", "COLORTERM", "COLUMNS", "LINES"],
  ...["NO_COLOR", "FORCE_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "NODE_DISABLE_COLORS", "PY_COLORS"],
];

// A gate gets these unasked, so an agent must not be the one who chooses them.
const CLIENT_VARIABLES = [...TOOL_VARIABLES, ...TERMINAL_VARIABLES];

const DOWNLOAD_VARIABLES = [
  ...["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "no_proxy"],
  ...[
    "NPM_CONFIG_REGISTRY",
    "npm_config_registry",
    "COREPACK_NPM_REGISTRY",
    "GOPROXY",
    "GOPRIVATE",
  ],
  ...[
    "PIP_INDEX_URL",
    "PIP_EXTRA_INDEX_URL",
    "PIP_CERT",
    "PIP_FIND_LINKS",
    "UV_INDEX*",
    "UV_DEFAULT_INDEX",
  ],
];

/** The caller's variables that reach a gate: those of its tools and terminal, and those the settings name. */
export function passedVariables(oracle: Caller, online: boolean): Record<string, string> {
  const named = oracle.settings.workspace?.env ?? [];
  const allowed = [...CLIENT_VARIABLES, ...(online ? DOWNLOAD_VARIABLES : []), ...named];
  const entries = Object.entries(withoutSecrets(oracle.env ?? process.env, named));
  return Object.fromEntries(entries.filter(([name]) => isNamed(name, allowed)).sort());
}

/** The variables by which a gate finds its tools and knows its terminal, such as `PATH`. None is a secret. */
export function toolVariables(env: Env): Record<string, string> {
  const entries = Object.entries(withoutSecrets(env));
  return Object.fromEntries(entries.filter(([name]) => isNamed(name, CLIENT_VARIABLES)));
}

/** An environment with another's tool variables in place of its own. */
export function withToolVariables(env: Env, tools: Env): Env {
  const others = Object.entries(env).filter(([name]) => !isNamed(name, CLIENT_VARIABLES));
  return { ...Object.fromEntries(others), ...tools };
}

/** The same for callers whose gates would get the same variables, their terminals apart. */
export function environmentDigest(oracle: Caller): string {
  const named = oracle.settings.workspace?.env ?? [];
  const counted = Object.entries(passedVariables(oracle, false)).filter(
    ([name]) => !isNamed(name, TERMINAL_VARIABLES) || isNamed(name, named),
  );
  return hashText(JSON.stringify(Object.fromEntries(counted))).slice(0, 16);
}

/** The environment of a command in a room. No path in it leads to the checkout. */
export function roomVariables(
  oracle: Oracle,
  room: string,
  role: Role,
  installed: readonly string[],
): Record<string, string> {
  const { setup, network = false } = oracle.settings.workspace ?? {};
  const passed = Object.entries(passedVariables(oracle, role === "setup" || network));
  const env = Object.fromEntries(
    passed.map(([name, value]) => [
      name,
      name === "HOME" ? value : relocatePaths(value, oracle.root, room),
    ]),
  );
  // The project's own virtualenv is active, as it is in the shell of whoever wrote the gate.
  const venv = [".venv", "venv"].find(
    (name) => installed.includes(name) && existsSync(`${room}/${name}/pyvenv.cfg`),
  );
  const activates = venv !== undefined && (setup !== undefined || env.VIRTUAL_ENV === undefined);
  return {
    ...env,
    ...(activates && { VIRTUAL_ENV: `${room}/${venv}`, PATH: `${room}/${venv}/bin:${env.PATH}` }),
    ...(venv !== undefined && { UV_NO_SYNC: "1" }),
    ...(setup !== undefined && downloadVariables(cacheFolder(oracle, "setup"), role, env)),
  };
}

/**
 * Keeps what `setup` downloads outside the room, for gates that have no network: Go's modules, and
 * the version of a package manager that the project pins.
 */
function downloadVariables(cache: string, role: Role, env: Env): Record<string, string> {
  const caches = env.XDG_CACHE_HOME ?? `${env.HOME}/.cache`;
  // A Corepack folder of the caller's own also says which version an unpinned project gets.
  const hasCorepack = existsSync(env.COREPACK_HOME ?? `${caches}/node/corepack`);
  const kept = (name: string, isWanted: boolean): Record<string, string> => {
    const folder = `${cache}/${name.toLowerCase()}`;
    return existsSync(folder) || (role === "setup" && isWanted) ? { [name]: folder } : {};
  };
  return {
    GOMODCACHE: `${cache}/go-modules`,
    ...kept("PNPM_HOME", true),
    ...kept("COREPACK_HOME", !hasCorepack),
  };
}

/** Each role has a cache of its own, or a held-out run could leave word for the iteration gate. */
export function cacheFolder({ dir }: Oracle, role: Role): string {
  return `${dir}/gates/caches/${role}`;
}

/** Points the tools that must write a cache at a folder where they can. */
export function cacheVariables(folder: string): Record<string, string> {
  const names = [
    "GOCACHE",
    "npm_config_cache",
    "npm_config_store_dir",
    "YARN_CACHE_FOLDER",
    "PIP_CACHE_DIR",
    "UV_CACHE_DIR",
  ];
  return Object.fromEntries(names.map((name) => [name, `${folder}/${name.toLowerCase()}`]));
}
