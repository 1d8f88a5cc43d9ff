import { findMainCheckout, findRepository, readTextIfAny } from "@pawl/git";
import {
  changesOnly,
  type Env,
  findPlace,
  homeOf,
  isBefore,
  knowsEvent,
  parseSettings,
  pawlHooks,
  type Settings,
  type ValueChecks,
} from "@pawl/guard";
import { READS_MAIN_CHECKOUT, VERSIONS } from "./versions.js";

/** The events that Pawl registers a hook for. */
export const EVENTS: readonly string[] = [
  "SessionStart",
  "UserPromptSubmit",
  "PreToolUse",
  "PreSkillShellCommand",
  "PostToolUse",
  "PostToolUseFailure",
  "PostToolBatch",
  "ConfigChange",
  "SubagentStart",
  "SubagentStop",
  "Stop",
  "StopFailure",
  "SessionEnd",
];

/** Without this hook, a subagent is given the rules at its first call. */
export const OPTIONAL_EVENTS: readonly string[] = ["SubagentStart"];

// Hooks inherit the `env` setting. These decide which program runs, where it finds its state, and
// whether it takes a person to be there.
const STEERING_VARIABLES =
  /^(NODE_OPTIONS|HOME|XDG_STATE_HOME|CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT|CLAUDE_CODE_(ENTRYPOINT|SESSION_ATTENDED)|BASH_ENV|ENV|LD_PRELOAD)$/;

const isText = (value: unknown): boolean => typeof value === "string";
const isFlag = (value: unknown): boolean => typeof value === "boolean";
const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const PERMISSION_LISTS = ["allow", "ask", "deny", "additionalDirectories"];

// What the client saves as a person answers its prompts and menus. The type matters: one
// mistyped value makes it discard the whole file, hooks included.
const ROUTINE_KEYS: ValueChecks = {
  $schema: isText,
  model: isText,
  outputStyle: isText,
  effortLevel: (value) => ["low", "medium", "high", "xhigh"].includes(`${value}`) && isText(value),
  alwaysThinkingEnabled: isFlag,
  enableAllProjectMcpServers: isFlag,
  enabledMcpjsonServers: isTextList,
  disabledMcpjsonServers: isTextList,
  ...Object.fromEntries(PERMISSION_LISTS.map((list) => [`permissions.${list}`, isTextList])),
};

/** The folder that holds the user's settings and transcripts. */
export function userFolder(env: Env): string {
  return env.CLAUDE_CONFIG_DIR || `${homeOf(env)}/.claude`;
}

/** The file that holds the user's account and MCP servers. */
export function accountFile(env: Env): string {
  return `${env.CLAUDE_CONFIG_DIR || homeOf(env)}/.claude.json`;
}

/** The settings files that a user can write, from the least binding to the most. */
export function settingsFiles(root: string, env: Env): string[] {
  return [
    `${userFolder(env)}/settings.json`,
    `${root}/.claude/settings.json`,
    `${root}/.claude/settings.local.json`,
  ];
}

/** The project's files that the client reads. In a linked worktree, the main checkout's is one. */
export function projectFiles(root: string, version?: string): string[] {
  const repo = isBefore(version, READS_MAIN_CHECKOUT) ? undefined : findRepository(root);
  const folders = new Set([root, (repo && findMainCheckout(repo)) ?? root]);
  const local = [...folders].map((folder) => `${folder}/.claude/settings.local.json`);
  return [`${root}/.claude/settings.json`, ...local];
}

/** Whether a change to a settings file touches only what the client itself saves. */
export function isRoutineChange(before: string | undefined, after: string | undefined): boolean {
  return changesOnly(ROUTINE_KEYS, before, after);
}

/** How the settings on disk would stop the guard, now that `path` has changed. */
export function howDisarmed(path: string, folder: string, env: Env): string | undefined {
  const settings = tryParse(readTextIfAny(path) ?? "{}");
  if (settings === undefined) return "the file is no longer valid, so its hooks would be dropped";
  if (settings.disableAllHooks) return "it would switch the hooks off";
  const variable = Object.keys(settings.env ?? {}).find(
    (name) => STEERING_VARIABLES.test(name) && (settings.env as Env)[name] !== env[name],
  );
  if (variable !== undefined) return `it would set ${variable} for the hooks`;

  // As a plugin, or under `pawl run`, the hooks do not come from these files.
  if (env.CLAUDE_PLUGIN_ROOT !== undefined) return undefined;
  // A client that was started in a subfolder also loads the local settings at the root.
  const all = [findPlace(folder, { env })?.root ?? folder, folder].flatMap((each) =>
    readAllSettings(each, env),
  );
  const hooks = Object.assign({}, ...all.map(({ settings }) => pawlHooks(settings ?? {})));
  // Hooks that were written for an earlier version of the client lack its later events.
  const required = EVENTS.filter((event) => knowsEvent(VERSIONS, VERSIONS.oldest, event));
  const isWhole = required.every((event) => event in hooks || OPTIONAL_EVENTS.includes(event));
  return isWhole ? undefined : "it would remove the guard's hooks";
}

/** Each settings file, with no `settings` if the client would discard it. */
export function readAllSettings(
  root: string,
  env: Env,
  version?: string,
): { file: string; settings: Settings | undefined }[] {
  return [`${userFolder(env)}/settings.json`, ...projectFiles(root, version)].map((file) => ({
    file,
    settings: tryParse(readTextIfAny(file) ?? "{}"),
  }));
}

/** The settings in a text, or `undefined` when they are not valid. */
export function tryParse(text: string): Settings | undefined {
  try {
    return parseSettings(text);
  } catch {
    return undefined;
  }
}
