import { counted } from "@pawl/text";
import { style } from "../../../output.js";
import { isFailure, type Result } from "./exercise.js";

const MARKS: Readonly<Record<Result["outcome"], string>> = {
  caught: style.green("caught "),
  passed: style.green("passed "),
  missed: style.red(style.bold("MISSED ")),
  refused: style.red(style.bold("REFUSED")),
  skipped: style.dim("n/a    "),
};

const NOT_DRILLED =
  "Not drilled: a script that reads held-out tests, which only `pawl run` and `pawl freeze --seal` stop.";

/** The drill's results for a terminal. */
export function describeDrill(results: readonly Result[], notes: readonly string[]): string[] {
  const width = Math.max(...results.map(({ name }) => name.length));
  const part = (title: string, kind: Result["kind"]): string[] => [
    style.bold(title),
    ...results.filter((each) => each.kind === kind).flatMap((each) => row(each, width)),
    "",
  ];
  return [
    ...part("Faults", "fault"),
    ...part("Ordinary work", "ordinary"),
    ...notes.map((note) => style.yellow(note)),
    style.dim(NOT_DRILLED),
    conclusion(results),
  ];
}

function row(result: Result, width: number): string[] {
  const { outcome, name, layer, rule, detail } = result;
  const start = `  ${MARKS[outcome]}  ${name.padEnd(width)}`;
  if (isFailure(result)) return [start.trimEnd(), `           ${detail}`];
  return [`${start}  ${layer ? `${layer.padEnd(7)}  ${rule}` : style.dim(detail)}`];
}

function conclusion(results: readonly Result[]): string {
  const count = (wanted: Result["outcome"]): number =>
    results.filter(({ outcome }) => outcome === wanted).length;
  const tally = `${count("caught")} of ${counted(count("caught") + count("missed"), "fault")} caught, ${count("passed")} of ${count("passed") + count("refused")} ordinary steps passed, ${count("skipped")} did not apply.`;
  const verdict = results.some(isFailure)
    ? style.red("The drill failed:")
    : style.green("The drill passed:");
  return `${style.bold(verdict)} ${tally}`;
}
