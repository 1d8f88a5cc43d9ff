import { escapePattern } from "@pawl/core";
import {
  type Adapter,
  type Env,
  type HookReply,
  type Outcome,
  Payload,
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
    logins: (env: Env): string[] =>
      ["oauth_creds.json", ".env"].map((name) => `${userFolder(env)}/${name}`),
    variables: { project: "GEMINI_PROJECT_DIR" },
    notes: (env: Env): string[] =>
      ["tmp", "GEMINI.md"].map((name) => `${escapePattern(userFolder(env))}/${name}`),
  },
  decode,
  encode,
  usage,
};

function encode(outcome: Outcome, payload: unknown): HookReply {
  if (outcome.kind === "pass" && outcome.forSubagent !== undefined)
    return amendPrompt(new Payload(payload), outcome.forSubagent, outcome.notice);
  const marked =
    outcome.kind === "hold" ? { ...outcome, message: HOLD_MARK + outcome.message } : outcome;
  return replyTo(marked, payload, REPLIES);
}

/** The client runs the call with the input that a hook gives back, in place of the model's. */
function amendPrompt(payload: Payload, rules: string, systemMessage?: string): HookReply {
  const input = payload.object("tool_input");
  const prompt = `${input.optionalText("prompt") ?? ""}\n\n${rules}`;
  const hookSpecificOutput = {
    hookEventName: "BeforeTool",
    tool_input: { ...input.values, prompt },
  };
  return {
    exitCode: 0,
    stdout: `${JSON.stringify({ hookSpecificOutput, systemMessage })}\n`,
    stderr: "",
  };
}
