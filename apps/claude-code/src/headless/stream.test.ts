import { expect, test } from "vitest";
import { readStream } from "./stream.js";

const exited = (code: number) =>
  ({ ending: { kind: "exited", code }, ok: code === 0, output: "", durationMs: 1 }) as const;
const KILLED = { ...exited(1), ending: { kind: "timed-out", afterMs: 1 } } as const;
const failure = (status: number | null) => ({
  type: "result",
  subtype: "success",
  is_error: true,
  result: "API Error",
  api_error_status: status,
  total_cost_usd: 0,
});
const reply = (model: string) => ({
  type: "assistant",
  message: { id: "a", model, usage: { input_tokens: 1e6, cache_read_input_tokens: 1e6 } },
});

function read(lines: object[], run: Parameters<ReturnType<typeof readStream>["result"]>[0]) {
  const stream = readStream(() => {});
  for (const line of lines) stream.add(line);
  return stream.result(run);
}

test.each([
  [429, "rate-limited"],
  [529, "unavailable"],
  [401, "refused"],
  [400, "failed"],
])("an API error %i with the subtype success is %s", (status, kind) => {
  expect(read([failure(status)], exited(1)).outcome.kind).toBe(kind);
});

test("a usage window gives the time at which it opens", () => {
  const limit = {
    type: "rate_limit_event",
    rate_limit_info: { status: "rejected", resetsAt: 1_800_000_000 },
  };
  const { outcome } = read(
    [limit, { type: "assistant", error: "rate_limit" }, failure(null)],
    exited(1),
  );
  expect(outcome).toMatchObject({ kind: "rate-limited", retryAt: 1_800_000_000_000 });
});

test("the last result counts, with its subagents' tokens", () => {
  const modelUsage = {
    big: { inputTokens: 1, outputTokens: 2 },
    small: { inputTokens: 10, cacheReadInputTokens: 5 },
  };
  const result = read(
    [
      { type: "result", total_cost_usd: 1 },
      { type: "result", total_cost_usd: 3, modelUsage },
    ],
    exited(0),
  );
  expect(result).toMatchObject({
    costUsd: 3,
    model: "big",
    tokens: { input: 11, output: 2, cacheRead: 5, cacheWrite: 0 },
  });
});

test("a client that is killed is charged for its replies, each once, and never zero", () => {
  expect(
    read([reply("claude-haiku-4-5-20251001"), reply("claude-haiku-4-5-20251001")], KILLED).costUsd,
  ).toBe(1.1);
  expect(read([], KILLED).costUsd).toBe("unknown");
});

const used = (id: string, model: string, usage: object) => ({
  type: "assistant",
  message: { id, model, usage },
});

test("a model with no price is counted at the dearest rate, and named", () => {
  expect(read([reply("unheard-of")], KILLED)).toMatchObject({
    costUsd: 16.5,
    unpriced: ["unheard-of"],
  });
});

test("each reply has its own tier, and an hour's cache its own price", () => {
  const short = ["a", "b"].map((id) => used(id, "claude-sonnet-4-5", { input_tokens: 150_000 }));
  const long = used("c", "claude-sonnet-4-5", { input_tokens: 300_000 });
  const cached = used("d", "claude-sonnet-4-5", {
    cache_creation_input_tokens: 100_000,
    cache_creation: { ephemeral_1h_input_tokens: 100_000 },
  });
  expect([short, [long], [cached]].map((lines) => read(lines, KILLED).costUsd)).toEqual([
    0.9, 1.8, 0.6,
  ]);
});

test("replies after the last result are added to it, if the client is killed", () => {
  const [first, second] = ["a", "b"].map((id) =>
    used(id, "claude-haiku-4-5", { output_tokens: 1e6 }),
  );
  expect(read([first, { type: "result", total_cost_usd: 2 }, second], KILLED).costUsd).toBe(7);
});

test("a free model costs nothing, though the client is killed", () => {
  const stream = readStream(() => {}, { local: { input: 0, output: 0 } });
  stream.add(reply("local"));
  expect(stream.result(KILLED).costUsd).toBe(0);
});

test("a refusal is not finished", () => {
  const refusal = { type: "result", subtype: "success", stop_reason: "refusal", result: "No." };
  expect(read([refusal], exited(0)).outcome).toEqual({
    kind: "failed",
    problem: "the model refused: No.",
  });
});
