import { readFileSync } from "node:fs";
import { hook, pawl, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";

const page = (path: string): string =>
  readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("`pawl init` prints what the manual shows", () => {
  const source = 'require("node:test")("adds", () => {});';
  const tests = Object.fromEntries([1, 2, 3, 4].map((each) => [`test/${each}.js`, source]));
  const manifest = '{"scripts":{"test":"node --test"}}';
  const { stdout } = pawl(scratchRepo({ ...tests, "package.json": manifest, ".env": "" }), [
    "init",
  ]);
  const printed = stdout.replace(/[\d.]+ s\)/, "0.5 s)");
  expect(page("docs/claude-code.md")).toContain(`$ pawl init\n${printed}\`\`\``);
});

test("the README's denial is a real one", () => {
  const config = '[safety]\nprotected_paths = ["tests/"]\n';
  const repo = scratchRepo({ "pawl.toml": config, "tests/add.test.js": "" });
  const tool_input = { command: "sed -i s/2/0/ tests/add.test.js" };
  const { stderr } = hook(repo, "PreToolUse", { tool_name: "Bash", tool_input });
  expect(page("README.md")).toContain(`\`\`\`text\n${stderr}\`\`\``);
});
