import { existsSync, readFileSync, realpathSync } from "node:fs";
import { pathWithin } from "@pawl/core";
import { findMainCheckout, findRepository } from "@pawl/git";
import { type Env, type Installer, PROBE_SESSION, readSettings } from "@pawl/guard";
import { adapter } from "./adapter.js";
import { hookFormat, hooksFor } from "./hooks.js";
import { mcpServers } from "./mcp.js";
import { rehearsal } from "./rehearsal.js";
import {
  INSTALL,
  settingsOf,
  TRUSTING_VARIABLES,
  trustedFolders,
  tryReading,
  userFolder,
} from "./settings.js";

/** Puts Pawl's hooks into a project's `.github/hooks/pawl.json`. */
export const installer: Installer = {
  adapter,
  title: "Copilot CLI",
  nextStep: "Start Copilot CLI in the repository. A session that is open must be restarted.",
  file: hooksFile,
  format: hookFormat(),
  versions: {
    program: "copilot",
    // Earlier ones run a call whose hook has crashed.
    oldest: "1.0.57",
    features: [
      { since: "1.0.102", without: "its tokens are not counted, so no budget holds" },
      { since: "1.0.102", without: "each subagent is taken for a session of its own" },
    ],
  },
  hooks: hooksFor,
  ci: { install: INSTALL, key: "COPILOT_GITHUB_TOKEN" },
  obstacles,
  warnings,
  probe: (root, command) => ({
    env: { COPILOT_PROJECT_DIR: root },
    payload: { sessionId: PROBE_SESSION, cwd: root, toolName: "bash", toolArgs: { command } },
  }),
  rehearsal,
  mcpServers,
};

function hooksFile(root: string): string {
  return `${root}/.github/hooks/pawl.json`;
}

function obstacles(root: string, env: Env): string[] {
  const file = hooksFile(root);
  const { version = 1, disableAllHooks } = readSettings(file);
  const claudes = ["settings.json", "settings.local.json"].map((name) => `${root}/.claude/${name}`);
  const disabling = [...settingsOf(root, env), ...claudes].filter(
    (each) => tryReading(each).disableAllHooks === true,
  );
  const hasMark = existsSync(file) && readFileSync(file, "utf8").startsWith("\uFEFF");
  return [
    ...[...(disableAllHooks ? [file] : []), ...disabling].map(
      (each) => `${each} sets disableAllHooks. Remove that.`,
    ),
    hasMark && `Copilot CLI skips ${file}, as it has a byte order mark. Run \`pawl init\` again.`,
    version !== 1 && `Copilot CLI skips ${file}, as its "version" is not 1. Set it to 1.`,
    !isTrusted(root, env) &&
      "Copilot CLI runs no hook of a folder that it does not trust. " +
        "Start `copilot` here and have it remember this one. Then run `pawl doctor`.",
  ].filter((each) => each !== false);
}

/** The list holds hashes that only the client can tell apart. */
function warnings(_root: string, env: Env): string[] {
  const file = `${userFolder(env)}/settings.json`;
  const { disabledHooks } = tryReading(file);
  return Array.isArray(disabledHooks) && disabledHooks.length > 0
    ? [`${file} switches off some hooks in disabledHooks. See that none of them is Pawl's.`]
    : [];
}

/** Trust reaches the folders below a trusted one, and the linked worktrees of a trusted checkout. */
function isTrusted(root: string, env: Env): boolean {
  if (TRUSTING_VARIABLES.some((name) => env[name] === "true")) return true;
  const repo = findRepository(root);
  const checkouts = [root, (repo && findMainCheckout(repo)) ?? root];
  const config = readSettings(`${userFolder(env)}/config.json`, { allowsComments: true });
  return trustedFolders(config)
    .filter((folder) => existsSync(folder))
    .some((folder) =>
      checkouts.some((each) => pathWithin(realpathSync(folder), each) !== undefined),
    );
}
