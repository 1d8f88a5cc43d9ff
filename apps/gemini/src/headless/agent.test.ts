import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { scratchDir } from "@pawl/testkit";
import { expect, test } from "vitest";
import { geminiAgent } from "../index.js";

const prices = { m: { input: 1000, output: 2000, cache_read: 100 } };
const INIT = { type: "init" };
const reply = (model, counts) => ({ "event.name": "gemini_cli.api_response", model, ...counts });
const finished = (models) => ({ type: "result", status: "success", stats: { models } });

/** A user with these files in `.gemini`, and a `gemini` on the PATH. */
function user(files = {}, variables = {}) {
  const HOME = scratchDir();
  mkdirSync(`${HOME}/.gemini`);
  writeFileSync(`${HOME}/gemini`, "", { mode: 0o755 });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${HOME}/.gemini/${name}`, text);
  return { HOME, PATH: HOME, ...variables };
}

/** Plays output to the agent, after logging these requests a few bytes at a time. */
function replay(events, logged = [], { code = 0, output = "", chat = [] } = {}) {
  const run = async ({ onOutput, env }) => {
    const log = logged.map((attributes) => `${JSON.stringify({ attributes }, null, 2)}\n`).join("");
    for (const piece of log.match(/[\s\S]{1,50}/g) ?? []) {
      appendFileSync(env.GEMINI_TELEMETRY_OUTFILE, piece);
      onOutput("{}\n", "stdout");
    }
    const lines = chat.map((reply) => `${JSON.stringify(reply)}\n`);
    writeFileSync(`${env.GEMINI_CLI_HOME}/.gemini/session.jsonl`, lines.join(""));
    for (const event of events) onOutput(`${JSON.stringify(event)}\n`, "stdout");
    return { ok: code === 0, ending: { kind: "exited", code }, output };
  };
  const tick = { cwd: "/repo", env: user(), budgetUsd: 100, hookCommand: () => "", report() {} };
  return geminiAgent({ prices }).work({ ...tick, run });
}

test("what the client printed is paid for, even with its log emptied", async () => {
  const result = finished({ m: { input_tokens: 3000, cached: 1000, total_tokens: 3500 } });
  expect(await replay([INIT, result])).toMatchObject({
    costUsd: 3.1,
    tokens: { input: 2000, output: 500, cacheRead: 1000, cacheWrite: 0 },
  });
});

test("what a hosted tool read is input, and is paid for once", async () => {
  const result = finished({ m: { input_tokens: 1000, total_tokens: 3000 } });
  const logged = [reply("m", { input_token_count: 1000, tool_token_count: 2000 })];
  expect((await replay([INIT, result], logged)).costUsd).toBe(3);
});

test("after a crash each request has its own model and tier, and an unknown model the dearest rate", async () => {
  const pro = (input_token_count) => reply("gemini-2.5-pro", { input_token_count });
  const flash = reply("gemini-2.5-flash", { thoughts_token_count: 1_000_000 });
  const spend = (...logged) => replay([INIT], logged, { code: 1 });
  expect((await spend(pro(200_000), pro(200_000), flash)).costUsd).toBe(3);
  expect((await spend(pro(400_000))).costUsd).toBe(1);
  const unknown = await spend(reply("unheard-of", { input_token_count: 400_000 }));
  expect(unknown.costUsd).toBeGreaterThan(1);
  expect(unknown.unpriced).toEqual(["unheard-of"]);
  expect((await spend()).costUsd).toBe("unknown");
});

test("a reply that a killed client had not logged yet is paid for, once", async () => {
  const chat = ["a", "b", "b"].map((id) => ({ id, model: "m", tokens: { input: 1000 } }));
  const logged = [reply("m", { input_token_count: 1000 })];
  expect((await replay([INIT], logged, { code: 1, chat })).costUsd).toBe(2);
});

test.each([
  [503, "[API Error: no]", { kind: "unavailable" }],
  [
    undefined,
    "[API Error: exception TypeError: fetch failed sending request]",
    { kind: "unavailable" },
  ],
  [400, "[API Error: API key not valid.]", { kind: "refused" }],
  [404, "[API Error: Requested entity was not found.]", { kind: "refused" }],
  [400, "[API Error: The input token count exceeds the maximum.]", { kind: "failed" }],
  [429, "[API Error: Slow down.]", { kind: "rate-limited", retryAt: undefined }],
])("status %s with %s", async (status_code, message, outcome) => {
  const error = (role, status_code) => ({
    "event.name": "gemini_cli.api_error",
    role,
    status_code,
  });
  const result = { type: "result", status: "error", error: { message }, stats: {} };
  const logged = [error("main", status_code), error("utility_router", 401)];
  expect(await replay([INIT, result], logged, { code: 1 })).toMatchObject({ outcome, costUsd: 0 });
});

test("a quota is waited out until it resets", async () => {
  const message = "Too many requests. Your quota will reset after 2h3m4s.";
  const before = Date.now();
  const { outcome } = await replay([INIT, { type: "result", error: { message } }], [], { code: 1 });
  expect(outcome.retryAt - 7_384_000).toBeGreaterThanOrEqual(before);
  expect(outcome.retryAt - 7_384_000).toBeLessThanOrEqual(Date.now());
});

test("a client that does not start ends the run, with its reason, at no cost", async () => {
  const output = `Unknown arguments: skip-trust\nUsage: gemini [options]\n${"  --flag\n".repeat(99)}`;
  expect(await replay([], [], { code: 1, output })).toMatchObject({
    outcome: { kind: "refused", problem: "it did not start: Unknown arguments: skip-trust" },
    costUsd: 0,
  });
});

const selected = (selectedType) => ({
  "settings.json": `\uFEFF// Mine.\r\n${JSON.stringify({ security: { auth: { selectedType } } })}`,
});
const LOGIN = { "oauth_creds.json": "{}" };
const KEY = { GEMINI_API_KEY: "made-up" };
const PROJECT = { GOOGLE_CLOUD_PROJECT: "p", GOOGLE_CLOUD_LOCATION: "us" };

