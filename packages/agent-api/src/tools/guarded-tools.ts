import { randomUUID } from "node:crypto";
import { messageOf } from "@pawl/core";
import { describeCall, handleEvent, type Outcome } from "@pawl/guard";
import type { Tick } from "@pawl/loop";
import { plain, redact } from "@pawl/text";
import type { ToolResult, ToolUse } from "../vendors/vendor.js";
import { type Step, stepOf } from "./tools.js";
import type { Workbench } from "./workbench.js";

type Answer = Omit<ToolResult, "id">;

/** Runs one tick's tool calls, each between the guard's verdict and its repair. */
export function guardedTools(
  tick: Tick,
  key: string | undefined,
): (use: ToolUse) => Promise<ToolResult> {
  const session = randomUUID();
  const bench = workbenchOf(tick, key);
  return async (use) => {
    const answer = await Promise.resolve()
      .then(() => runGuarded(stepOf(use, bench), tick, session))
      .catch(failed);
    // A command that is not confined can find the key elsewhere on the machine.
    const text = isSecret(key) ? answer.text.replaceAll(key, "[redacted]") : answer.text;
    return { id: use.id, text: text || "(empty)", isError: answer.isError };
  };
}

async function runGuarded({ call, run }: Step, tick: Tick, session: string): Promise<Answer> {
  const { cwd, host } = tick;
  const source = { session, projectDir: cwd, cwd, callId: randomUUID() };
  const before = await handleEvent({ ...source, type: "before-call", call, attended: false }, host);
  const attempt = plain(redact(describeCall(call).replaceAll(`${cwd}/`, "")));
  tick.report(before.kind === "pass" ? attempt : `denied: ${attempt}`);
  if (before.kind !== "pass") return { text: before.message, isError: true };

  const result = await run().then((text) => ({ text, isError: false }), failed);
  const after = await handleEvent({ ...source, type: "after-call" }, host);
  const texts = [result.text, ...[before, after].flatMap(({ message }: Outcome) => message ?? [])];
  return { text: texts.join("\n\n"), isError: result.isError || after.kind !== "pass" };
}

function workbenchOf(tick: Tick, key: string | undefined): Workbench {
  const variables = Object.entries(tick.env).filter(
    ([, value]) => !(isSecret(key) && value.includes(key)),
  );
  const env = Object.fromEntries(variables);
  return {
    root: tick.cwd,
    host: tick.host,
    env,
    run: (options) => tick.run({ ...options, env }),
  };
}

// A local server takes any key, and to remove every "none" would spoil the text.
function isSecret(key: string | undefined): key is string {
  return key !== undefined && key.length >= 12;
}

function failed(error: unknown): Answer {
  return { text: `Error: ${messageOf(error)}`, isError: true };
}
