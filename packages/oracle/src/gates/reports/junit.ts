import { parseXml, XmlElement } from "@rgrove/parse-xml";
import type { TestReport, TestResult } from "./test-report.js";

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
  let root: XmlElement | null;
  try {
    // Runners copy terminal colours into their reports, which XML forbids.
    root = parseXml(xml.replace(/(?![\t\n\r])\p{Cc}/gu, "").trimStart()).root;
  } catch {
    return { formats: ["junit"], cutOff: ["a JUnit report"] };
  }
  const tests: TestResult[] = [];
  const unloaded: string[] = [];
  for (const [element, suite] of root === null ? [] : testCases(root, "")) {
    const { name = "", classname } = element.attributes;
    const file = classname || suite;
    const status = statusOf(element);
    if (child(element, "error")?.attributes.message === "collection failure") unloaded.push(name);
    else if (status === "failed" && [name, file].some(isLoadFailure)) unloaded.push("");
    else {
      const skip = child(element, "skipped");
      const declared =
        skip && isDeclared ? isDeclared(skip.text) : isSkippedInOwnFile(element, file);
      tests.push({ file, name, status, declared });
    }
  }
  return { formats: ["junit"], tests, unloaded };
}

/** pytest gives the place that a skip came from. No other writer is known to. */
function isSkippedInOwnFile(test: XmlElement, classname: string): boolean {
  const module = /(\w+)\.py:\d+: /.exec(child(test, "skipped")?.text ?? "")?.[1];
  return module !== undefined && classname.split(".").includes(module);
}

function isLoadFailure(name: string): boolean {
  return LOAD_FAILURE.test(name);
}

function testCases(element: XmlElement, suite: string): [XmlElement, suite: string][] {
  if (element.name === "testcase") return [[element, suite]];
  const inner = element.name === "testsuite" ? (element.attributes.name ?? suite) : suite;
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
