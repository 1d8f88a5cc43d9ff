import { breakLines, counted, shorten, table } from "@pawl/text";
import type {
  Chapter,
  Choice,
  Decision,
  FileDiff,
  Meter,
  Moment,
  Night,
  ReceiptSummary,
  Report,
  Tone,
  WorkSummary,
} from "../model.js";
import { clockTime, localMinute } from "../words.js";
import { renderNight } from "./night-terminal.js";
import { type Pen, penFor, type TerminalOptions } from "./pen.js";
import {
  GATE_TONES,
  NOTES,
  newestMoments,
  omission,
  periodOf,
  span,
  spending,
  textChart,
  totalsOf,
  VERDICTS,
} from "./shared.js";

const MOMENTS = 40;
const DIFF_LINES = 12;

/** The report as lines for a terminal. */
export function renderTerminal(whole: Report, options: TerminalOptions = {}): string[] {
  const pen = penFor(options);
  const { bold, dim, red, yellow, wrap } = pen;
  const report = pen.all ? whole : newestMoments(whole, MOMENTS);
  const { night, verdict, decisions, timeline, cost, todos, gaps } = report;
  const section = (title: string, lines: readonly string[], empty = ""): string[] => {
    const body = lines.length > 0 ? lines : wrap(empty, 2);
    return body.length === 0 ? [] : ["", bold(title.toUpperCase()), ...indent(body)];
  };
  const todoRows = todos.map(({ id, status, title, owner, clock }) => [
    dim(id),
    status,
    `${title}  ${dim(`${owner}, ${clock}`)}`,
  ]);
  return [
    ...(night ? renderNight(night, options) : headline(verdict, pen)),
    ...indent(verdict.receipt && !night ? receipt(verdict.receipt, pen) : []),
    "",
    dim(`${report.repository}, ${periodOf(report)}`),
    dim(totalsOf(report)),
    ...(report.withheld ? [dim(NOTES.withheld)] : []),
    ...report.problems.map(red),
    ...section(
      "Needs a decision",
      decisions.flatMap((each, index) => decision(each, index, pen)),
      NOTES.decisions,
    ),
    ...section("Closing words", closingWords(night?.words ?? [], pen)),
    ...section(
      night ? "Other work" : "Earlier work",
      report.earlier.flatMap((each) => headline(each, pen)),
    ),
    ...section(
      "Timeline",
      [...omission(report).map(dim), ...timeline.flatMap((each) => chapter(each, pen))],
      NOTES.timeline,
    ),
    ...section(
      "Cost",
      cost.flatMap((each) => meter(each, pen)),
      NOTES.cost,
    ),
    ...section("Todos", table(todoRows, { widths: [0, 11] }), NOTES.todos),
    ...section(
      "Gaps in the guard",
      gaps.flatMap((gap) => [yellow(span(gap)), ...indent(wrap(gap.text, 4))]),
      NOTES.gaps,
    ),
    ...indent(report.blindSpots.flatMap((text) => wrap(text, 2)).map(dim)),
  ];
}

function headline(
  { state, subject, reason, run }: WorkSummary,
  { bold, dim, paint, wrap }: Pen,
): string[] {
  const { word, tone } = VERDICTS[state];
  return [
    `${bold(paint(tone, `${word}:`))} ${bold(shorten(subject, 200))}`,
    ...indent(wrap(reason, 4)),
    ...(run ? [dim(`  Run ${run.id} on ${run.branch}`)] : []),
  ];
}

function receipt(
  { id, tree, level, gates, terms }: ReceiptSummary,
  { dim, paint, wrap }: Pen,
): string[] {
  const rows = gates.flatMap(({ name, state, tests, problems }) => [
    [paint(GATE_TONES[state], state), name, tests],
    ...problems.flatMap((text) => wrap(text, 11)).map((line) => ["", line]),
  ]);
  return [
    "",
    ...table(rows, { widths: [7, 10] }),
    "",
    `Receipt ${id.slice(0, 8)}, tree ${tree.slice(0, 12)}, level ${level}`,
    ...terms.flatMap((text) => wrap(text, 2)).map(dim),
  ];
}

function decision(
  { title, code, detail, diffs = [], choices }: Decision,
  index: number,
  pen: Pen,
): string[] {
  const lines = [
    ...(code ? [shorten(code)] : []),
    ...pen.wrap(detail ?? "", 5).map(pen.dim),
    ...diffs.flatMap((file) => diff(file, Infinity, pen)),
    ...choices.map((each) => choice(each, pen)),
  ];
  const [first, ...rest] = pen.wrap(title, 6);
  return [`${index + 1}. ${first}`, ...indent([...rest, ...lines], 3)];
}

function closingWords(words: Night["words"], { bold, dim, width }: Pen): string[] {
  const lines = words.flatMap(({ title, text }) => [
    ...breakLines(title, width - 2).map(bold),
    ...breakLines(text, width - 4).map((line) => `${dim("│")} ${line}`),
  ]);
  return words.length === 0 ? [] : [dim(NOTES.words), ...lines];
}

function choice({ label, command }: Choice, { cyan, dim }: Pen): string {
  return `${cyan(command)}  ${dim(`# ${label.toLowerCase()}`)}`;
}

function chapter({ title, at, summary, moments }: Chapter, pen: Pen): string[] {
  const facts = [localMinute(at), summary].filter(Boolean).join(", ");
  const rows = moments.map((each) => momentRow(each, pen));
  return [`${pen.bold(title)}  ${pen.dim(facts)}`, ...table(rows, { widths: [0, 10], indent: 2 })];
}

function momentRow(each: Moment, pen: Pen): string[] {
  const { all, dim, paint, wrap } = pen;
  const text = each.times ? `${each.text} (${each.times} times)` : each.text;
  // A commit can be read with git. What was undone can be read nowhere else.
  const diffs = all || each.label !== "commit" ? (each.diffs ?? []) : [];
  const lines = [
    ...(each.code ? [shorten(each.code, all ? undefined : 160)] : []),
    ...wrap(text, 23),
    ...diffs.flatMap((file) => diff(file, all ? Infinity : DIFF_LINES, pen)),
    ...(each.choice ? [choice(each.choice, pen)] : []),
  ];
  return [dim(clockTime(each.at)), paint(each.tone, each.label), lines.join("\n")];
}

function diff(
  { path, lines, note }: FileDiff,
  most: number,
  { dim, underline, paint }: Pen,
): string[] {
  const toneOf = (line: string): Tone =>
    line.startsWith("+") ? "good" : line.startsWith("-") ? "bad" : "plain";
  const cut =
    lines.length > most ? `${counted(lines.length - most, "more line")} with --all` : note;
  return [
    underline(path),
    ...lines.slice(0, most).map((line) => paint(toneOf(line), line)),
    ...(cut ? [dim(`(${cut})`)] : []),
  ].map((line) => `${dim("│")} ${line}`);
}

function meter(each: Meter, { bold, dim }: Pen): string[] {
  const note = each.note ? [dim(each.note)] : [];
  return [`${each.title}: ${bold(spending(each))}`, ...indent([...textChart(each), ...note])];
}

function indent(lines: readonly string[], by = 2): string[] {
  return lines.map((line) => line && `${" ".repeat(by)}${line}`);
}
