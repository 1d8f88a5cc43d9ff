import { expect, test } from "vitest";
import { parseChecklist } from "./checklist.js";

const open = (markdown) =>
  parseChecklist(markdown).flatMap(({ title, body, done }) => (done ? [] : [[title, body]]));

// biome-ignore format: a table
test.for([
  ["boxes in order", "# Plan\n- [ ] b\n- [x] no\n1. [ ] a\nProse.", [["b", ""], ["a", ""]]],
  ["an indented body", "- [ ] a\n  one\n\n    two\n\n- [ ] b\n\tthree", [["a", "one\n\n  two"], ["b", "three"]]],
  ["Windows' line ends", "\uFEFF- [ ] a\r\n  one\r\n- [ ] b\r\n", [["a", "one"], ["b", ""]]],
  ["steps of an open task", "- [ ] a\n  - [ ] one\n  - [x] two", [["a", "- [ ] one\n- [x] two"]]],
  ["an open box under a ticked one", "- [x] a\n  note\n  - [ ] b\n    one", [["b", "one"]]],
  ["a stray space", "- [ ] a\n - [ ] b", [["a", ""], ["b", ""]]],
  ["a quotation", "> - [ ] a\n>   one\n> - [ ] b\n\n- [ ] c\n> aside", [["a", "one"], ["b", ""], ["c", ""]]],
  ["code", "```\n- [ ] no\n```\n- [ ] a\n  ```\n  <!-- kept -->\n  ```", [["a", "```\n<!-- kept -->\n```"]]],
  ["comments", "<!--\n- [ ] no\n-->\n- [ ] a <!-- run `x` -->\n  one<!--\n  ```\n  y\n  ```\n  -->", [["a", "one"]]],
  ["a comment in a code span", "- [ ] Parse `<!--` too", [["Parse `<!--` too", ""]]],
  ["invisible characters", "- [ ] a\u200b\u202e\x1b[8m\u{e0041}\n  o\u200bne", [["a", "one"]]],
  ["a table", "| [ ] | a |\n| [x] | b |", [["a", ""]]],
] as const)("%s", ([, markdown, expected]) => {
  expect(open(markdown)).toEqual(expected);
});

test("a comment that would hide the rest is refused", () => {
  expect(() => open("- [ ] a\n<!-- b\n- [ ] c")).toThrow("Line 2 opens a comment");
});
