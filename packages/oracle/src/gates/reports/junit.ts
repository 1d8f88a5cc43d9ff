import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { withoutDuration } from "./tap.js";
import type { TestReport, TestResult } from "./test-report.js";

/** One `testcase` of a JUnit report. */
export interface TestCase extends Pick<TestResult, "name" | "status" | "retried"> {
  readonly classname: string;
  /** The names of the suites around it, the outermost first. */
  readonly suites: readonly string[];
  readonly element: XmlElement;
}

// Runners file a failure to load as a test of their own making, which goes once the file loads.
const LOAD_FAILURE = /_FailedTest|^initializationError$|^Test suite failed to run/;

/**
 * Reads JUnit XML. A document that is not well formed counts as cut off.
 *
 * @param isDeclared Tells from the text of a skip whether the test itself asked for it.
 */
export function readJUnit(
  xml: string,
  isDeclared?: (text: string) => boolean,
): Partial<TestReport> {
  const cases = testCasesIn(xml);
  if (cases === undefined) return { formats: ["junit"], cutOff: ["a JUnit report"] };
  const tests: TestResult[] = [];
  const unloaded: string[] = [];
  for (const { name, classname, suites, status, retried, element } of lastAttempts(cases)) {
    const file = classname || (suites.at(-1) ?? "");
    if (child(element, "error")?.attributes.message === "collection failure") unloaded.push(name);
    else if (status === "failed" && [name, file].some(isLoadFailure)) unloaded.push("");
    else {
      const skip = child(element, "skipped");
      const declared =
        skip && isDeclared ? isDeclared(skip.text) : isSkippedInOwnFile(element, file);
      tests.push({
        file,
        name: withoutDuration(name),
        status,
        declared,
        ...(retried && { retried }),
      });
    }
  }
  return { formats: ["junit"], tests, unloaded };
}

/** The test cases of a JUnit report, or nothing if it is not well formed. */
export function testCasesIn(xml: string): TestCase[] | undefined {
  try {
    const { root } = parseXml(withoutControls(xml).trimStart());
    return root === null ? [] : testCases(root, []);
  } catch {
    return undefined;
  }
}

/** Runners copy what a test printed into their reports, raw or as references, though XML forbids both. */
function withoutControls(xml: string): string {
  return xml
    .replace(/&#(x[\da-f]+|\d+);/gi, (reference, digits: string) => {
      const code = Number(`0${digits}`);
      // Some write a character beyond U+FFFF as two references, which join up again here.
      const isForbidden =
        code < 0x10000 && /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/u.test(String.fromCharCode(code));
      return isForbidden && ![9, 10, 13].includes(code) ? String.fromCharCode(code) : reference;
    })
    .replace(/(?![\t\n\r])\p{Cc}(?:\[[\d;]*m)?|[\p{Cs}\uFFFE\uFFFF]/gu, "");
}

/** pytest names no two tests alike, and writes each attempt that it reruns as if it had passed. */
function lastAttempts(cases: readonly TestCase[]): TestCase[] {
  const kept = new Map<string | TestCase, TestCase>();
  for (const each of cases) {
    const key = each.suites[0] === "pytest" ? `${each.classname}::${each.name}` : each;
    const before = kept.get(key);
    if (before?.status !== "failed") kept.set(key, before ? { ...each, retried: true } : each);
  }
  return [...kept.values()];
}

/** pytest gives the place that a skip came from. No other writer is known to. */
function isSkippedInOwnFile(test: XmlElement, classname: string): boolean {
  const module = /(\w+)\.py:\d+: /.exec(child(test, "skipped")?.text ?? "")?.[1];
  return module !== undefined && classname.split(".").includes(module);
}

function isLoadFailure(name: string): boolean {
  return LOAD_FAILURE.test(name);
}

function testCases(element: XmlElement, suites: readonly string[]): TestCase[] {
  const { name, classname = "" } = element.attributes;
  if (element.name === "testcase") {
    const retried = ["flakyFailure", "flakyError"].some((kind) => child(element, kind));
    return [{ name: name ?? "", classname, suites, status: statusOf(element), retried, element }];
  }
  const inner = element.name === "testsuite" && name !== undefined ? [...suites, name] : suites;
  return element.children.flatMap((node) =>
    node instanceof XmlElement ? testCases(node, inner) : [],
  );
}

function statusOf(test: XmlElement): TestResult["status"] {
  if (child(test, "failure") || child(test, "error")) return "failed";
  const disabled = /^(notrun|disabled|skipped)$/.test(test.attributes.status ?? "");
  return disabled || child(test, "skipped") ? "skipped" : "passed";
}

function child(parent: XmlElement, name: string): XmlElement | undefined {
  return parent.children.find((node): node is XmlElement => {
    return node instanceof XmlElement && node.name === name;
  });
}
