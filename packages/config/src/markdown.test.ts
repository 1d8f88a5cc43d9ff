import { expect, test } from "vitest";
import { proseLines } from "./markdown.js";

test.each([
  ["between tildes", "~~~\n- Never push\n~~~", 0],
  ["in a quoted fence", "> ```\n> - Never push\n> ```", 0],
  ["in a fence under a list item", "1. a\n    ```\n    - Never push\n    ```", 0],
  ["after a fence that follows a bullet", "- ```\n  a\n  ```\n- Never push", 1],
  ["after a closing fence with words", "```\n```js\n- Never push\n```", 1],
  ["after a quoted fence, which closes nothing", "```\n> ```\n- Never push\n```", 0],
  ["in a fence that is never closed", "```\n- Never push", 1],
  [
    "after a closing fence that is indented too far",
    "```\na\n    ```\n- Never push\n```js\nb\n```",
    1,
  ],
  ["in a longer fence that shows a shorter one", "````\n```\n- Never push\n```\n````", 0],
  ["between fences that are indented too far", "    ```\n- Never push\n    ```", 1],
  ["after the list item that held the fence", "- a\n  ```\n- Never push\n  ```", 1],
  ["after a fence that ends in a no-break space", "```\n```\u00a0\n- Never push", 1],
  ["after code that shows the start of a comment", "```\n<!--\n```\n- Never push\n\n-->", 1],
  ["after a comment that holds a fence", "<!--\n```\n-->\n- Never push", 1],
  ["after a comment that is never closed", "<!--\n- Never push", 1],
])("a rule %s", (_, page, rules) => {
  expect(proseLines(page).filter(({ text }) => text.includes("Never push"))).toHaveLength(rules);
});

test("a rule that was pasted with colour codes or a NUL reads as it looks", () => {
  expect(proseLines("\x1b[31m- Never push\x1b[0m\0").map(({ text }) => text)).toEqual([
    "- Never push",
  ]);
});
