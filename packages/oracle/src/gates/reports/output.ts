import { stripVTControlCharacters } from "node:util";
import type { OutputLine } from "../runners/runner.js";
import { RUNNERS } from "../runners/runners.js";
import { isTapLine } from "./tap.js";

/** The lines of a gate's output that may hold results. */
export interface KeptOutput {
  readonly lines: readonly OutputLine[];
  /** False if there were too many to keep. */
  readonly isWhole: boolean;
}

/** The most that is read of one report, or kept of a gate's output. */
export const MAX_REPORT_BYTES: number = 64 * 1024 * 1024;
const MAX_LINE = 4096;

/** Picks the lines that TAP or a runner needs out of output that arrives in pieces, within a bound. */
export function outputCollector(): {
  add(piece: string, stream: OutputLine["stream"]): void;
  finish(): KeptOutput;
} {
  const lines: OutputLine[] = [];
  const partial = { stdout: "", stderr: "" };
  let size = 0;
  const keep = (line: string, stream: OutputLine["stream"]): void => {
    const text = stripVTControlCharacters(line.slice(0, MAX_LINE)).replace(/\r$/, "");
    if (!isTapLine(text) && !RUNNERS.some((runner) => runner.lines?.test(text))) return;
    // Short lines cost more than their text.
    size += text.length + 32;
    if (size <= MAX_REPORT_BYTES) lines.push({ stream, text });
  };
  return {
    add(piece, stream) {
      const whole = (partial[stream] + piece).split("\n");
      partial[stream] = (whole.pop() ?? "").slice(0, MAX_LINE);
      for (const line of whole) keep(line, stream);
    },
    finish() {
      for (const stream of ["stdout", "stderr"] as const) {
        if (partial[stream] !== "") keep(partial[stream], stream);
      }
      return { lines, isWhole: size <= MAX_REPORT_BYTES };
    },
  };
}
