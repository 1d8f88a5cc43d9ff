import { expect, test } from "vitest";
import { FIX, run, scripted, task } from "../fixtures/task.js";

test.each([
  ["both are there", (_) => {}, []],
  [
    "no gate is set, so that Pawl finds one",
    (repo) => repo.write({ "pawl.toml": repo.read("pawl.toml").replace(/^acceptance.*/m, "") }),
    [],
  ],
  [
    "the gate has none to run",
    (repo) => repo.git("rm", "-q", "tests/holdout/run"),
    ["The acceptance gate names `tests/holdout`, which holds no file."],
  ],
])("what a run says of held-out files and their gate when %s", async (_, change, notices) => {
  const repo = task("[stops]\nmax_iter = 1");
  change(repo);
  repo.git("commit", "-qam", "Set up", "--allow-empty");
  const { events } = await run(repo, scripted(FIX));
  expect(events.filter(({ type }) => type === "notice").map(({ text }) => text)).toEqual(notices);
});
