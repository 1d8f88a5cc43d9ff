import { expect, test } from "vitest";
import { table } from "./index.js";

test.each([
  [
    "columns fit their widest cell",
    [
      ["id", "title"],
      ["1234", "a"],
    ],
    {},
    ["id    title", "1234  a"],
  ],
  [
    "a wide character takes two places",
    [
      ["日本", "a"],
      ["abc", "b"],
    ],
    {},
    ["日本  a", "abc   b"],
  ],
  [
    "a colour takes none",
    [
      ["\x1b[1ma\x1b[22m", "b"],
      ["cd", "e"],
    ],
    {},
    ["\x1b[1ma\x1b[22m   b", "cd  e"],
  ],
  ["lines stay in their column", [["a", "b\nc"]], { indent: 1 }, [" a  b", "    c"]],
  ["a least width holds", [["a", "b"]], { widths: [4], gap: 1 }, ["a    b"]],
  ["a last cell widens no column", [["a long line"], ["a", "b"]], {}, ["a long line", "a  b"]],
  ["no line ends in spaces", [["a", ""], []], {}, ["a", ""]],
])("%s", (_, rows, layout, lines) => {
  expect(table(rows, layout)).toEqual(lines);
});
