import { defineConfig } from "@pawl/config";
import { commandAgent } from "@pawl/loop";
import { expect, test } from "vitest";
import { reviewerFor } from "./agents.js";

const judging = (name, model?) => ({ name, model, judge() {} });
const factory = (vendor) => ({ vendor, make: ({ model }) => judging(vendor, model) });
const factories = { "claude-code": factory("anthropic"), codex: factory("openai") };
const agent = { adapter: "claude-code", model: "big" };

// biome-ignore format: a table
test.each([
  ["the agent's adapter and model judge", { agent }, undefined, { agent: { name: "anthropic", model: "big" } }],
  ["another vendor does not get the model", { agent, review: { backend: "codex" } }, undefined, { agent: { name: "openai", model: undefined } }],
  ["a command comes before any model", { agent, review: { command: "lint" } }, undefined, { kind: "command", command: "lint" }],
  ["review can be off", { agent, review: { enabled: false } }, undefined, { kind: "none" }],
  ["a caller's agent judges in the mock's place", {}, judging("own"), { agent: { name: "own" } }],
  ["and if it cannot, the mock approves nothing", {}, commandAgent("true"), { kind: "none" }],
  ["a named backend comes before a caller's agent", { review: { backend: "codex" } }, judging("own"), { agent: { name: "openai" } }],
])("%s", async (_, config, worker, expected) => {
  expect(await reviewerFor(defineConfig(config), {}, factories, worker)).toMatchObject(expected);
});
