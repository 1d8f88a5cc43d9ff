// How the clients whose hooks are compared name the same calls, and record a model's reply.
import { randomUUID } from "node:crypto";

/** As much of a client as the hook's benchmark needs to play it. */
export interface BenchClient {
  /** As `pawl init --client` takes it. */
  readonly name: string;
  readonly settings: string;
  readonly events: readonly [before: string, after: string];
  /** Its tool for each of Claude Code's. They take the same input. */
  readonly tools: Readonly<Record<string, string>>;
  /** One more line of its transcript. */
  reply(): object;
}

const TEXT = "x".repeat(2_000);

/** An adapter from outside, which `pawl init` bundles and pins. */
export const QWEN_CODE: BenchClient = {
  name: `${import.meta.dirname}/../examples/qwen-code/src/index.ts`,
  settings: ".qwen/settings.json",
  events: ["PreToolUse", "PostToolUse"],
  tools: { Bash: "run_shell_command", Edit: "edit" },
  reply() {
    const counts = { input_token_count: 2_000, output_token_count: 200 };
    const uiEvent = { "event.name": "qwen-code.api_response", ...counts, response_text: TEXT };
    return { uuid: randomUUID(), timestamp: new Date().toISOString(), systemPayload: { uiEvent } };
  },
};

/** The built-in adapter that is most like it: neither client denies a call whose hook times out. */
export const GEMINI: BenchClient = {
  name: "gemini",
  settings: ".gemini/settings.json",
  events: ["BeforeTool", "AfterTool"],
  tools: { Bash: "run_shell_command", Edit: "replace" },
  reply() {
    const tokens = { input: 2_000, output: 200 };
    return { id: randomUUID(), timestamp: new Date().toISOString(), tokens, content: TEXT };
  },
};
