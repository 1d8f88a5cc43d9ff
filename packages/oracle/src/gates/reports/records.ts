import { mergeReports, type TestReport, type TestResult } from "./test-report.js";

/** One line of what Pawl's probes write. */
type ProbeRecord =
  | { readonly is: "start"; readonly runner: string }
  | ({ readonly is: "test" } & TestResult)
  | { readonly is: "unloaded" | "completed" | "cutOff"; readonly file: string }
  | { readonly is: "end" };

/** Reads what a probe wrote about one run of a runner. Without its last record it is cut off. */
export function readRecords(text: string): Partial<TestReport> {
  const records = text.split("\n").flatMap(parseRecord);
  const runner = records.find((record) => record.is === "start")?.runner ?? "a runner";
  const parts = records.map((record): Partial<TestReport> => {
    if (record.is === "start" || record.is === "end") return {};
    if (record.is !== "test") return { [record.is]: [String(record.file)] };
    return { tests: [resultOf(record)] };
  });
  const cutOff = records.at(-1)?.is === "end" ? [] : [`the report of ${runner}`];
  return mergeReports([...parts, { formats: [runner], cutOff }]);
}

/** Keeps only what says something, as results are stored. */
function resultOf(record: TestResult): TestResult {
  const { file, name, status, declared, skippedIn, subtests, retried } = record;
  return {
    ...{ file: String(file), name: String(name), status, subtests },
    ...((status === "skipped" || subtests) && { declared }),
    ...(Array.isArray(skippedIn) && skippedIn.length > 0 && { skippedIn: skippedIn.map(String) }),
    ...(retried && { retried }),
  };
}

function parseRecord(line: string): ProbeRecord[] {
  try {
    return [JSON.parse(line) ?? {}];
  } catch {
    return [];
  }
}
