import { expect, test } from "vitest";
import { clientNamesIn } from "./client-names.js";

test.each([
  ['const a = name === "codex";', ["codex"]],
  ["const a = env.CLAUDE_PROJECT_DIR;", ["CLAUDE"]],
  ["const a = `${root}/.gemini/${name}`;", ["gemini"]],
  ["const a = /copilot|opencode/;", ["copilot", "opencode"]],
  ['// As in Codex.\n/** Claude Code too. */\nconst a = { "claude-api": claudeApi };', []],
])("in %j it finds %j", (text, names) => {
  expect(clientNamesIn("packages/a/src/a.ts", text)).toEqual(names);
});

test("a file may keep only the text that is listed for it", () => {
  const file = "packages/core/src/change/instructions.ts";
  expect(clientNamesIn(file, '["{CLAUDE,CLAUDE.local,GEMINI}.md", ".codex/a"]')).toEqual(["codex"]);
});
