import { expect, test } from "vitest";
import { isExcused, judgeRun } from "./judge.js";
import { mergeReports } from "./reports/test-report.js";

const seen = (...tests) => ({
  run: { ok: true, ending: { kind: "exited", code: 0 } },
  report: mergeReports([
    {
      formats: ["unittest"],
      tests: [{ name: "other", status: "passed" }, ...tests].map((each) => ({
        ...{ file: "tests/a.py", name: "it" },
        ...each,
      })),
    },
  ]),
  tampered: [],
  dependencies: { kind: "none", digest: "" },
});
const own = { declared: true };
const bySource = { declared: false, skippedIn: ["calc.py"] };
const byHelper = { declared: false, skippedIn: ["tests/util.py"] };
const parts = (status, ran, skipped, by = own) => ({ status, subtests: { ran, skipped }, ...by });
const skip = (by) => ({ status: "skipped", ...by });

test.each([
  ["the source skips one subtest", parts("failed", 2, 0), parts("passed", 1, 1, bySource), true],
  ["a subtest that ran skips itself", parts("failed", 2, 0), parts("passed", 1, 1), true],
  ["one more subtest is skipped", parts("passed", 2, 1), parts("passed", 1, 2), true],
  ["the source skips a new test's subtest", undefined, parts("passed", 1, 1, bySource), true],
  [
    "the source skips after the subtests",
    parts("failed", 1, 1),
    parts("skipped", 1, 1, bySource),
    true,
  ],
  ["the source skips a new test", undefined, skip(bySource), true],
  ["the source skips a test that --bail left out", { status: "missing" }, skip(bySource), true],
  ["a test that failed skips itself", { status: "failed" }, skip(own), true],
  [
    "the same subtest is skipped",
    parts("failed", 1, 1, bySource),
    parts("passed", 1, 1, bySource),
    false,
  ],
  ["a mended test reaches a skip of its own", { status: "failed" }, parts("passed", 2, 1), false],
  ["a mended test has only the skips it had", parts("failed", 1, 1), parts("skipped", 0, 1), false],
  ["a frozen helper skips a new test", undefined, skip(byHelper), false],
  ["a test that --bail left out skips itself", { status: "missing" }, skip(own), false],
])("%s", (_, before, now, isRefused) => {
  const baseline = before ? seen(before) : seen();
  expect(judgeRun(seen(now), baseline, [], (path) => path.startsWith("tests/"))).toEqual(
    isRefused ? [{ kind: "skipped", message: "newly skipped", names: ["tests/a.py::it"] }] : [],
  );
});

test.each([
  ["tests.test_a.Calc.test_add", "tests/test_a.py::Calc::test_add", true],
  ["test_a.Calc::test_add", "tests/test_a.py::Calc::test_add", true],
  ["tests.test_a.Calc", "tests/test_a.py::Calc::test_add", true],
  ["tests.test_a.Calc.test_add", "tests/test_a.py::Calc::test_adds", false],
  ["calc.add", "src/calc.py::calc.add", true],
  ["calc.add", "src/calc.py::calc.sub", false],
  ["waits (100ms)", "waits", true],
  ["waits (100ms)", "a.js::waits (100ms)", true],
  ["waits (100ms)", "a.js::waits (200ms)", false],
])("the entry %s excuses %s: %s", (entry, id, expected) => {
  expect(isExcused([entry], id)).toBe(expected);
});
