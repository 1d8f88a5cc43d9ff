import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { adapter, agent, installer } from "./index.js";

const SCHEMA = '{\n  "$schema": "https://opencode.ai/config.json"';

test.each([
  [undefined, `${SCHEMA}\n}`, true],
  ['{"mcp": {},}', `${SCHEMA},"mcp": {},}`, true],
  ["{}", `${SCHEMA},"plugin": ["mine"]}`, false],
  [`${SCHEMA}\n}`, undefined, false],
])("a config that goes from %j to %j is routine: %s", (before, after, isRoutine) => {
  expect(adapter.settings.isRoutineChange(before, after)).toBe(isRoutine);
});

test.each(["OPENCODE_PURE", "OPENCODE_DISABLE_PROJECT_CONFIG"])("%s is an obstacle", (name) => {
  expect(installer.obstacles("/nowhere", { [name]: "1" })).toEqual([expect.stringContaining(name)]);
  expect(installer.obstacles("/nowhere", { [name]: "0" })).toEqual([]);
});

test("MCP servers are read from configs as people save them", () => {
  const repo = scratchRepo({
    "opencode.jsonc": '\uFEFF{\r\n// Ours.\r\n"mcp": { "github": {}, "db": {}, },\r\n}',
    ".opencode/opencode.json": '{ "mcp": { "db": { "enabled": false } } }',
  });
  expect(installer.mcpServers(repo.root, repo.env)).toEqual(["github"]);
});

const model = "anthropic/claude-sonnet-4-5";
const login = (type) => ({ "data/opencode/auth.json": JSON.stringify({ anthropic: { type } }) });
const provider = (options) => ({
  "config/opencode/opencode.json": JSON.stringify({ model, provider: { anthropic: { options } } }),
});

test.each([
  [{}, {}, "nobody", "agent.model"],
  [{ model }, {}, "nobody", "opencode auth login"],
  [{ model }, login("oauth"), 'your "anthropic" plan'],
  [{ model, useApiKey: true }, login("api"), "the API key in ANTHROPIC_API_KEY"],
  [
    { model: "google/gemini-2.5-pro", useApiKey: true },
    {},
    "nobody",
    "GOOGLE_GENERATIVE_AI_API_KEY",
  ],
  [
    {},
    provider({ apiKey: "{env:MY_KEY}" }),
    'the provider "anthropic" in your OpenCode config',
    "MY_KEY",
  ],
])("with %j and %j, a run is billed to %s", async (options, files, billing, ...problems) => {
  const repo = scratchRepo({ ...files, "bin/opencode": "#!/bin/sh\n" });
  const folders = { XDG_DATA_HOME: repo.path("data"), XDG_CONFIG_HOME: repo.path("config") };
  const env = { ...folders, HOME: repo.home, PATH: repo.path("bin"), ANTHROPIC_API_KEY: "made-up" };
  expect(await agent.make(options).check(env)).toEqual({
    billing,
    problems: problems.map((words) => expect.stringContaining(words)),
  });
});
