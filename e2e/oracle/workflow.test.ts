import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { WORKFLOWS } from "../../packages/setup/src/loop/templates.js";
import { ROOT } from "../../scripts/workspace.js";

const files = globSync("{examples/github-actions,.github/workflows}/*.yml", { cwd: ROOT });
const workflows = [
  [WORKFLOWS.github[0], WORKFLOWS.github[1]({ install: "pip install 'a: b'", key: "A_KEY" })],
  ...files.map((file) => [file, readFileSync(`${ROOT}/${file}`, "utf8")]),
];

test.for(workflows)("%s passes actionlint", ([, input], { skip }) => {
  const { error, status, stdout } = spawnSync("actionlint", ["-"], {
    cwd: ROOT,
    encoding: "utf8",
    input,
  });
  skip(error !== undefined, "actionlint is not installed");
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
