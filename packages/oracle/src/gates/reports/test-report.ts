/** What a runner said about one test. */
export interface TestResult {
  /** The test's file, package or class. It is empty where the format has none. */
  readonly file: string;
  readonly name: string;
  /** `missing` is a test that the runner found and never finished. */
  readonly status: "passed" | "failed" | "skipped" | "missing";
  /** Whether a skip is written in the test itself, rather than raised by the code under test. */
  readonly declared?: boolean | undefined;
  /** The files, other than the test's own, whose code raised a skip of it or of a subtest. */
  readonly skippedIn?: readonly string[] | undefined;
  /** How many subtests ran and were skipped, where those have no results of their own. */
  readonly subtests?: { readonly ran: number; readonly skipped: number } | undefined;
  /** It failed before it passed. That satisfies a gate, and is no evidence of a fix. */
  readonly retried?: boolean | undefined;
}

/** The per-test results of one run of a gate. */
export interface TestReport {
  /** The runners and formats that were read. With none, there are no per-test results. */
  readonly formats: readonly string[];
  readonly tests: readonly TestResult[];
  /** Files that failed as a whole. An empty name stands for one that the format does not name. */
  readonly unloaded: readonly string[];
  /** Files that are known to have run to their end, though no test is filed under them. */
  readonly completed: readonly string[];
  /** Files that ended their own process early, and runners whose report stops short. */
  readonly cutOff: readonly string[];
}

/** Joins the reports of several runners into one. */
export function mergeReports(reports: readonly Partial<TestReport>[]): TestReport {
  const all = (key: Exclude<keyof TestReport, "tests">): string[] => [
    ...new Set(reports.flatMap((report) => report[key] ?? [])),
  ];
  return {
    formats: all("formats"),
    tests: reports.flatMap((report) => report.tests ?? []),
    unloaded: all("unloaded"),
    completed: all("completed"),
    cutOff: all("cutOff"),
  };
}

/** The name by which people and `known_failing` refer to a test: `file::name`. */
export function testId({ file, name }: TestResult): string {
  return file === "" ? name : `${file}::${name}`;
}
