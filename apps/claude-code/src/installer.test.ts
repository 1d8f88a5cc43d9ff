import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { claudeCodeInstaller } from "./index.js";

const HOOKS = JSON.stringify({
  hooks: { PreToolUse: [{ hooks: [{ type: "command", command: "pawl hook claude-code" }] }] },
});
const PLUGIN = '{"enabledPlugins":{"pawl@pawl":true}}';

test.each([
  ["shared hooks alone", { ".claude/settings.json": HOOKS }, true],
  ["local hooks", { ".claude/settings.local.json": HOOKS }, false],
  [
    "the user's plugin",
    { ".claude/settings.json": HOOKS, "../home/.claude/settings.json": PLUGIN },
    false,
  ],
])("a subfolder is warned of with %s", (_, files, warns) => {
  const { root, env, write } = scratchRepo();
  write(files);
  const expected = warns ? [expect.stringContaining("starts in a subfolder")] : [];
  expect(claudeCodeInstaller.warnings(root, env)).toEqual(expected);
});
