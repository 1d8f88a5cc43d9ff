import { cpSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { bash, claudePayload, scratchDir, scratchRepo } from "@pawl/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { ROOT, readManifest } from "../../scripts/workspace.js";
import { expectDemoOutput } from "../embed/demo-output.js";
import { installInto, npm } from "./npm.js";

/** Sets a repository up with the `pawl` in `bin`, and uses each part that loads something of its own. */
function expectGuards(bin) {
  const repo = scratchRepo({ "tests/a.test.js": "" });
  const env = { PATH: `${bin}:${repo.env.PATH}`, CLAUDE_PROJECT_DIR: repo.root };
  const setUp = bash(repo, "pawl init --yes && pawl doctor && pawl todo add x", { env });
  expect(setUp.exitCode, setUp.stdout + setUp.stderr).toBe(0);

  const { command } = JSON.parse(repo.read(".claude/settings.local.json")).hooks.PreToolUse[0]
    .hooks[0];
  const rule = (line) => {
    const input = JSON.stringify(
      claudePayload(repo, "PreToolUse", { tool_name: "Bash", tool_input: { command: line } }),
    );
    return /Rule: (.+)/.exec(bash(repo, command, { env, input }).stderr)?.[1];
  };
  const lines = [
    "rm tests/a.test.js",
    "psql -c 'select 1'",
    "psql -c 'drop table a'",
    `rm -r ${dirname(bin)}`,
  ];
  expect(lines.map(rule)).toEqual([
    "protected-path",
    undefined,
    "connector-scope",
    "self-protection",
  ]);
}

test("the CLI's tarball guards a repository", async () => {
  const dir = await installInto(scratchDir(), "pawl");
  expectGuards(join(dir, "node_modules/.bin"));
});

test("so does a global install from a git URL", async () => {
  const prefix = scratchDir();
  await npm(prefix, "install", "--global", "--prefix", prefix, `git+file://${ROOT}`);
  expectGuards(join(prefix, "bin"));
});

test("@pawl/shell installs alone, and brings no other guard's dependencies", async () => {
  const dir = await installInto(scratchDir(), "@pawl/shell");
  const script = `import { classifyShell } from "@pawl/shell"; console.log(classifyShell("rm a", { cwd: "/r" }).deletes[0].path)`;
  expect((await execa("node", ["--input-type=module", "-e", script], { cwd: dir })).stdout).toBe(
    "/r/a",
  );
  expect(readdirSync(join(dir, "node_modules/@pawl"))).toEqual(["core", "shell", "text"]);
  expect(readdirSync(join(dir, "node_modules")).join()).not.toMatch(
    /sql|pg|zod|execa|anthropic|openai/,
  );
});

test("@pawl/guard runs the AI SDK example, and brings no database or vendor", async () => {
  const example = "examples/embed-ai-sdk";
  const dir = scratchDir();
  cpSync(join(ROOT, example), dir, {
    recursive: true,
    filter: (path) => !path.endsWith("node_modules"),
  });
  const { dependencies, devDependencies } = readManifest(example);
  const others = Object.entries({ ...dependencies, ...devDependencies }).flatMap(([name, range]) =>
    range.startsWith("workspace:") ? [] : `${name}@${range}`,
  );
  await installInto(dir, "@pawl/guard", others);

  const env = { HOME: scratchDir() };
  expectDemoOutput((await execa("tsx", ["demo.ts"], { cwd: dir, preferLocal: true, env })).stdout);
  expect(readdirSync(join(dir, "node_modules")).join()).not.toMatch(/sql|pg|anthropic|openai/);
});
