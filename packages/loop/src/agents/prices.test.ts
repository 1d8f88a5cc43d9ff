import { calcPrice, findProvider } from "@pydantic/genai-prices";
import { expect, test } from "vitest";
import { costOf, dearestPrice, priceOf } from "../index.js";

test.each([
  ["claude-opus-4-8", 5, 25],
  ["claude-opus-4-8[1m]", 5, 25],
  ["claude-haiku-4-5-20251001", 1, 5],
  ["claude-haiku-4-5@20251001", 1, 5],
  ["global.anthropic.claude-haiku-4-5-20251001-v1:0", 1, 5],
  ["us.anthropic.claude-haiku-4-5-20251001-v1:0", 1.1, 5.5],
  [
    "arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-haiku-4-5-20251001-v1:0",
    1.1,
    5.5,
  ],
  ["gpt-5", 1.25, 10],
  ["gpt-5-2025-08-07", 1.25, 10],
  ["gpt-5.1-codex-max", 1.25, 10],
  ["gpt-5.3-codex", 1.75, 14],
  ["openai/gpt-5", 1.25, 10],
])("%s costs $%d in and $%d out", (model, input, output) => {
  expect(priceOf(model)).toMatchObject({ input, output });
});

test.each(["qwen3-coder:30b", "claude-next", "constructor", "whisper-1", ""])(
  "%j has no price",
  (model) => {
    expect(priceOf(model)).toBeUndefined();
  },
);

test("a configured price wins, also for the model's dated names", () => {
  const price = { input: 1, output: 2 };
  for (const model of [
    "claude-haiku-4-5",
    "claude-haiku-4-5-20251001",
    "claude-haiku-4-5@20251001",
  ])
    expect(priceOf(model, { "claude-haiku-4-5": price })).toBe(price);
});

test.each(["anthropic", "openai"] as const)(
  "each model of %s costs what the list says, and no more than an unknown one",
  (providerId) => {
    const models = findProvider({ providerId }).models.filter(({ id }) => priceOf(id));
    expect(models.length).toBeGreaterThan(20);
    const dearest = dearestPrice("unheard-of", providerId);
    for (const { id } of models) {
      for (const input of [0, 70_000, 170_000, 170_001, 242_000, 242_001]) {
        const tokens = { input, output: 3000, cacheRead: 20_000, cacheWrite: 10_000 };
        const usage = {
          input_tokens: input + 30_000,
          output_tokens: 3000,
          cache_read_tokens: 20_000,
          cache_write_tokens: 10_000,
        };
        const cost = costOf(tokens, priceOf(id));
        expect(cost, id).toBeCloseTo(calcPrice(usage, id, { providerId }).total_price, 9);
        const price = priceOf(id);
        const used = price.cache_read < price.input ? tokens : { ...tokens, cacheRead: 0 };
        expect(costOf(used, dearest), id).toBeGreaterThanOrEqual(costOf(used, price));
      }
    }
  },
);
