import { existsSync } from "node:fs";
import { findMainCheckout, findRepository } from "@pawl/git";
import { type Env, type Installer, PROBE_SESSION, pawlHooks, readSettings } from "@pawl/guard";
import { codex } from "./adapter.js";
import { configsOf, switchesOff, userConfig } from "./config.js";
import { hooksFor } from "./hooks.js";
import { rehearsal } from "./rehearsal.js";
import { skippedEvents } from "./trust.js";
import { VERSIONS } from "./versions.js";

const THEN = "Then run `pawl doctor`.";

/** Puts Pawl's hooks into a project's `.codex/hooks.json`. Trusting them is left to the person. */
export const codexInstaller: Installer = {
  adapter: codex,
  title: "Codex",
  nextStep: "Start Codex at the repository's root.",
  file: hooksFile,
  // A linked worktree gets the hooks of its main checkout, but only if it has that folder itself.
  filesRead: (root) => (existsSync(`${root}/.codex`) ? [hooksFile(mainCheckout(root))] : []),
  versions: VERSIONS,
  hooks: hooksFor,
  // Without it, a subagent is given the rules at its first call.
  optionalEvents: ["SubagentStart"],
  deniesOnTimeout: "PreToolUse",
  ci: { install: "npm install --global @openai/codex", key: "OPENAI_API_KEY" },
  obstacles,
  rehearsal,
  warnings,
  probe: (root, command) => ({
    env: { PWD: root },
    payload: {
      hook_event_name: "PreToolUse",
      session_id: PROBE_SESSION,
      cwd: root,
      tool_name: "Bash",
      tool_input: { command },
      tool_use_id: "probe",
    },
  }),
  mcpServers(root, env) {
    const names = configsOf(root, env).flatMap((config) => Object.keys(config.mcp_servers ?? {}));
    return [...new Set(names)];
  },
};

function hooksFile(root: string): string {
  return `${root}/.codex/hooks.json`;
}

/** Codex says nothing when it skips a hook, so each reason it could have is looked for. */
function obstacles(root: string, env: Env, version?: string): string[] {
  const configs = configsOf(root, env);
  const off = switchesOff(configs, "hooks") ?? switchesOff(configs, "codex_hooks");
  if (off !== undefined) return [`${off.file} switches hooks off under [features]. Remove that.`];

  const main = mainCheckout(root);
  const file = hooksFile(main);
  const settings = readSettings(file);
  const user = userConfig(env);
  const level = user.projects?.[root]?.trust_level ?? user.projects?.[main]?.trust_level;
  if (level === "untrusted") {
    return [`${user.file} marks this project as untrusted, so Codex skips its hooks. Change that.`];
  }
  if (Object.keys(pawlHooks(settings)).length === 0) {
    return [`Codex takes a worktree's hooks from ${main}. Run \`pawl init --client codex\` there.`];
  }
  if (level !== "trusted") {
    return [
      "Codex skips them until you trust them. Start `codex` here, trust the folder, " +
        `and trust Pawl's hooks under /hooks. ${THEN}`,
    ];
  }
  const skipped = skippedEvents(file, settings, user, version);
  if (skipped.length === 0) return [];
  return [
    `Codex skips Pawl's hooks for ${skipped.join(", ")}, which are new, changed or switched off. ` +
      `Start \`codex\` here and trust them under /hooks. ${THEN}`,
  ];
}

function warnings(root: string, env: Env): string[] {
  if (switchesOff(configsOf(root, env), "unified_exec_tty") !== undefined) return [];
  return [
    "The hooks work, but none sees what Codex types into a running program. To stop it typing, " +
      "set `unified_exec_tty = false` under [features] in .codex/config.toml.",
  ];
}

function mainCheckout(root: string): string {
  const repo = findRepository(root);
  return (repo && findMainCheckout(repo)) ?? root;
}
