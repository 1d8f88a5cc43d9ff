import { escapePattern } from "@pawl/core";
import { type Adapter, type Env, type ReplyRules, replyTo } from "@pawl/guard";
import { decode } from "./decode.js";
import { codexHome, isRoutineChange, settingsFiles } from "./settings.js";
import { usage } from "./usage.js";

// There is no `ask`: Codex answers one by running the call.
const REPLIES: ReplyRules = {
  takesContext: ["PreToolUse", "PostToolUse", "SessionStart", "SubagentStart", "UserPromptSubmit"],
  neverDenied: [
    "Stop",
    "SubagentStart",
    "SubagentStop",
    "UserPromptSubmit",
    "SessionStart",
    "SessionEnd",
  ],
};

/** Codex CLI's hooks, for `runHook` of `@pawl/guard`. */
export const codex: Adapter = {
  name: "codex",
  settings: {
    files: settingsFiles,
    isRoutineChange,
    logins: (env: Env): string[] => [`${codexHome(env)}/auth.json`],
    instructions: [".codex/agents"],
    variables: { session: "CODEX_THREAD_ID" },
    notes: (env: Env): string[] => [`${escapePattern(codexHome(env))}/memories`],
  },
  decode,
  encode: (outcome, payload) => replyTo(outcome, payload, REPLIES),
  usage,
};
