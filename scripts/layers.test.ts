import { expect, test } from "vitest";
import { layerProblem } from "./layers.js";

test.each([
  ["@pawl/shell", "@pawl/core", undefined],
  ["@pawl/shell", "../package.json", undefined],
  ["@pawl/shell", "@pawl/guard", "it does not point down the table"],
  ["@pawl/guard", "@pawl/ledger", "it does not point down the table"],
  ["@pawl/shell", "../../git/src/index.js", "it reaches out of its package"],
  ["@pawl/core", "node:fs", "core does no I/O"],
  ["@pawl/loop", "@pawl/guard/testing", undefined],
  ["@pawl/guard", "@pawl/runtime", "it does not point down the table"],
  ["@pawl/new", "zod", "its package is not in the table"],
])("%s importing %s", (from, specifier, problem) => {
  expect(layerProblem({ from, file: "src/a.ts", specifier })).toBe(problem);
});
