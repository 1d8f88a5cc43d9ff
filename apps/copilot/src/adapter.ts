import { escapePattern } from "@pawl/core";
import type { Adapter, Env } from "@pawl/guard";
import { decode } from "./decode.js";
import { encode } from "./encode.js";
import { claims } from "./payload.js";
import { isRoutineChange, sessionsFolder, settingsFiles, userFolder } from "./settings.js";
import { usage } from "./usage.js";

/** GitHub Copilot CLI's hooks, for `runHook` of `@pawl/guard`. */
export const adapter: Adapter = {
  name: "copilot",
  settings: {
    files: settingsFiles,
    // Projects keep git's hooks in `.github/hooks` too.
    loads: (name: string): boolean => /\.json$/i.test(name),
    isRoutineChange,
    // Where there is no keyring, the login is in `config.json`.
    logins: (env: Env): string[] =>
      ["config.json", "mcp-oauth-config", "mcp-secrets"].map(
        (name) => `${userFolder(env)}/${name}`,
      ),
    instructions: [
      ".github/copilot-instructions.md",
      ".github/{agents,instructions,skills}/**/*.md",
    ],
    variables: {
      project: "COPILOT_PROJECT_DIR",
      session: "COPILOT_AGENT_SESSION_ID",
      others: ["COPILOT_CLI", "COPILOT_CLI_RESOLVED_DIST_DIR", "COPILOT_HOOK_DIR"],
    },
    notes: (env: Env): string[] =>
      ["plan.md", "files/**", "research/**"].map(
        (name) => `${escapePattern(sessionsFolder(env))}/*/${name}`,
      ),
  },
  claims,
  decode,
  encode,
  usage,
};
