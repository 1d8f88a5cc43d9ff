import { escapePattern } from "@pawl/core";
import type { Adapter, Env } from "@pawl/guard";
import { decode } from "./decode.js";
import { encode } from "./encode.js";
import { isRoutineChange, settingsFiles, userFolder } from "./settings.js";
import { usage } from "./usage.js";

/** Claude Code's hooks, for `runHook` of `@pawl/guard`. */
export const claudeCode: Adapter = {
  name: "claude-code",
  settings: {
    files,
    startFolder: (env: Env): string | undefined => env.CLAUDE_PROJECT_DIR,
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
