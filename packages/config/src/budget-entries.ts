import { ABOUT_THE_PAST, capOf, isAboutThePast, nounOf, periodOf } from "./budget-caps.js";
import { statementsIn } from "./budget-sentences.js";
import { type Line, listItem, proseLines } from "./markdown.js";

/** A limit in `loop-budget.md`: a table's cell, a line such as `- Max runs/day: 2`, or a sentence. */
export interface BudgetEntry {
  readonly line: number;
  /** The loop that it names, or empty. */
  readonly loop: string;
  readonly label: string;
  readonly value: string;
  readonly heading: string;
}

const NAMES_A_LOOP = /^(loop|pattern|name|job|workflow|agent|task|automation)s?( (name|id))?$/i;
const NAMES_A_VALUE =
  /^((daily|hard|current|default) )?(value|limit|cap|max|maximum|budget|amount|ceiling|setting|default)s?$/i;
const ABOUT_LIMITS = /\b(max|maximum|limits?|caps?|budgets?|daily|day|quotas?)\b/i;
const NOTHING = /^([-—–]*|n\/a)$/i;
// How a label starts, as against an instruction with a colon in it.
const LABEL_START =
  /^\W*(max|daily|total|global|aggregate|overall|hard|soft|default|per|tokens?|runs?|sub-?agents?|spawns?|iterations?|budget|limit|cap)/i;
const MAX_LABEL = 80;
const MAX_LOOPS = 200;

/** Lists the page's limits, whichever way its tables are turned. */
export function budgetEntries(markdown: string): BudgetEntry[] {
  const cells: BudgetEntry[] = [];
  const prose: Line[] = [];
  let header: string[] | undefined;
  const lines = proseLines(markdown)
    .filter(({ text }) => text !== "")
    .map((line) => ({
      ...line,
      text: unstyled(line.text),
      heading: line.heading.slice(0, MAX_LABEL),
    }));
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1]?.text ?? "";
    if (line.heading !== lines[index - 1]?.heading) header = undefined;
    const goesOn = header !== undefined && lines[index - 1]?.number === line.number - 1;
    const isRow = line.text.includes("|") && (goesOn || line.text[0] === "|" || isRule(next));
    if (!isRow) {
      header = undefined;
      addProse(prose, line, lines[index - 1]);
    } else if (isRule(line.text)) continue;
    else if (header === undefined || isRule(next)) header = cellsOf(line).slice(0, 50);
    else cells.push(...inRow(line, header));
  }
  const inTables = cells.flatMap(inCell);
  const loops = [...new Set(inTables.map(({ loop }) => loop))].filter(Boolean).slice(0, MAX_LOOPS);
  return [...inTables, ...prose.flatMap((line) => inProse(line, loops))];
}

function isRule(text: string): boolean {
  return text.includes("|") && text.includes("-") && !/[^ |:-]/.test(text);
}

/** A sentence may be wrapped, so a line that only goes on is joined to the one above. */
function addProse(prose: Line[], line: Line, above: Line | undefined): void {
  const last = prose.at(-1);
  const goesOn =
    last !== undefined &&
    above?.number === line.number - 1 &&
    !above.text.includes("|") &&
    listItem(line.text) === undefined &&
    !/^[^:=]{1,60}[:=]/.test(line.text);
  if (goesOn) prose[prose.length - 1] = { ...last, text: `${last.text} ${line.text}` };
  else prose.push(line);
}

function inProse({ number, text, heading }: Line, loops: readonly string[]): BudgetEntry[] {
  const item = listItem(text) ?? text;
  const place = { line: number, loop: "", heading };
  const [, label = "", value = ""] = /^([^:=]{1,60})[:=](.+)/.exec(item) ?? [];
  const loopIn = (words: string): string =>
    loops.find((loop) => words.toLowerCase().includes(loop.toLowerCase())) ?? "";
  const entry = { ...place, loop: loopIn(label), label: label.trim(), value: value.trim() };
  const isLabelled = isLabel(entry) && statesALimit(entry);
  if (isLabelled && capOf(entry.label, heading)) return [entry];
  if (isAboutThePast(heading)) return isLabelled ? [entry] : [];
  const stated = statementsIn(item, heading).map(({ clause, ...statement }) => ({
    ...place,
    ...statement,
    loop: loopIn(clause) || loopIn(heading),
  }));
  return isLabelled && stated.length === 0 ? [entry] : stated;
}

