import { listSome, quote } from "@pawl/text";
import type {
  Chapter,
  Decision,
  FileDiff,
  Meter,
  Moment,
  Night,
  ReceiptSummary,
  Report,
  WorkSummary,
} from "../model.js";
import { clockTime, localMinute, sentence } from "../words.js";
import {
  NIGHT_COLUMNS,
  NOTES,
  newestMoments,
  omission,
  periodOf,
  piecesOf,
  span,
  spending,
  textChart,
  totalsOf,
  VERDICTS,
} from "./shared.js";

// GitHub refuses a pull request whose text is longer than 65,536 characters.
const MAX_LENGTH = 60_000;
const MAX_ITEMS = 25;
const ROWS_PER_ITEM = 8;
// Such a word cannot be a link, a mention, a tag, an emoji or emphasis.
const PLAIN_WORD =
  /^[("']?(?:[\p{L}\p{N}]+(?:['’-]\p{L}+)*|\$?\d[\d.,:-]*[%a-z]?)[)"']?[.,:;!?]?$/u;

/** The report for a pull request. Diffs, then older events, make way until it fits. */
export function renderMarkdown(report: Report): string {
  let text = render(report, MAX_ITEMS);
  const timeline = report.timeline.map((each) => ({
    ...each,
    moments: each.moments.map((moment) => ({ ...moment, diffs: undefined })),
  }));
  const decisions = report.decisions.map((each) => ({ ...each, diffs: undefined }));
  for (let most = 400; text.length > MAX_LENGTH && most >= 1; most = Math.floor(most / 2)) {
    text = render(
      newestMoments(
        { ...report, timeline: timeline.slice(-most), ...(most < MAX_ITEMS && { decisions }) },
        most,
      ),
      Math.min(most, MAX_ITEMS),
    );
  }
  return text;
}

function render(report: Report, most: number): string {
  const { night, verdict, decisions, timeline, cost, todos, gaps } = report;
  const todoItems = todos.map(
    ({ status, title, owner, clock }) =>
      `**${status}** ${quote(title)} ${prose(`(${owner}, ${clock})`)}`,
  );
  const blocks = [
    ...(night ? nightTable(night, most * ROWS_PER_ITEM) : headline(verdict)),
    prose(`${totalsOf(report)}. ${periodOf(report)}.`),
    ...report.problems.map((problem) => `> ${prose(problem)}`),
    ...section("Needs a decision", list(decisions.map(decision), most), NOTES.decisions),
    ...section("Closing words", closingWords(night?.words ?? [], most)),
    ...section(night ? "Other work" : "Earlier work", list(report.earlier.map(earlier), most)),
    ...section(
      "Timeline",
      [...omission(report).map(prose), ...timeline.flatMap(chapter)],
      NOTES.timeline,
    ),
    ...section("Cost", cost.slice(-most).flatMap(meter), NOTES.cost),
    ...section("Todos", list(todoItems, most), NOTES.todos),
    ...section(
      "Gaps in the guard",
      list(
        gaps.map((gap) => `**${span(gap)}** ${prose(gap.text)}`),
        most,
      ),
      NOTES.gaps,
    ),
    ...report.blindSpots.map((text) => `<sub>${prose(text)}</sub>`),
    `<sub>Written by \`pawl report\`. ${report.withheld ? NOTES.withheld : ""}</sub>`,
  ];
  return `${blocks.join("\n\n")}\n`;
}

function headline({ state, subject, reason, receipt: proof }: WorkSummary): string[] {
  const heading = `## ${VERDICTS[state].word}: ${prose(subject)}`;
  return [heading, prose(reason), ...(proof ? receipt(proof) : [])];
}

function nightTable({ headline, rows, total, notes }: Night, most: number): string[] {
  const { verdict, tests, amendments, cost } = NIGHT_COLUMNS;
  // A bar ends a cell even in a code span, and a backslash before it would undo the escape.
  const line = (...cells: string[]): string =>
    `| ${cells.map((cell) => cell.replace(/\\*\|/g, "\\|")).join(" | ")} |`;
  const lines = rows.slice(0, most).map((row) => {
    const where = row.pullRequest ?? row.branch;
    const [first] = row.tests;
    const proof = first
      ? `${row.failToPass}: ${quote(first)}${row.failToPass > 1 ? ", …" : ""}`
      : "";
    return line(
      quote(row.title),
      row.verdict,
      proof,
      row.amendments,
      where ? quote(where) : "",
      prose(row.cost),
    );
  });
  return [
    `## The night: ${headline}`,
    [
      line("Task", verdict, tests, amendments, "Branch or pull request", cost),
      line("---", "---", "---", "---", "---", "--:"),
      ...lines,
      ...(rows.length > most ? [line(`and ${rows.length - most} more`, "", "", "", "", "")] : []),
      line("**Total**", "", `${total.failToPass}`, total.amendments, "", prose(total.cost)),
    ].join("\n"),
    ...notes.map(({ text }) => prose(text)),
  ];
}

function closingWords(words: Night["words"], most: number): string[] {
  const items = words.map(({ title, text }) => `${quote(title)} says: ${quote(text)}`);
  return words.length === 0 ? [] : [NOTES.words, ...list(items, most)];
}

function earlier({ state, subject, reason, run }: WorkSummary): string {
  const which = run ? ` ${prose(`Run ${run.id} on ${quote(run.branch)}.`)}` : "";
  return `**${VERDICTS[state].word}:** ${prose(sentence(subject))} ${prose(reason)}${which}`;
}

function receipt({ id, tree, level, gates, terms }: ReceiptSummary): string[] {
  const results = gates.map(({ name, state, tests, problems }) =>
    [
      `**${name}** ${state}${tests && `: ${prose(tests)}`}`,
      ...problems.map((text) => `- ${prose(text)}`),
    ].join("\n"),
  );
  const about = `Receipt ${quote(id.slice(0, 8))} for tree ${quote(tree.slice(0, 12))}, level ${quote(level)}.`;
  return [...list(results), `${about} ${terms.map(prose).join(" ")}`];
}

function decision({ title, code, detail, diffs = [], choices }: Decision): string {
  const head = [prose(title), code && quote(code), detail && prose(detail)].filter(Boolean);
  return [
    head.join(" "),
    ...(diffs.length > 0 ? [fenced("diff", diffs.flatMap(diff))] : []),
    ...choices.map(({ label, command }) => `- ${label}: ${quote(command)}`),
  ].join("\n");
}

function chapter({ title, at, summary, moments }: Chapter): string[] {
  const facts = [localMinute(at), summary].filter(Boolean).join(", ");
  return [`#### ${prose(`${title} (${facts})`)}`, ...list(moments.map(moment))];
}

function moment({ at, label, code, text, times, diffs = [], choice }: Moment): string {
  const head = [
    `${clockTime(at)} **${label}**`,
    code && quote(code),
    prose(text),
    times && `(${times} times)`,
    choice && `${choice.label}: ${quote(choice.command)}`,
  ];
  const hasLines = diffs.some(({ lines }) => lines.length > 0);
  const noteOn = ({ path, note = "" }: FileDiff): string => `${quote(path)} ${prose(note)}`;
  const folded = [
    "<details><summary>Diff</summary>",
    fenced("diff", diffs.flatMap(diff)),
    "</details>",
  ];
  return [head.filter(Boolean).join(" "), ...(hasLines ? folded : diffs.map(noteOn))].join("\n\n");
}

function diff({ path, lines, note }: FileDiff): string[] {
  return [`diff ${path}`, ...lines, ...(note ? [`# ${note}`] : [])];
}

function meter(each: Meter): string[] {
  const chart = textChart(each);
  const head = prose(`${each.title}: ${spending(each)}. ${each.note ?? ""}`.trim());
  return [head, ...(chart.length > 0 ? [fenced("text", chart)] : [])];
}

function section(title: string, blocks: readonly string[], empty?: string): string[] {
  if (blocks.length > 0) return [`### ${title}`, ...blocks];
  return empty === undefined ? [] : [`### ${title}`, empty];
}

function list(items: readonly string[], most = Infinity): string[] {
  const lines = listSome(items, most).map((item) => `- ${item.replace(/\n(?=.)/g, "\n  ")}`);
  return lines.length === 0 ? [] : [lines.join("\n")];
}

function fenced(language: string, lines: readonly string[]): string {
  const text = lines.join("\n");
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return [fence + language, text, fence].join("\n");
}

/**
 * An untrusted sentence. A backslash does not stop a forge from linking a name or an address, so
 * every word that is not plainly a word becomes code.
 */
function prose(sentence: string): string {
  const pieces = piecesOf(sentence).flatMap(({ isCode, text }) =>
    isCode
      ? [{ isCode, text }]
      : text
          .split(/(\s+)/)
          .filter(Boolean)
          .map((word) => ({ isCode: !isHarmless(word), text: word })),
  );
  return pieces
    .map(({ isCode, text }, index) => {
      if (!isCode) return text.replaceAll("$", "\\$");
      // Two spans that touch would run their backticks together.
      return `${pieces[index - 1]?.isCode ? " " : ""}${quote(text)}`;
    })
    .join("")
    .trim();
}

function isHarmless(word: string): boolean {
  return /^(\s+|[().,:;?]+)$/.test(word) || PLAIN_WORD.test(word);
}
