import { describe, expect, test } from "vitest";
import { readJUnit } from "./junit.js";
import { readRecords } from "./records.js";
import { readTap } from "./tap.js";

const brief = ({ tests = [] }) =>
  tests.map(({ file, name, status }) => `${file}|${name}|${status}`);
const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

describe("JUnit XML", () => {
  const xml = `<?xml version="1.0"?>
<testsuites><testsuite name="outer"><testsuite name="inner">
  <testcase name="a &amp; b"/>
  <testcase classname="C" name="b"><failure>\u001b[31mno</failure></testcase>
  <testcase name="c"><error/></testcase>
  <testcase name="d"><skipped/></testcase>
  <testcase name="e" status="notrun"/>
</testsuite></testsuite></testsuites>`;
  const expected = [
    "inner|a & b|passed",
    "C|b|failed",
    "inner|c|failed",
    "inner|d|skipped",
    "inner|e|skipped",
  ];

  test.each([xml, saved(xml)])("gives each test's result", (text) => {
    expect(brief(readJUnit(text))).toEqual(expected);
  });

  test("is cut off when it does not close", () => {
    expect(readJUnit(xml.slice(0, -20)).cutOff).toEqual(["a JUnit report"]);
  });

  test.each([
    ["&#27;[32mfine&#x1B;[0m", "fine"],
    ["\u001b[1;31mred", "red"],
    ["a&#0;&#8;&#xFFFE;&#55357;\uFFFF", "a"],
    ["&#55357;&#56832; &#x1F600;", "😀 😀"],
    ["a&#10;b &amp;#27; &#60;", "a\nb &#27; <"],
  ])("reads %j, which XML may forbid", (text, name) => {
    const report = `<testsuite name="s"><testcase name="${text}"><system-out>${text}</system-out></testcase></testsuite>`;
    expect(brief(readJUnit(report))).toEqual([`s|${name}|passed`]);
  });

  test.each([
    ["s", '<testcase name="a"><flakyFailure/></testcase>', ["retried"]],
    ["s", '<testcase name="a"><failure/><rerunFailure/></testcase>', ["failed"]],
    ["s", '<testcase name="a"><failure/></testcase><testcase name="a"/>', ["failed", "passed"]],
    ["pytest", '<testcase name="a"/><testcase name="a"/>', ["retried"]],
    ["pytest", '<testcase name="a"/><testcase name="a"><failure/></testcase>', ["failed"]],
  ])("reads reruns in the suite %s: %s", (suite, cases, expected) => {
    const { tests } = readJUnit(`<testsuite name="${suite}">${cases}</testsuite>`);
    const told = ({ status, retried }) => (status === "passed" && retried ? "retried" : status);
    expect(tests.map(told)).toEqual(expected);
  });

  test("a runner's stand-in for a file that could not load is no test", () => {
    const text =
      '<testsuite><testcase classname="unittest.loader._FailedTest" name="test_a"><error/></testcase></testsuite>';
    expect(readJUnit(text)).toMatchObject({ tests: [], unloaded: [""] });
  });
});

describe("TAP", () => {
  const tap = `TAP version 14
    ok 1 - inner
    1..1
ok 1 - outer # time=3ms
not ok 2 issue \\#4
  ---
  output: |
    ok 9 - quoted
  ...
ok 3 - later # SKIP no disk
not ok 4 # TODO
1..4
`;

  test.each([tap, saved(tap)])("gives each test's result", (text) => {
    expect(brief(readTap(text))).toEqual([
      "|inner|passed",
      "|outer|passed",
      "|issue \\#4|failed",
      "|later|skipped",
      "|#4|skipped",
    ]);
    expect(readTap(text).cutOff).toEqual([]);
  });

  test.each(["TAP version 13\nok 1\n", "1..2\nok 1\n", "1..1\nok 1\nBail out!\n"])(
    "%j is cut off",
    (text) => {
      expect(readTap(text).cutOff).toEqual(["a TAP stream"]);
    },
  );

  test.each(["# time=1.2ms", "(12ms)", "(0.01 s)", "[3.5ms]", "in 12ms", "in 0sec", "# 4 ms"])(
    "a name does not hold %s",
    (time) => {
      expect(brief(readTap(`1..1\nok 1 waits 5ms ${time}\n`))).toEqual(["|waits 5ms|passed"]);
    },
  );

  test("a program that prints ok is not speaking TAP", () => {
    expect(readTap("ok\nok  example.com/pkg 0.1s\n")).toEqual({});
  });

  test("a pass of a whole file is no test", () => {
    expect(readTap("1..1\nok 1 - test/a.js\n").tests).toEqual([]);
  });
});

test("a probe's records are cut off without their last line", () => {
  const text =
    '{"is":"start","runner":"jest"}\n{"is":"test","file":"f","name":"a","status":"passed"}\n{"is":"e';
  expect(brief(readRecords(text))).toEqual(["f|a|passed"]);
  expect(readRecords(text).cutOff).toEqual(["the report of jest"]);
});
