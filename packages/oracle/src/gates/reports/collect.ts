import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { statIfAny } from "@pawl/state";
import { type ReportFile, type Runner, slugOf } from "../runners/runner.js";
import { RUNNERS } from "../runners/runners.js";
import { readJUnit } from "./junit.js";
import { type KeptOutput, MAX_REPORT_BYTES } from "./output.js";
import { readRecords } from "./records.js";
import { readTap } from "./tap.js";
import { mergeReports, type TestReport } from "./test-report.js";

/** Where a finished gate may have left results. */
export interface FinishedGate {
  readonly room: string;
  /** The folder that the gate knows as `$PAWL_REPORTS`. */
  readonly reports: string;
  /** Files and folders that the gate made in the room. */
  readonly made: readonly string[];
  readonly output: KeptOutput;
  /** A folder that stands for `/tmp`, and has another path in each run. */
  readonly tmp?: string;
}

const TOO_LARGE = "a report larger than 64 MiB";
// As Python prints an object, and as Go prints a pointer into its heap.
const ADDRESS = /(?<= at )0x[\da-f]{6,}|0x(?:c0|140)[\da-f]{8}\b/g;

/**
 * Gathers per-test results from the best source there is: the runners that Pawl knows with what
 * the gate wrote to `$PAWL_REPORTS`, then files in the room, then TAP on standard output.
 */
export function collectReport(gate: FinishedGate): TestReport {
  const { room, reports, output } = gate;
  let listed: string[] | undefined;
  const made = (): string[] => {
    listed ??= gate.made.flatMap((path) => filesAt(room, path)).sort();
    return listed;
  };
  const owned = RUNNERS.map((runner) => `${slugOf(runner)}/`);
  const shared = filesAt(reports).filter((path) => !owned.some((own) => path.startsWith(own)));
  const stdout = output.lines.filter(({ stream }) => stream === "stdout");
  const sources = [
    () => [
      ...shared.map((path) => readReportFile(join(reports, path))),
      ...RUNNERS.map((runner) => readRunner(runner, gate, made)),
    ],
    () => made().map((path) => readReportFile(join(room, path))),
    () => [readTap(stdout.map(({ text }) => text).join("\n"))],
    () => [readSummaries(output)],
  ];
  let report = mergeReports([]);
  for (const source of sources) {
    report = mergeReports([report, ...source()]);
    // A build that skips its own tests may be followed by a runner that Pawl does not know.
    const isEmpty = report.tests.length + report.unloaded.length + report.cutOff.length === 0;
    if (!isEmpty || !report.formats.every(isBuild)) break;
  }
  return withSteadyIds(report, gate);
}

function isBuild(format: string): boolean {
  return RUNNERS.some(({ name, buildFiles }) => name === format && buildFiles !== undefined);
}

function readRunner(runner: Runner, gate: FinishedGate, made: () => string[]): Partial<TestReport> {
  const { room, output } = gate;
  const own = join(gate.reports, slugOf(runner));
  const lines = output.lines.filter(({ text }) => runner.lines?.test(text));
  let isWhole = lines.length === 0 || output.isWhole;
  const load = (folder: string, paths: readonly string[]): ReportFile[] => {
    const small = paths.filter((path) => !isTooLarge(join(folder, path)));
    isWhole &&= small.length === paths.length;
    return small.map((path) => ({ path, text: readText(join(folder, path)) }));
  };
  const left = filesAt(own);
  const report = runner.read?.({
    room,
    reports: load(own, left),
    made: (pattern) =>
      load(
        room,
        made().filter((path) => pattern.test(path)),
      ),
    output: lines,
  });
  if (report === "idle" || (report === undefined && left.length === 0)) return {};
  const cutOff = [...(report?.cutOff ?? []), ...(isWhole ? [] : [TOO_LARGE])];
  return { ...report, formats: [runner.name], cutOff };
}

/** The files at a path in a folder, from that folder. */
function filesAt(folder: string, path = ""): string[] {
  const stats = statIfAny(join(folder, path));
  if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
  return readdirSync(join(folder, path))
    .sort()
    .flatMap((name) => filesAt(folder, join(path, name)));
}

/** PowerShell and some .NET tools save UTF-16. */
function readText(path: string): string {
  const bytes = readFileSync(path);
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8");
}

function isTooLarge(path: string): boolean {
  return (statIfAny(path)?.size ?? 0) > MAX_REPORT_BYTES;
}

function readReportFile(path: string): Partial<TestReport> {
  const kind = /\.(records|xml|tap)$/.exec(path.toLowerCase())?.[1];
  if (kind === undefined) return {};
  if (isTooLarge(path)) return { formats: [kind], cutOff: [TOO_LARGE] };
  const text = readText(path);
  if (kind === "records") return readRecords(text);
  if (kind === "tap") return readTap(text);
  return /<testsuites?[\s>/]/.test(text.slice(0, 4096)) ? readJUnit(text) : {};
}

/** Where no probe reached a runner, its summary may still say that no test passed. */
function readSummaries({ lines }: KeptOutput): Partial<TestReport> {
  const said = RUNNERS.flatMap((runner) => {
    const own = lines.map(({ text }) => text).filter((text) => runner.lines?.test(text));
    const passedNone = runner.passedNone?.(own);
    return passedNone === undefined ? [] : [{ name: runner.name, passedNone }];
  });
  return said.every(({ passedNone }) => passedNone)
    ? { formats: said.map(({ name }) => name) }
    : {};
}

/** An id must not depend on the gate's folders, or on where an object lay in memory. */
function withSteadyIds(report: TestReport, { room, tmp }: FinishedGate): TestReport {
  const strip = (text: string): string => text.replaceAll(`${room}/`, "").replaceAll(room, ".");
  const steady = (name: string): string =>
    strip(tmp === undefined ? name : name.replaceAll(tmp, "/tmp")).replace(ADDRESS, "0x…");
  return {
    formats: report.formats,
    tests: report.tests.map((test) => ({
      ...test,
      file: strip(test.file),
      name: steady(test.name),
      ...(test.skippedIn && { skippedIn: test.skippedIn.map(strip) }),
    })),
    unloaded: report.unloaded.map(strip),
    completed: report.completed.map(strip),
    cutOff: report.cutOff.map(strip),
  };
}
