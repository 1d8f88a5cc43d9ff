import { counted, shorten } from "@pawl/text";
import { style } from "../../../output.js";
import type {
  Chapter,
  Choice,
  Decision,
  FileDiff,
  Meter,
  Moment,
  ReceiptSummary,
  Report,
  Tone,
  Verdict,
} from "../model.js";
import { clockTime, localMinute } from "../words.js";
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
const PAINT: Readonly<Record<Tone, (text: string) => string>> = {
  good: style.green,
  bad: style.red,
  warn: style.yellow,
  plain: style.dim,
};

/** The report as lines for a terminal. Without `all` it is kept to a few screens. */
export function renderTerminal(
  whole: Report,
  { all = false }: { readonly all?: boolean | undefined } = {},
): string[] {
  const report = all ? whole : newestMoments(whole, MOMENTS);
  const { verdict, decisions, timeline, cost, todos, gaps } = report;
  const todoLines = todos.map(
    ({ id, status, title, owner, clock }) =>
      `${style.dim(id)}  ${status.padEnd(11)}  ${title}  ${style.dim(`${owner}, ${clock}`)}`,
  );
  return [
    ...headline(verdict),
    ...indent(verdict.receipt ? receipt(verdict.receipt) : []),
    "",
    style.dim(`${report.repository}, ${periodOf(report)}`),
    style.dim(totalsOf(report)),
    ...(report.withheld ? [style.dim(NOTES.withheld)] : []),
    ...report.problems.map((problem) => style.red(problem)),
    ...section("Needs a decision", decisions.flatMap(decision), NOTES.decisions),
    ...section("Earlier work", report.earlier.flatMap(headline)),
    ...section(
      "Timeline",
      [...omission(report).map(style.dim), ...timeline.flatMap((each) => chapter(each, all))],
      NOTES.timeline,
    ),
    ...section("Cost", cost.flatMap(meter), NOTES.cost),
    ...section("Todos", todoLines, NOTES.todos),
    ...section(
      "Gaps in the guard",
      gaps.flatMap((gap) => [style.yellow(span(gap)), ...indent(wrap(gap.text, 4))]),
      NOTES.gaps,
    ),
    ...indent(report.blindSpots.flatMap((text) => wrap(text, 2)).map(style.dim)),
  ];
}

function headline({ state, subject, reason, run }: Verdict): string[] {
  const { word, tone } = VERDICTS[state];
  return [
    `${style.bold(PAINT[tone](`${word}:`))} ${style.bold(shorten(subject, 200))}`,
    ...indent(wrap(reason, 4)),
    ...(run ? [style.dim(`  Run ${run.id} on ${run.branch}`)] : []),
  ];
}

function receipt({ id, tree, level, gates, terms }: ReceiptSummary): string[] {
  return [
    "",
    ...gates.flatMap(({ name, state, tests, problems }) => [
      `${PAINT[GATE_TONES[state]](state.padEnd(7))}  ${name.padEnd(10)}  ${tests}`.trimEnd(),
      ...indent(
        problems.flatMap((text) => wrap(text, 11)),
        9,
      ),
    ]),
    "",
    `Receipt ${id.slice(0, 8)}, tree ${tree.slice(0, 12)}, level ${level}`,
    ...terms.flatMap((text) => wrap(text, 2)).map(style.dim),
  ];
}

function decision({ title, code, detail, diffs = [], choices }: Decision, index: number): string[] {
  const lines = [
    ...(code ? [shorten(code)] : []),
    ...wrap(detail ?? "", 5).map(style.dim),
    ...diffs.flatMap((file) => diff(file, Infinity)),
    ...choices.map(choice),
  ];
  return [`${index + 1}. ${title}`, ...indent(lines, 3)];
}

function choice({ label, command }: Choice): string {
  return `${style.cyan(command)}  ${style.dim(`# ${label.toLowerCase()}`)}`;
}

function chapter({ title, at, summary, moments }: Chapter, all: boolean): string[] {
  const facts = [localMinute(at), summary].filter(Boolean).join(", ");
  return [
    `${style.bold(title)}  ${style.dim(facts)}`,
    ...indent(moments.flatMap((each) => moment(each, all))),
  ];
}

function moment(each: Moment, all: boolean): string[] {
  const text = each.times ? `${each.text} (${each.times} times)` : each.text;
  // A commit can be read with git. What was undone can be read nowhere else.
  const diffs = all || each.label !== "commit" ? (each.diffs ?? []) : [];
  const [first, ...rest] = [
    ...(each.code ? [shorten(each.code, all ? undefined : 160)] : []),
    ...wrap(text, 23),
    ...diffs.flatMap((file) => diff(file, all ? Infinity : DIFF_LINES)),
    ...(each.choice ? [choice(each.choice)] : []),
  ];
  const label = PAINT[each.tone](each.label.padEnd(10));
  return [`${style.dim(clockTime(each.at))}  ${label}  ${first}`, ...indent(rest, 19)];
}

function diff({ path, lines, note }: FileDiff, most: number): string[] {
  const paint = (line: string): string =>
    PAINT[line.startsWith("+") ? "good" : line.startsWith("-") ? "bad" : "plain"](line);
  const cut =
    lines.length > most ? `${counted(lines.length - most, "more line")} with --all` : note;
  return [
    style.underline(path),
    ...lines.slice(0, most).map(paint),
    ...(cut ? [style.dim(`(${cut})`)] : []),
  ].map((line) => `${style.dim("│")} ${line}`);
}

function meter(each: Meter): string[] {
  const note = each.note ? [style.dim(each.note)] : [];
  return [`${each.title}: ${style.bold(spending(each))}`, ...indent([...textChart(each), ...note])];
}

function section(title: string, lines: readonly string[], empty?: string): string[] {
  const body = lines.length > 0 ? lines : wrap(empty ?? "", 2);
  return body.length === 0 ? [] : ["", style.bold(title.toUpperCase()), ...indent(body)];
}

function indent(lines: readonly string[], by = 2): string[] {
  return lines.map((line) => line && `${" ".repeat(by)}${line}`);
}

/** Breaks a sentence at spaces, to fit beside a margin. */
function wrap(text: string, margin: number): string[] {
  const width = Math.max(Math.min(process.stdout.columns || 100, 120) - margin, 30);
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [];
}
