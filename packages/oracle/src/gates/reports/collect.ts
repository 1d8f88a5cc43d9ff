import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { statIfAny } from "@pawl/state";
import { PYTEST_FALLBACK } from "../probes/python.js";
import { readJUnit } from "./junit.js";
import { readRecords } from "./records.js";
import { isTapLine, readTap } from "./tap.js";
import { mergeReports, type TestReport } from "./test-report.js";

/** Where a finished gate may have left results. */
export interface Traces {
  readonly room: string;
  /** The folder that the gate knows as `$PAWL_REPORTS`. */
  readonly reports: string;
  /** Files and folders that the gate made in the room. */
  readonly made: readonly string[];
  /** The lines of standard output that could be TAP. */
  readonly tap: string;
}

const MAX_REPORT_BYTES = 64 * 1024 * 1024;
const MAX_LINE = 4096;

/** Gathers per-test results from the best source there is: probes, then files, then output. */
export function collectReport({ room, reports, made, tap }: Traces): TestReport {
  const fallback = join(reports, PYTEST_FALLBACK);
  const files = filesAt(reports).filter((file) => file !== fallback);
  const sources = [
    () => [...files, ...filesAt(fallback)].map(readReportFile),
    () => made.flatMap((path) => filesAt(join(room, path))).map(readReportFile),
    () => [readTap(tap)],
  ];
  for (const source of sources) {
    const report = mergeReports(source());
    if (report.formats.length > 0) return relativeTo(room, report);
  }
  return mergeReports([]);
}

/** Picks TAP lines out of output that arrives in pieces, within a bound. */
export function tapCollector(): { add(piece: string): void; text(): string } {
  let kept = "";
  let partial = "";
  return {
    add(piece: string): void {
      const lines = (partial + piece).split("\n");
      partial = (lines.pop() ?? "").slice(0, MAX_LINE);
      for (const line of lines.map(stripVTControlCharacters)) {
        if (isTapLine(line) && kept.length < MAX_REPORT_BYTES)
          kept += `${line.slice(0, MAX_LINE)}\n`;
      }
    },
    text: () => kept + stripVTControlCharacters(partial),
  };
}

function filesAt(path: string): string[] {
  const stats = statIfAny(path);
  if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

function readReportFile(path: string): Partial<TestReport> {
  const kind = /\.(records|xml|tap)$/.exec(path.toLowerCase())?.[1];
  if (kind === undefined) return {};
  if ((statIfAny(path)?.size ?? 0) > MAX_REPORT_BYTES) {
    return { formats: [kind], cutOff: ["a report larger than 64 MiB"] };
  }
  const text = readFileSync(path, "utf8");
  if (kind === "records") return readRecords(text);
  if (kind === "tap") return readTap(text);
  return /<testsuites?[\s>/]/.test(text.slice(0, MAX_LINE)) ? readJUnit(text) : {};
}

/** Names must not depend on which room the gate ran in. */
function relativeTo(room: string, report: TestReport): TestReport {
  const strip = (text: string): string => text.replaceAll(`${room}/`, "").replaceAll(room, ".");
  return {
    formats: report.formats,
    tests: report.tests.map((test) => ({
      ...test,
      file: strip(test.file),
      name: strip(test.name),
    })),
    unloaded: report.unloaded.map(strip),
    completed: report.completed.map(strip),
    cutOff: report.cutOff.map(strip),
  };
}
