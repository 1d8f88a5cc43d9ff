import { defineConfig } from "@pawl/config";
import { expect, test } from "vitest";
import { withOverrides } from "./overrides.js";

const config = defineConfig({
  goal: "a",
  gate: { require_proof: false },
  review: { command: "lint" },
});

test("with no override, the config stays", () => {
  expect(withOverrides(config, {}, "/here")).toEqual(config);
});

test.each([
  [
    { goal: "b", maxIter: 3 },
    { goal: "b", stops: { max_iter: 3 } },
  ],
  [{ proof: true }, { gate: { require_proof: false } }],
  [{ review: false }, { review: { enabled: false, command: undefined } }],
  [{ openPr: true }, { remote: { enabled: true, open_pr: true } }],
  [{ skills: "skills" }, { skills: { dir: "/here/skills" } }],
])("%j gives %j", (overrides, expected) => {
  expect(withOverrides(config, overrides, "/here")).toMatchObject(expected);
});
