import { expect, test } from "vitest";
import { toToolCall } from "./index.js";

test.each([
  [{}, ".", { exclude: [] }],
  [{ path: " tests " }, "tests", { exclude: [] }],
  [{ path: "~/a" }, "/home/dev/a", { exclude: [] }],
  [{ path: "~a" }, "~a", { exclude: [] }],
  [{ glob: "*.a,*.b *.{c,d} !e" }, ".", { include: ["*.a", "*.b", "*.{c,d}"], exclude: ["e"] }],
  [{ glob: "!*.a *.a" }, ".", { include: ["*.a"], exclude: [] }],
])("a search with %j reads %j", (input, path, filter) => {
  const { reads } = toToolCall("Grep", input, "/repo", { HOME: "/home/dev" });
  expect(reads).toEqual([{ path, tree: true, filter }]);
});