/** Whether the words before a colon name a limit, and those after it are meant as its value. */
function isLabel({ label, value }: BudgetEntry): boolean {
  if (label === "" || label.split("(").length !== label.split(")").length) return false;
  const words = label.split(" ").length;
  if (/^(\W{0,2}|max\.? |up to |at most |l\d\W{1,2})\d/i.test(value))
    return words <= 4 || LABEL_START.test(label);
  const isShort = value.split(" ").length <= 2;
  const isExplicit = /^\W*max/i.test(label) || /\/|\bper\b|\bdaily\b/i.test(label);
  return LABEL_START.test(label) && words <= 8 && (isExplicit || (isShort && words <= 3));
}

function inCell(entry: BudgetEntry): BudgetEntry[] {
  if (!statesALimit(entry)) return [];
  const { label, value, heading } = entry;
  // Under "Daily cap", it is the cell that says of what: "100k tokens".
  const stated = nounOf(label) ? [] : statementsIn(`limit ${label}: ${value}`, heading);
  if (stated.length === 0) return [entry];
  return stated.map((each) => ({ ...entry, label: each.label, value: each.value }));
}

function statesALimit({ label, heading }: BudgetEntry): boolean {
  // Tokens are often called an estimate, even in their limit.
  const isFirm =
    /\bmax/i.test(label) ||
    (/\b(limits|caps)\b/i.test(heading) && /\btotal\b/i.test(label) && periodOf(label) === "day");
  if (ABOUT_THE_PAST.test(isFirm ? label.replace(/estimated?|usage|spent|used/gi, "") : label))
    return false;
  if (/\b(max|maximum|limit|cap)\b/i.test(label)) return !/alert|history/i.test(heading);
  return !isAboutThePast(heading) && (heading === "" || ABOUT_LIMITS.test(`${label} ${heading}`));
}

function inRow(row: Line, header: readonly string[]): BudgetEntry[] {
  const cells = cellsOf(row);
  if (cells.every((cell) => cell === "")) return [];
  const place = { line: row.number, heading: row.heading };
  const short = (text = ""): string => text.slice(0, MAX_LABEL);
  const named = header.findIndex((label) => NAMES_A_LOOP.test(label));
  if (named === -1 && NAMES_A_VALUE.test(header[1] ?? "")) {
    const label = short(cells[0]) + (/daily/i.test(header[1] ?? "") ? " daily" : "");
    return [{ ...place, loop: "", label, value: cells[1] ?? "" }];
  }
  const loopAt = named === -1 ? cells.findIndex((cell) => /^\p{L}/u.test(cell)) : named;
  // A row such as "(none yet) | — | —" keeps the place of a loop.
  const isBlank = cells.every((cell, at) => at === loopAt || NOTHING.test(cell));
  if (isBlank && /^\W*$|^\(|\b(none|no)\b/i.test(cells[loopAt] ?? "")) return [];
  // A cell too many shifts the rest, so none of the row can be trusted.
  const shifted = cells.slice(header.length).some((cell) => cell !== "");
  const isTotal = /^(total|all( loops)?|global|aggregate|overall|combined)( \(|$)/i;
  const loop = isTotal.test(cells[loopAt] ?? "") ? "" : (cells[loopAt] ?? "");
  return header.flatMap((label, at) => {
    if (at === loopAt && !/max|limit|cap|\/|\bper\b/i.test(named === -1 ? label : "")) return [];
    const value = shifted ? short(row.text) : (cells[at] ?? "");
    if (loop !== cells[loopAt] && loopAt !== -1 && NOTHING.test(value)) return [];
    return [{ ...place, loop, label: short(label), value: shifted ? `| ${value}` : value }];
  });
}

function cellsOf({ text }: Line): string[] {
  const inner = text.replace(/^\||\|$/g, "");
  return inner.split(/(?<!\\)\|/).map((cell) => cell.trim());
}

function unstyled(text: string): string {
  return text
    .replace(/[。；：（），]/g, (mark) => `${mark === "。" ? "." : mark.normalize("NFKC")} `)
    .replace(/^[\s>]*(\*(?=\s))?/, (_, bullet) => (bullet ? "-" : ""))
    .replace(/\*|`|__/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
