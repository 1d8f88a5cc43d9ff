import { expect, test } from "vitest";
import { listSome } from "./index.js";

test.each([
  [[], []],
  [
    ["a", "b"],
    ["a", "b"],
  ],
  [
    ["a", "b", "c"],
    ["a", "and 2 more"],
  ],
])("%j cut to one is %j", (items, shown) => {
  expect(listSome(items, 1)).toEqual(shown);
});
