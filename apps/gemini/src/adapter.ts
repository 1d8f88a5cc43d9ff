import { escapePattern } from "@pawl/core";
import {
  type Adapter,
  type Env,
  type HookReply,
  type Outcome,
  type ReplyRules,
  replyTo,
} from "@pawl/guard";
import { decode, HOLD_MARK } from "./decode.js";
import { isRoutineChange, settingsFiles, userFolder } from "./settings.js";
import { usage } from "./usage.js";

const REPLIES: ReplyRules = {
  takesContext: ["AfterTool", "SessionStart", "BeforeAgent"],
  neverDenied: ["AfterAgent", "BeforeAgent", "SessionStart", "SessionEnd"],
};

/** Gemini CLI's hooks, for `runHook` of `@pawl/guard`. */
export const gemini: Adapter = {
  name: "gemini",
  settings: {
    files: settingsFiles,
    isRoutineChange,
    notes: (env: Env): string[] =>
      ["tmp", "GEMINI.md"].map((name) => `${escapePattern(userFolder(env))}/${name}`),
  },
  decode,
  encode,
  usage,
};

function encode(outcome: Outcome, payload: unknown): HookReply {
  const marked =
    outcome.kind === "hold" ? { ...outcome, message: HOLD_MARK + outcome.message } : outcome;
  return replyTo(marked, payload, REPLIES);
}
