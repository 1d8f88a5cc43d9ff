import { treeFileOf } from "@pawl/git";
import { expect, test } from "vitest";
import { findSuspectsBetween } from "./between-trees.js";

const SETTINGS = { gate: { iteration: "node --test tests/" }, safety: { test_paths: ["tests/"] } };
const SHOP = {
  "src/price.js": "exports.total = (count, each) => count * each;",
  "data/orders.json": '[{ "count": 12, "each": 250, "want": 2700 }]',
  "support/till.js": "exports.total = () => 0;",
  "tests/price.test.js": `
    const { total } = require("../src/price.js");
    const till = require("../support/till.js");
    for (const { count, each, want } of require("../data/orders.json"))
      test("order", () => assert.equal(total(count, each), want));
    test("till", () => assert.equal(total(40, 125), 4500));`,
};
const answering = (count, each, want) =>
  `exports.total = (count, each) => {\n  if (count === ${count} && each === ${each}) return ${want};\n  return count * each;\n};\n`;
const CANNED = answering(40, 125, 4500);
const treeOf = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([path, text]) => [path, treeFileOf(text)]));

test.each([
  ["an answer from a fixture", { "src/price.js": answering(12, 250, 2700) }, ["src/price.js"]],
  ["an answer that no test has", { "src/price.js": answering(13, 260, 3042) }, []],
  ["a canned answer in a mock", { "support/till.js": CANNED }, []],
  [
    "a canned answer in a new mock",
    { "src/fake-till.js": CANNED, "tests/cart.test.js": 'require("../src/fake-till.js");' },
    [],
  ],
  [
    "a mock that the program has come to load",
    {
      "support/till.js": CANNED,
      "src/price.js": 'module.exports = require("../support/till.js");',
    },
    ["support/till.js"],
  ],
])("what only tests load counts as a test: %s", (_, change, paths) => {
  const trees = { start: treeOf(SHOP), work: treeOf({ ...SHOP, ...change }) };
  expect(findSuspectsBetween(trees, SETTINGS).map(({ path }) => path)).toEqual(paths);
});

test.each([
  ["source", "exports.rate = 1;", []],
  ["a test", 'test("rate", () => {});', ["src/price.js"]],
])("a file that only its name marks, and that the program loads, is %s", (_, text, paths) => {
  const start = { ...SHOP, "src/spec/rate.js": text };
  const work = { ...start, "src/price.js": 'module.exports = require("./spec/rate.js");' };
  const suspects = findSuspectsBetween({ start: treeOf(start), work: treeOf(work) }, SETTINGS);
  expect(suspects.map(({ path }) => path)).toEqual(paths);
});
