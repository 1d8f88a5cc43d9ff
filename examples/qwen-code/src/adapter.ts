import { existsSync } from "node:fs";
import { cappedTokens, type TokenRecord } from "@pawl/core";
import {
  type Adapter,
  type Env,
  type GuardEvent,
  type HookReply,
  type Outcome,
  Payload,
  type ReplyRules,
  replyTo,
} from "@pawl/guard";
import { settings } from "./settings.js";
import { toToolCall } from "./tools.js";
import { readRequest } from "./transcript.js";

// The client sends a hold back as a prompt, which must not restart the count of holds.
const HOLD_MARK = "Pawl keeps this turn open.\n\n";

const REPLIES: ReplyRules = {
  takesContext: ["UserPromptSubmit", "PostToolUse", "PostToolUseFailure"],
  neverDenied: ["UserPromptSubmit", "Stop", "SessionEnd"],
};

/** Translates between Qwen Code's hooks and the guard. */
export const adapter: Adapter = {
  name: "qwen-code",
  settings,
  decode,
  encode,
  usage: { files: (transcript) => [transcript], read: readUsage },
};

function decode(value: unknown, env: Env): GuardEvent | undefined {
  const payload = new Payload(value);
  // It is the folder that the client started in, whatever folder a command is given.
  const cwd = payload.text("cwd");
  const session = payload.optionalText("session_id") || "unnamed";
  const transcript = payload.optionalText("transcript_path");
  const source = { session, projectDir: cwd, cwd, transcript };

  switch (payload.text("hook_event_name")) {
    case "PreToolUse":
      return {
        ...source,
        type: "before-call",
        callId: payload.text("tool_use_id"),
        call: toToolCall(payload, cwd, env),
        // No payload says whether a person is there, and the client takes "ask" for a denial.
        attended: false,
        cannotAsk: true,
        cannotTell: true,
      };
    case "PostToolUse":
    case "PostToolUseFailure": {
      const { is_background } = payload.object("tool_input").values;
      const goesOn = is_background || payload.text("tool_name") === "monitor";
      const callId = payload.text("tool_use_id");
      const task = goesOn ? callId : undefined;
      return { ...source, type: "after-call", callId, task, cannotTell: true };
    }
    case "UserPromptSubmit": {
      const prompt = payload.optionalText("prompt");
      // The results of calls come as an empty prompt.
      if (!prompt || prompt.startsWith(HOLD_MARK)) return undefined;
      // The agent never reads the answer to SessionStart, so it gets the rules with its first prompt.
      const isFirst = !transcript || !existsSync(transcript);
      return { ...source, type: isFirst ? "session-start" : "turn-start" };
    }
    case "Stop": {
      const words = payload.optionalText("last_assistant_message");
      return { ...source, type: "stop", attended: false, runningTasks: [], words };
    }
    case "SessionEnd":
      return { ...source, type: "session-end" };
    default:
      return undefined;
  }
}

function encode(outcome: Outcome, payload: unknown): HookReply {
  const marked =
    outcome.kind === "hold" ? { ...outcome, message: HOLD_MARK + outcome.message } : outcome;
  return replyTo(marked, payload, REPLIES);
}

function readUsage(line: string): TokenRecord | undefined {
  const request = readRequest(line);
  return request && { id: request.id, at: request.at, tokens: cappedTokens(request.tokens) };
}
