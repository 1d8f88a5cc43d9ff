import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { SLOW, suiteOf } from "./suites.js";
import { ROOT } from "./workspace.js";

const UNIT = "packages/a/src/a.test.ts";
const importOf = (name) => `import { a } from "${name}";\n`;

test.each([
  ["unit", UNIT, importOf("./index.js"), [importOf("node:child_process")]],
  ["integration", UNIT, importOf("@pawl/testkit"), []],
  ["integration", UNIT, importOf("./fixtures.js"), [importOf("@pawl/testkit")]],
  ["integration", UNIT, importOf("@pawl/guard/testing"), []],
  ["integration", UNIT, importOf("execa"), []],
  ["integration", "e2e/a/a.test.ts", "", []],
  ["mocks", UNIT, '  vi.doMock("a");', []],
])("%s: %s with %j", (suite, file, text, helpers) => {
  expect(suiteOf(file, text, helpers)).toBe(suite);
});

test("every slow test is where the list says", () => {
  expect(SLOW.filter((pattern) => globSync(pattern, { cwd: ROOT }).length === 0)).toEqual([]);
});
