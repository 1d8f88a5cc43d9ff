import { dirname } from "node:path";
import { pathWithin } from "@pawl/core";
import { type Env, type HookEntry, type Installer, PROBE_SESSION, readSettings } from "@pawl/guard";
import { gemini } from "./adapter.js";
import { rehearsal } from "./rehearsal.js";
import { settingsOf, trustFile } from "./settings.js";

// A hook that times out lets the agent go on. Each gate has a timeout of its own,
// so the one at the end of a turn only has to stay above them.
const STOP_TIMEOUT_MS = 86_400_000;
const TIMEOUT_MS = 600_000;

/** The name by which settings can switch Pawl's hooks off. */
export const HOOK_NAME = "pawl";

/** The parts of a settings file that matter here. */
interface GeminiSettings {
  readonly file: string;
  readonly hooksConfig?: { readonly enabled?: unknown; readonly disabled?: unknown };
  readonly security?: { readonly folderTrust?: { readonly enabled?: unknown } };
  readonly mcpServers?: object;
}

/** Puts Pawl's hooks into a project's `.gemini/settings.json`. */
export const geminiInstaller: Installer = {
  adapter: gemini,
  title: "Gemini CLI",
  nextStep: "Start Gemini CLI at the repository's root, not in a folder below it.",
  allowsComments: true,
  file: (root) => `${root}/.gemini/settings.json`,
  // Earlier ones run no hook unless a setting switches them on.
  versions: { program: "gemini", oldest: "0.26.0" },
  hooks,
  ci: { install: "npm install --global @google/gemini-cli", key: "GEMINI_API_KEY" },
  obstacles,
  rehearsal,
  probe: (root, command) => ({
    env: { GEMINI_PROJECT_DIR: root },
    payload: {
      hook_event_name: "BeforeTool",
      session_id: PROBE_SESSION,
      cwd: root,
      tool_name: "run_shell_command",
      tool_input: { command },
    },
  }),
  mcpServers(root, env) {
    const all = settingsOf(root, env).map(read);
    return [...new Set(all.flatMap(({ mcpServers }) => Object.keys(mcpServers ?? {})))];
  },
};

function hooks(command: string): Record<string, HookEntry> {
  const hook: HookEntry = { type: "command", name: HOOK_NAME, command, timeout: TIMEOUT_MS };
  // The client runs the call after exit 1, and after any exit that comes with no message.
  const failsClosed = `(${command}) || { [ $? = 2 ] || echo "Pawl's hook failed." >&2; exit 2; }`;
  return {
    SessionStart: hook,
    BeforeAgent: hook,
    BeforeTool: { ...hook, command: failsClosed },
    AfterTool: hook,
    AfterAgent: { ...hook, timeout: STOP_TIMEOUT_MS },
    SessionEnd: hook,
  };
}

function obstacles(root: string, env: Env): string[] {
  const all = settingsOf(root, env).map(read);
  const deciding = all.findLast(({ hooksConfig }) => hooksConfig?.enabled !== undefined);
  if (deciding?.hooksConfig?.enabled === false) {
    return [`${deciding.file} sets hooksConfig.enabled to false. Remove that.`];
  }
  const disabling = all.find(({ hooksConfig }) =>
    [hooksConfig?.disabled].flat().includes(HOOK_NAME),
  );
  if (disabling !== undefined) {
    return [`${disabling.file} lists "pawl" in hooksConfig.disabled. Remove that.`];
  }
  if (isTrusted(root, env, all[0])) return [];
  return [
    "Gemini CLI runs no hook in a folder that it does not trust. " +
      "Start `gemini` here and trust this one. Then run `pawl doctor`.",
  ];
}

function isTrusted(root: string, env: Env, user: GeminiSettings | undefined): boolean {
  const told = env.GEMINI_RESTRICTED_MODE === "true" ? "false" : env.GEMINI_CLI_TRUST_WORKSPACE;
  if (told === "true" || told === "false") return told === "true";
  if (user?.security?.folderTrust?.enabled === false) return true;
  const { file: _, ...levels } = read(trustFile(env));
  const [nearest] = Object.entries<unknown>(levels)
    .filter(([path, level]) => {
      return pathWithin(level === "TRUST_PARENT" ? dirname(path) : path, root) !== undefined;
    })
    .sort(([a], [b]) => b.length - a.length);
  return nearest !== undefined && nearest[1] !== "DO_NOT_TRUST";
}

function read(file: string): GeminiSettings {
  return { ...readSettings(file, { allowsComments: true }), file };
}
