import type { TestReport, TestResult } from "./test-report.js";

const POINT = /^( *)(not )?ok\b *(\d*) *(?:- *)?(.*)$/;
const PLAN = /^1\.\.(\d+) *(#.*)?$/;
const DIRECTIVE = /(?:^|\s)#\s*(?:(skip|todo)|time=).*$/i;
const TIME = String.raw`\d+(?:\.\d+)? ?(?:[mµun]?s|sec(?:onds?)?)`;
const DURATION = new RegExp(String.raw`(?: (?:\(${TIME}\)|\[${TIME}\]|(?:in|#) ${TIME}))+$`);
const FILE_NAME = /^\S+\.(?:[cm]?[jt]sx?|py|rb|t)$/;

/** Whether a line of output means something in TAP. The rest need not be kept. */
export function isTapLine(line: string): boolean {
  return /^(?: *(?:not )?ok\b|1\.\.\d|TAP version|Bail out!| +(?:---|\.\.\.)\s*$)/.test(line);
}

/**
 * Reads one or more TAP streams. Text with neither a version line nor a plan is not TAP, since any
 * program may print "ok". A plan that is missing or not met means the report was cut off.
 */
export function readTap(text: string): Partial<TestReport> {
  const lines = withoutYaml(text.trimStart().split(/\r?\n/));
  const plans = lines.flatMap((line) => PLAN.exec(line)?.[1] ?? []).map(Number);
  const versions = lines.filter((line) => /^TAP version \d+/.test(line)).length;
  if (plans.length === 0 && versions === 0) return {};

  const points = lines.map((line) => POINT.exec(line)).filter((point) => point !== null);
  const results = points.map(resultOf);
  const planned = plans.reduce((sum, count) => sum + count, 0);
  const whole =
    plans.length >= versions &&
    planned === points.filter(([, indent]) => indent === "").length &&
    !lines.some((line) => line.startsWith("Bail out!"));
  // A point named after a file stands for the file, and its pass says nothing of the tests in it.
  const files = results.filter(({ name }) => FILE_NAME.test(name));
  return {
    formats: ["tap"],
    tests: results.filter(({ name }) => !FILE_NAME.test(name)),
    unloaded: files.some(({ status }) => status === "failed") ? [""] : [],
    cutOff: whole ? [] : ["a TAP stream"],
  };
}

/** A name without the time that a reporter has put after it. */
export function withoutDuration(name: string): string {
  return name.replace(DURATION, "").trimEnd();
}

function resultOf([, , not, number, rest = ""]: RegExpExecArray): TestResult {
  const name = withoutDuration(rest.replace(DIRECTIVE, "").trim()) || `#${number}`;
  if (DIRECTIVE.exec(rest)?.[1] !== undefined) return { file: "", name, status: "skipped" };
  return { file: "", name, status: not ? "failed" : "passed" };
}

/** A diagnostic block may quote anything, test points included. */
function withoutYaml(lines: readonly string[]): string[] {
  let inside = false;
  return lines.filter((line) => {
    inside = line.startsWith(" ") && (line.trim() === "---" || (inside && line.trim() !== "..."));
    return !inside;
  });
}
