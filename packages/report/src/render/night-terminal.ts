import type { NightRow, NightTable } from "@pawl/runtime";
import { breakLines, table } from "@pawl/text";
import { penFor, type TerminalOptions } from "./pen.js";
import { NIGHT_COLUMNS, testsOf } from "./shared.js";

const LEAST_TITLE = 16;
const GAP = 2;

/** A night's table as lines for a terminal. A task's branch and tests stand under its title. */
export function renderNight(night: NightTable, options: TerminalOptions = {}): string[] {
  const { bold, dim, paint, wrap, width } = penFor(options);
  const { headline, tone, rows, total, notes } = night;
  const { task, verdict, tests, amendments, cost } = NIGHT_COLUMNS;
  const heads = [verdict, tests, amendments, cost];
  const figures = [...rows, { ...total, verdict: "" }].map((row) => [
    row.verdict,
    `${row.failToPass || "-"}`,
    row.amendments || "-",
    row.cost || "-",
  ]);
  const widths = heads.map((head, column) =>
    Math.max(head.length, ...figures.map((cells) => cells[column]?.length ?? 0)),
  );
  const beside = widths.reduce((sum, each) => sum + each + GAP, 0);
  const titleWidth = Math.max(width - beside, LEAST_TITLE);
  const lineUp = (cells: readonly string[]): string[] =>
    table([cells], { widths: [titleWidth, ...widths], gap: GAP });
  const under = (row: NightRow): string[] =>
    [row.pullRequest ?? row.branch ?? "", ...breakLines(testsOf(row), width - 2)]
      .filter(Boolean)
      .map((line) => `  ${dim(line)}`);
  const rule = dim("─".repeat(titleWidth + beside));
  return [
    `${bold("The night:")} ${bold(paint(tone, headline))}`,
    "",
    ...lineUp([task, ...heads]).map(dim),
    rule,
    ...rows.flatMap((row, index) => [
      ...lineUp([
        breakLines(row.title, titleWidth).join("\n"),
        paint(row.tone, row.verdict),
        ...(figures[index]?.slice(1) ?? []),
      ]),
      ...under(row),
    ]),
    rule,
    ...lineUp(["Total", ...(figures.at(-1) ?? [])]).map(bold),
    ...(notes.length > 0 ? [""] : []),
    ...notes.flatMap((note) => wrap(note.text, 0).map((line) => paint(note.tone, line))),
  ];
}
