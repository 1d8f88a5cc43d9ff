import { readTextIfAny } from "@pawl/git";
import { type Env, type Installer, PROBE_SESSION, pluginFile } from "@pawl/guard";
import { adapter } from "./adapter.js";
import { readConfigs } from "./config.js";
import { renderPlugin } from "./plugin.js";
import { rehearsal } from "./rehearsal.js";

const format = pluginFile(renderPlugin);
const pluginIn = (root: string): string => `${root}/.opencode/plugins/pawl.js`;

/** Puts Pawl's plugin into a project's `.opencode/plugins`. */
export const installer: Installer = {
  adapter,
  title: "OpenCode",
  nextStep: "Start OpenCode again, as it loads plugins only when it starts.",
  file: pluginIn,
  format,
  versions: { program: "opencode", oldest: "1.19.5" },
  // The plugin sends every event to the one command.
  hooks: (command) => ({ "tool.execute.before": { type: "command", command } }),
  obstacles,
  rehearsal,
  ci: { install: "npm install --global opencode-ai", key: "ANTHROPIC_API_KEY" },
  probe: (root, command) => ({
    env: { OPENCODE_PROJECT_DIR: root },
    payload: {
      hook_event_name: "tool.execute.before",
      session: PROBE_SESSION,
      directory: root,
      tool: "bash",
      tool_input: { command },
    },
  }),
  mcpServers(root, env) {
    const servers = Object.assign({}, ...readConfigs(root, env).map(({ mcp }) => mcp));
    return Object.keys(servers).filter((name) => servers[name]?.enabled !== false);
  },
};

function obstacles(root: string, env: Env): string[] {
  const switches = ["OPENCODE_PURE", "OPENCODE_DISABLE_PROJECT_CONFIG"]
    .filter((name) => /^(1|true)$/i.test(env[name] ?? ""))
    .map((name) => `${name} is set, so OpenCode does not load this project's plugins. Unset it.`);
  try {
    format.read(readTextIfAny(pluginIn(root)) ?? format.write("", installer.hooks("")));
    return switches;
  } catch {
    return [...switches, `${pluginIn(root)} is not Pawl's plugin. Move it, and run \`pawl init\`.`];
  }
}
