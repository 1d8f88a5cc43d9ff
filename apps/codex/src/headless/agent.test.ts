import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { scratchDir } from "@pawl/testkit";
import { expect, test } from "vitest";
import { codexAgent } from "../index.js";

const prices = { m: { input: 1000, output: 2000, cache_read: 100 } };
const eventsOf = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/exec/${name}.json`, import.meta.url), "utf8"));

/** Plays recorded output to the agent, after writing these replies to the session's records. */
function replay(name, replies) {
  const events = eventsOf(name);
  const session_id = events[0].thread_id;
  const HOME = scratchDir();
  const run = async ({ onOutput, env }) => {
    const day = `${env.CODEX_HOME}/sessions/2026/12/25`;
    mkdirSync(day, { recursive: true });
    const lines = replies?.map((reply, id) => {
      const payload = { session_id, response_id: `${id}`, model: "m", ...reply };
      return `${JSON.stringify({ type: "token_usage_record", payload })}\n`;
    });
    if (lines)
      writeFileSync(
        `${day}/rollout-${session_id}.jsonl`,
        `${lines.join("")}{"type":"token_usage_record"`,
      );
    for (const event of events) onOutput(`${JSON.stringify(event)}\n`, "stdout");
    return { ok: name === "exec-events", ending: { kind: "exited", code: 1 }, output: "" };
  };
  const tick = { cwd: "/repo", env: { HOME }, budgetUsd: 100, hookCommand: () => "", report() {} };
  return codexAgent({ model: "m", prices }).work({ ...tick, run });
}

test("a finished turn is priced from what Codex printed, even with its records emptied", async () => {
  expect(await replay("exec-events", [])).toEqual({
    outcome: { kind: "finished" },
    costUsd: 3.6,
    tokens: { input: 3000, output: 300, cacheRead: 0, cacheWrite: 0 },
    model: "m",
    text: "done",
    toolCalls: 2,
  });
});

test("a failed turn is priced from its records, cached tokens apart", async () => {
  const usage = { input_tokens: 1000, cached_input_tokens: 500, output_tokens: 100 };
  const result = await replay("exec-events-failed", [{ usage }]);
  expect(result).toMatchObject({ outcome: { kind: "unavailable" }, costUsd: 0.75 });
});

test("each reply has its own tier, and a subagent's unknown model the dearest rate", async () => {
  const reply = (model, input_tokens) => ({ model, usage: { input_tokens } });
  const spend = (...replies) => replay("exec-events-failed", replies);
  expect((await spend(reply("gpt-5.4", 200_000), reply("gpt-5.4", 200_000))).costUsd).toBe(1);
  expect((await spend(reply("gpt-5.4", 400_000))).costUsd).toBe(2);
  expect(await spend(reply("unheard-of", 1000))).toMatchObject({
    costUsd: 0.15,
    unpriced: ["unheard-of"],
  });
});

test("a failed turn with no records has an unknown cost, never none", async () => {
  expect((await replay("exec-events-failed")).costUsd).toBe("unknown");
});

test("an ambient key is withheld unless it is asked for", async () => {
  const env = { HOME: scratchDir(), OPENAI_API_KEY: "made-up" };
  const given = async (useApiKey) => {
    const seen = [];
    const run = async (options) => seen.push(options.env) && { ok: true };
    await codexAgent({ useApiKey }).judge({ cwd: "/empty", env, run });
    return seen[0];
  };
  expect(await given(false)).toEqual({ HOME: env.HOME, CODEX_HOME: expect.any(String) });
  expect(await given(true)).toMatchObject({ CODEX_API_KEY: "made-up" });
});
