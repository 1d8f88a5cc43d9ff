import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pawl, scratchRepo } from "@pawl/testkit";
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

test("the README shows what `npm start` prints", () => {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", "tsx", "scripts/demo.ts"],
    {
      cwd: new URL("../..", import.meta.url),
      encoding: "utf8",
    },
  );
  const printed = (stderr + stdout).replace(/ \((so far .*|[\d.]+ s)\)/g, "").split("\n");
  const shown = /```text\n(.*?)\n```/s.exec(page("README.md"))?.[1].split("\n") ?? [];
  let at = 0;
  const found = shown.filter((line) => {
    at = printed.indexOf(line, at);
    return at !== -1;
  });
  expect([status, shown.length > 10, found]).toEqual([0, true, shown]);
});
