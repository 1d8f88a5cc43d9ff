import { findMainCheckout, findRepository, readTextIfAny } from "@pawl/git";
import {
  type Env,
  type HookEntry,
  type Installer,
  PROBE_SESSION,
  pawlHooks,
  type Settings,
} from "@pawl/guard";
import { claudeCode } from "./adapter.js";
import { rehearsal } from "./rehearsal.js";
import {
  accountFile,
  EVENTS,
  OPTIONAL_EVENTS,
  projectFiles,
  readAllSettings,
  tryParse,
} from "./settings.js";
import { readToolCalls } from "./tool-calls.js";
import { VERSIONS } from "./versions.js";

// A hook that times out at Stop lets the agent finish. Each gate has a timeout of its own,
// so this one only has to stay above them.
const STOP_TIMEOUT_SECONDS = 86_400;
const TIMEOUT_SECONDS = 600;
// Claude Code before 2.1.330, and Copilot CLI, run the same hook and let its timeout through.
const TIMEOUT_PASSES =
  'case $AI_AGENT in claude-code_2-1-[12]??_*|claude-code_2-1-3[0-2]?_*) ;; *) [ -n "$COPILOT_PROJECT_DIR" ];; esac';

/** Puts Pawl's hooks into Claude Code's settings. */
export const claudeCodeInstaller: Installer = {
  adapter: claudeCode,
  title: "Claude Code",
  nextStep: "Start Claude Code at the repository's root.",
  file: (root, shared) => `${root}/.claude/${shared ? "settings.json" : "settings.local.json"}`,
  filesRead: projectFiles,
  versions: VERSIONS,
  hooks: (command) => Object.fromEntries(EVENTS.map((event) => [event, hookFor(event, command)])),
  deniesOnTimeout: "PreToolUse",
  timeoutPassesIf: TIMEOUT_PASSES,
  ci: { install: "npm install --global @anthropic-ai/claude-code", key: "ANTHROPIC_API_KEY" },
  readToolCalls,
  optionalEvents: OPTIONAL_EVENTS,
  obstacles,
  rehearsal,
  warnings,
  hasPlugin,
  probe: (root, command) => ({
    env: { CLAUDE_PROJECT_DIR: root },
    payload: {
      hook_event_name: "PreToolUse",
      session_id: PROBE_SESSION,
      cwd: root,
      permission_mode: "bypassPermissions",
      tool_name: "Bash",
      tool_input: { command },
      tool_use_id: "probe",
    },
  }),
  mcpServers,
};

function hookFor(event: string, command: string): HookEntry {
  const timeout = event === "Stop" ? STOP_TIMEOUT_SECONDS : TIMEOUT_SECONDS;
  // Without `onFailure`, the client runs the call when a hook crashes, is missing or times out.
  return { type: "command", command, timeout, onFailure: "block" };
}

function obstacles(root: string, env: Env, version?: string): string[] {
  const all = readAllSettings(root, env, version);
  const discarded = all.filter(({ settings }) => settings === undefined);
  const deciding = all.findLast(({ settings }) => settings?.disableAllHooks !== undefined);
  return [
    ...discarded.map(
      ({ file }) => `${file} is not valid, so Claude Code ignores all of it. Mend it.`,
    ),
    ...(deciding?.settings?.disableAllHooks
      ? [`${deciding.file} sets disableAllHooks. Remove that.`]
      : []),
  ];
}

/** Started in a subfolder, the client loads only the user's settings and the main checkout's local ones. */
function warnings(root: string, env: Env): string[] {
  const [user, shared, ...local] = readAllSettings(root, env).map(({ settings }) => settings);
  const repo = findRepository(root);
  const hasNoMain = repo && repo.gitDir !== repo.commonDir && !findMainCheckout(repo);
  const guards = (settings: Settings = {}): boolean =>
    "PreToolUse" in pawlHooks(settings) || enablesPlugin([settings]);
  if (guards(user) || (!hasNoMain && guards(local.at(-1)))) return [];
  const file = guards(shared) ? "settings.json" : "settings.local.json";
  return [
    `The hooks work, but a session that starts in a subfolder does not load .claude/${file} ` +
      "and is not guarded. Start Claude Code at the root, or install Pawl's plugin for your user.",
  ];
}

function hasPlugin(root: string, env: Env): boolean {
  return enablesPlugin(readAllSettings(root, env).map(({ settings }) => settings));
}

function enablesPlugin(all: readonly (Settings | undefined)[]): boolean {
  const lists = all.map((settings) => settings?.enabledPlugins);
  return Object.assign({}, ...lists)["pawl@pawl"] === true;
}

function mcpServers(root: string, env: Env): string[] {
  const read = (file: string): ServerList => tryParse(readTextIfAny(file) ?? "{}") ?? {};
  const user = read(accountFile(env));
  const lists = [read(`${root}/.mcp.json`), user, user.projects?.[root]];
  return [...new Set(lists.flatMap((list) => Object.keys(list?.mcpServers ?? {})))];
}

interface ServerList {
  readonly mcpServers?: object;
  readonly projects?: Readonly<Record<string, ServerList>>;
  readonly [key: string]: unknown;
}
