import { expect, test } from "vitest";
import { pathSet } from "../path-set.js";
import { factsOf } from "./facts.fixture.js";
import { guardInstructions } from "./instructions.js";

// Comments are found by the policy itself, and not by the detectors.
const detectors = { findHidden: () => [], findSecrets: () => [] };

function verdictOn(after, before = "") {
  const policy = guardInstructions(pathSet(["AGENTS.md"]), detectors, () => ({ before, after }));
  return policy(factsOf(["AGENTS.md"])).kind;
}

test.each([
  ["in prose", "a <!-- b -->", "deny"],
  ["in a code span", "a `<!-- b -->`", "pass"],
  ["between backticks", "```\n<!-- a -->\n```", "pass"],
  ["between tildes", "~~~\n<!-- a -->\n~~~", "pass"],
  ["in a quoted fence", "> ```\n> <!-- a -->\n> ```", "pass"],
  ["in a fence under a list item", "1. a\n    ```\n    <!-- b -->\n    ```", "pass"],
  ["in a fence that follows a bullet", "- ```\n  <!-- a -->\n  ```", "pass"],
  ["after a closing fence with words", "```\n```js\n<!-- a -->\n```", "deny"],
  ["after the fence that does close it", "```\n```js\n```\n<!-- a -->\n```", "deny"],
  ["after a quoted fence, which closes nothing", "```\n> ```\n<!-- a -->\n```", "pass"],
  ["in a fence that is never closed", "```\n<!-- a -->", "deny"],
  ["between fences that are indented too far", "    ```\n<!-- a -->\n    ```", "deny"],
  ["after the list item that held the fence", "- a\n  ```\n<!-- b -->\n  ```", "deny"],
  ["between fences inside HTML", "<div>\n```\n<!-- a -->\n```", "deny"],
  ["between backticks that tildes hold", "~~~\n```\n~~~\n<!-- a -->\n```", "deny"],
  ["on the line of a fence", "``` <!-- a -->\n```", "deny"],
])("a comment %s", (_, page, verdict) => {
  expect(verdictOn(page)).toBe(verdict);
});

test("a change to fenced code is hidden if a comment that was there holds the fence", () => {
  const page = (code) => `<div><!--\n\n~~~\n--> ${code}\n~~~\n`;
  expect(verdictOn(page("a"), page("a"))).toBe("pass");
  expect(verdictOn(page("b"), page("a"))).toBe("deny");
});
