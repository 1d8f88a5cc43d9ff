import { escapePattern } from "@pawl/core";
import type { Adapter, Env } from "@pawl/guard";
import { decode } from "./decode.js";
import { encode } from "./encode.js";
import { accountFile, isRoutineChange, settingsFiles, userFolder } from "./settings.js";
import { usage } from "./usage.js";

/** Claude Code's hooks, for `runHook` of `@pawl/guard`. */
export const claudeCode: Adapter = {
  name: "claude-code",
  settings: {
    files,
    variables: {
      project: "CLAUDE_PROJECT_DIR",
      session: "CLAUDE_CODE_SESSION_ID",
      others: ["CLAUDE_PLUGIN_*", "CLAUDECODE"],
    },
    logins: (env: Env): string[] => [`${userFolder(env)}/.credentials.json`, accountFile(env)],
    isRoutineChange,
    notes,
  },
  decode,
  encode,
  usage,
};

function notes(env: Env): string[] {
  const folders = ["plans", "todos", "tasks", "agent-memory", "projects/*/memory/**"];
  return folders.map((name) => `${escapePattern(userFolder(env))}/${name}`);
}

/** As a plugin, the hooks come from the plugin's own folder. */
function files(root: string, env: Env): string[] {
  const plugin = env.CLAUDE_PLUGIN_ROOT;
  return [...settingsFiles(root, env), ...(plugin ? [`${plugin}/hooks`] : [])];
}
