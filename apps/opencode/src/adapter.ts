import type { Adapter, HookReply, Outcome } from "@pawl/guard";
import { decode } from "./decode.js";
import { settings } from "./settings.js";
import { usage } from "./usage.js";

/** The events of Pawl's plugin for OpenCode, for `runHook` of `@pawl/guard`. */
export const adapter: Adapter = { name: "opencode", settings, decode, encode, usage };

/** A denial is exit 2. The rest is JSON: `message` is for the agent, and `notice` for the person. */
function encode(outcome: Outcome, payload: unknown): HookReply {
  const answer = (said: object): HookReply => ({
    exitCode: 0,
    stdout: `${JSON.stringify(said)}\n`,
    stderr: "",
  });
  switch (outcome.kind) {
    case "deny":
    case "ask":
      return (payload as { hook_event_name?: unknown } | null)?.hook_event_name === "session.idle"
        ? answer({ failure: outcome.message })
        : { exitCode: 2, stdout: "", stderr: `${outcome.message}\n` };
    case "hold":
      return answer({ hold: outcome.message });
    default:
      return answer(outcome);
  }
}
