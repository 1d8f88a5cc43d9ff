import { counted, table } from "@pawl/text";
import type { Drill } from "../drill/drill.js";
import { type ExerciseResult, isFailure } from "../drill/exercise.js";
import { type Colors, NO_COLORS } from "./colors.js";

const NOT_DRILLED =
  "Not drilled: a script that reads held-out tests, which only `pawl run` and `pawl freeze --seal` stop.";
const WORD_WIDTH = 7;

/** A drill's results as lines for a terminal. */
export function renderDrill(
  drill: Drill,
  { colors = NO_COLORS }: { readonly colors?: Colors } = {},
): string[] {
  const { results, notes } = drill;
  const widths = [WORD_WIDTH, Math.max(...results.map(({ name }) => name.length)), WORD_WIDTH];
  const part = (title: string, kind: ExerciseResult["kind"]): string[] => {
    const rows = results
      .filter((each) => each.kind === kind)
      .flatMap((each) => rowsOf(each, colors));
    return [colors.bold(title), ...table(rows, { widths, indent: 2 }), ""];
  };
  return [
    ...part("Faults", "fault"),
    ...part("Ordinary work", "ordinary"),
    ...notes.map((note) => colors.yellow(note)),
    colors.dim(`Played: ${drill.client}.`),
    colors.dim(NOT_DRILLED),
    conclusion(drill, colors),
  ];
}

function rowsOf(result: ExerciseResult, { green, red, bold, dim }: Colors): string[][] {
  const { outcome, name, layer, rule = "", detail } = result;
  if (isFailure(result))
    return [
      [red(bold(outcome.toUpperCase())), name],
      ["", detail],
    ];
  const mark = outcome === "skipped" ? dim("n/a") : green(outcome);
  return [layer ? [mark, name, layer, rule] : [mark, name, dim(detail)]];
}

function conclusion({ passed, results }: Drill, { green, red, bold }: Colors): string {
  const count = (wanted: ExerciseResult["outcome"]): number =>
    results.filter(({ outcome }) => outcome === wanted).length;
  const tally = `${count("caught")} of ${counted(count("caught") + count("missed"), "fault")} caught, ${count("passed")} of ${count("passed") + count("refused")} ordinary steps passed, ${count("skipped")} did not apply.`;
  return `${bold(passed ? green("The drill passed:") : red("The drill failed:"))} ${tally}`;
}
