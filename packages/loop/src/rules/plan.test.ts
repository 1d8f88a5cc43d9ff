import { expect, test } from "vitest";
import { judgePlan, parsePlan } from "./plan.js";

const PLAN = [
  "- [ ] one",
  "  * [x] two",
  "3. [X] three",
  "4) [ ] four",
  "```md",
  "- [ ] code",
  "~~~",
  "- [ ] still code",
  "```",
  "<!--",
  "- [ ] comment",
  "-->",
  "- [link](x)",
  "+ [ ] five",
].join("\n");

test.each([
  PLAN,
  PLAN.replace("- [ ] one", "\x1b[31m$&\x1b[0m"),
  PLAN.replaceAll("[ ]", "[\u00a0]"),
  `\uFEFF${PLAN.replaceAll("\n", "\r\n")}`,
])("numbered boxes count, and boxes in code do not (%#)", (text) => {
  expect(parsePlan(text).map(({ text, done }) => `${text} ${done}`)).toEqual([
    "one false",
    "two true",
    "three true",
    "four false",
    "five false",
  ]);
});

test.each([
  ["ticking both", "- [x] Add a\n- [x] Add a b", 0],
  ["a note after an item", "- [x] **Add a** (in a.js)\n- [x] Add a b: done", 0],
  ["deleting the plan", "", 2],
  ["deleting an item", "- [x] Add a", 1],
  ["one box for two items", "- [x] Add a b", 1],
  ["swapping an item for an easier one", "- [x] Add a\n- [x] Nothing", 1],
  ["fencing an item off", "- [x] Add a\n```\n- [ ] Add a b\n```", 1],
])("after %s, the open items are counted", (_, text, open) => {
  expect(judgePlan(parsePlan(text), ["Add a", "Add a b"]).open).toBe(open);
});

test("an item that the agent adds is owed too", () => {
  expect(judgePlan(parsePlan("- [x] a\n- [ ] b\n- [x] c"), ["a"]).owed).toEqual(["a", "b"]);
});

test.each([
  ["- [] Write", false],
  ["- [ ]Write", false],
  ["-[ ] Write", false],
  ["- [~] Write", false],
  ["- [-] Write", false],
  ["- [WIP] Write", false],
  ["- \\[ \\] Write", false],
  ["> - [ ] Write", false],
  ["[ ] Write", false],
  ["### 2.1 [ ] Write", false],
  ["a) [ ] Write", false],
  ["- **[ ] Write", false],
  ["☐ Write", false],
  ["| Write | [ ] |", false],
  ["- [ x ] Write", true],
  ["1.[X]Write", true],
  ["- [✓] Write", true],
  ["- ✅ Write", true],
])("%s is a box", (line, done) => {
  expect(parsePlan(line)).toEqual([{ text: "Write", done }]);
});

test.each([
  "- [x](https://example.com)",
  "[x]: https://example.com",
  "[1] A note",
  "- [api] Write",
  "Tick [x] when done",
  "> ```\n> - [ ] Code\n> ```",
])("%s is none", (text) => {
  expect(parsePlan(text)).toEqual([]);
});

test.each([
  ["between tildes", "~~~\n- [ ] b\n~~~", 0],
  ["in a quoted fence", "> ```\n> - [ ] b\n> ```", 0],
  ["in a fence under a list item", "1. a\n    ```\n    - [ ] b\n    ```", 0],
  ["after a fence that follows a bullet", "- ```\n  a\n  ```\n- [ ] b", 1],
  ["after a closing fence with words", "```\n```js\n- [ ] b\n```", 1],
  ["after a quoted fence, which closes nothing", "```\n> ```\n- [ ] b\n```", 0],
  ["in a fence that is never closed", "```\n- [ ] b", 1],
  ["after a closing fence that is indented too far", "```\na\n    ```\n- [ ] b\n```js\nb\n```", 1],
  ["in a longer fence that shows a shorter one", "````\n```\n- [ ] b\n```\n````", 0],
  ["between fences that are indented too far", "    ```\n- [ ] b\n    ```", 1],
  ["after the list item that held the fence", "- a\n  ```\n- [ ] b\n  ```", 1],
  ["after a fence that ends in a no-break space", "```\n```\u00a0\n- [ ] b", 1],
  ["after code that shows the start of a comment", "```\n<!--\n```\n- [ ] b\n\n-->", 1],
  ["after a comment that holds a fence", "<!--\n```\n-->\n- [ ] b", 1],
  ["after a comment that is never closed", "<!--\n- [ ] b", 1],
])("a box %s", (_, page, boxes) => {
  expect(parsePlan(page)).toHaveLength(boxes);
});