test.each([
  [LOGIN, KEY, false, "oauth-personal", "your Google login"],
  [{ ...LOGIN, ...selected("gemini-api-key") }, KEY, false, "oauth-personal", "your Google login"],
  [{ ...LOGIN, ...selected("oauth-personal") }, KEY, true, "gemini-api-key", "in GEMINI_API_KEY"],
  [
    { ".env": '\uFEFFGEMINI_API_KEY="made-up"\r\nOTHER=1\r\n' },
    {},
    true,
    "gemini-api-key",
    "in GEMINI_API_KEY",
  ],
  [
    { "gemini-credentials.json": "", ...selected("gemini-api-key") },
    KEY,
    false,
    "gemini-api-key",
    "saved",
  ],
  [selected("vertex-ai"), PROJECT, false, "vertex-ai", "project p, through Vertex AI"],
])(
  "with %j and %j (use_api_key: %s), it signs in as %s",
  async (files, variables, useApiKey, type, billing) => {
    const env = user(files, variables);
    const agent = geminiAgent({ useApiKey });
    const seen = [];
    const run = async ({ env }) => {
      const settings = JSON.parse(
        readFileSync(`${env.GEMINI_CLI_HOME}/.gemini/settings.json`, "utf8"),
      );
      seen.push(settings.security.auth.selectedType, env.GEMINI_API_KEY, env.OTHER);
      return { ok: false, ending: { kind: "cancelled" }, output: "" };
    };

    await agent.judge({ cwd: "/empty", env, run });

    expect(seen).toEqual([type, useApiKey ? "made-up" : undefined, undefined]);
    expect(await agent.check(env)).toEqual({
      billing: expect.stringContaining(billing),
      problems: [],
    });
  },
);

test.each([
  [{}, {}, { PATH: "" }, "npm install --global @google/gemini-cli"],
  [{}, {}, KEY, "not logged in"],
  [{ useApiKey: true }, LOGIN, {}, "Set GEMINI_API_KEY"],
  [{}, selected("vertex-ai"), {}, "Set GOOGLE_CLOUD_PROJECT"],
  [{ args: ["--output-format=json"] }, LOGIN, {}, "Take it out"],
  [{}, { ...LOGIN, "settings.json": "{" }, {}, "settings.json is not valid"],
  [
    {},
    { ...LOGIN, "settings.json": '{"security":{"disableYoloMode":true}}' },
    {},
    "disableYoloMode",
  ],
])("%j with %j and %j cannot start: %s", async (options, files, variables, problem) => {
  const { problems } = await geminiAgent(options).check(user(files, variables));
  expect(problems).toEqual([expect.stringContaining(problem)]);
});

test.each([
  ["unheard-of", "unheard-of"],
  ["flash", undefined],
  ["gemini-2.5-pro", undefined],
])("the model %s is named as unpriced: %s", async (model, unpriced) => {
  expect((await geminiAgent({ model }).check(user(LOGIN))).unpriced).toBe(unpriced);
});
