import { type ClientSettings, type Env, homeOf } from "@pawl/guard";

const CONFIG_NAMES = ["opencode.json", "opencode.jsonc"];
// The client loads every script in these into its own process, and a tool can replace a built-in one.
const CODE_FOLDERS = ["plugin", "plugins", "tool", "tools"];

/** The files in the data folder that hold logins: to providers, and to MCP servers. */
export const LOGINS: readonly string[] = ["auth.json", "mcp-auth.json"];

/** Where code could be added that undoes the plugin, or a setting that names such code. */
export const settings: ClientSettings = {
  files: (root, env) => [
    ...configFiles(root, env),
    ...configFolders(root, env).flatMap((folder) =>
      CODE_FOLDERS.map((name) => `${folder}/${name}`),
    ),
  ],
  // A plugin may import any of these.
  loads: (name) => /\.([cm]?[jt]sx?|jsonc?|node|wasm)$/i.test(name),
  logins: (env) => LOGINS.map((name) => `${dataFolder(env)}/${name}`),
  instructions: ["**/.opencode/{agent,command,mode,skill}{,s}/**/*.md"],
  // The plugin sets the first two.
  variables: {
    project: "OPENCODE_PROJECT_DIR",
    session: "OPENCODE_SESSION_ID",
    others: ["OPENCODE", "OPENCODE_PID"],
  },
  isRoutineChange,
};

/** The config files that a user can write, from the least binding to the most. Without a `root`, the user's own. */
export function configFiles(root: string | undefined, env: Env): string[] {
  const [user, ...others] = configFolders(root, env);
  const inside = (folder: string | undefined): string[] =>
    folder === undefined ? [] : CONFIG_NAMES.map((name) => `${folder}/${name}`);
  return [
    `${user}/config.json`,
    ...inside(user),
    ...(env.OPENCODE_CONFIG ? [env.OPENCODE_CONFIG] : []),
    ...[root, ...others].flatMap(inside),
  ];
}

/** The folders from which the client loads config and code. The user's main one is first. */
export function configFolders(root: string | undefined, env: Env): string[] {
  return [
    `${env.XDG_CONFIG_HOME || `${homeOf(env)}/.config`}/opencode`,
    ...(root === undefined ? [] : [`${root}/.opencode`]),
    `${homeOf(env)}/.opencode`,
    ...(env.OPENCODE_CONFIG_DIR ? [env.OPENCODE_CONFIG_DIR] : []),
  ];
}

/** Where the client keeps its logins and its sessions. */
export function dataFolder(env: Env): string {
  return `${env.XDG_DATA_HOME || `${homeOf(env)}/.local/share`}/opencode`;
}

/** The client adds `$schema` to each config that it loads, and makes the user's if there is none. */
function isRoutineChange(before: string | undefined, after: string | undefined): boolean {
  const line = `{\n  "$schema": "https://opencode.ai/config.json"`;
  if (before === undefined) return after === `${line}\n}`;
  return /^\s*\{/.test(before) && after === before.replace(/^\s*\{/, () => `${line},`);
}
