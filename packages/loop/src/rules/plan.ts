import { stripVTControlCharacters } from "node:util";
import { markdownLines } from "@pawl/core";

/** One box of a checklist. */
export interface PlanItem {
  readonly text: string;
  readonly done: boolean;
}

/** How a plan stands against the items that it has ever held. */
export interface PlanCount {
  /** Unticked items, and those that are missing. */
  readonly open: number;
  readonly total: number;
  /** Items that were taken out while they were open. */
  readonly missing: readonly string[];
  /** The items to hold the next version to. */
  readonly owed: readonly string[];
}

const LEAD = /^(?:\s*(?:[>#•–*+_-]|\d+(?:\.\d+){0,9}[.)]?(?=\s)|\d+[.)]|[a-z][.)](?=\s)))*\s*/i;
const BOX = /^(?:\\?\[([^\][\\]{0,12})\\?\]|([☐□⬜🔲☑☒✅])\ufe0f?)(.*)$/u;
const TICKED = /^(?:[x×✓✔☑☒✅]\ufe0f?|done)$/iu;
// Whatever else stands in a box leaves it open, but `[1]` and `[api]` are a note and a label.
const OPEN = /^(?:[^\p{L}\p{N}]{0,3}|o|to ?do|wip|doing|in.progress|blocked)$/iu;
// One that is never closed is matched so that it is searched once, and then kept.
const COMMENT = /^[ \t]*<!--[\s\S]*?(-->|(?![\s\S]))/gm;

/** The boxes of a Markdown checklist, as people type them. Those in code or comments are not boxes. */
export function parsePlan(markdown: string): PlanItem[] {
  // A fence that is not properly closed hides nothing, as an open box must never go uncounted.
  // Editors and chat tools swap in typographic spaces.
  return markdownLines(stripVTControlCharacters(markdown).replace(/\p{Zs}/gu, " "))
    .flatMap(({ kind, text }) => (kind === "text" || kind === "unclosed" ? text : []))
    .join("\n")
    .replace(COMMENT, (comment, end) => (end === "" ? comment : ""))
    .split("\n")
    .flatMap((line) => boxOf(line) ?? []);
}

/** The box on a line of text, if it has one. */
export function boxOf(line: string): PlanItem | undefined {
  return /^[\s>]*\|/.test(line) ? itemOfRow(line) : itemOf(line);
}

function itemOf(line: string): PlanItem | undefined {
  const [, inside, symbol, text] = BOX.exec(line.replace(LEAD, "")) ?? [];
  const mark = (inside ?? symbol)?.trim();
  if (mark === undefined || text === undefined) return undefined;
  const isLink = mark !== "" && /^(?:[([]|:\s*\S+$)/.test(text);
  const done = TICKED.test(mark);
  return !isLink && (done || OPEN.test(mark)) ? { text: text.trim(), done } : undefined;
}

/** In a table, the box is in one cell and its words in the others. */
function itemOfRow(line: string): PlanItem | undefined {
  const cells = line.split("|").map((cell) => ({ cell, item: itemOf(cell) }));
  const boxes = cells.flatMap(({ item }) => item ?? []);
  const text = cells
    .map(({ cell, item }) => item?.text ?? cell.trim())
    .filter(Boolean)
    .join(" ");
  return boxes.length === 0 ? undefined : { text, done: boxes.every(({ done }) => done) };
}

/** Holds a plan to the items that are owed. A note may be added after an item's words. */
export function judgePlan(items: readonly PlanItem[], owed: readonly string[]): PlanCount {
  const unclaimed = items.map((item) => ({ ...item, words: wordsOf(item.text) }));
  const claim = (text: string, fits: (found: string, wanted: string) => boolean): boolean => {
    const wanted = wordsOf(text);
    const index = unclaimed.findIndex(({ words }) => fits(words, wanted));
    return index >= 0 && unclaimed.splice(index, 1).length > 0;
  };
  const missing = owed
    .filter((text) => !claim(text, (found, wanted) => found === wanted))
    .filter((text) => !claim(text, (found, wanted) => found.startsWith(`${wanted} `)));
  return {
    open: items.filter(({ done }) => !done).length + missing.length,
    total: items.length + missing.length,
    missing,
    owed: [...owed, ...unclaimed.filter(({ done }) => !done).map(({ text }) => text)],
  };
}

function wordsOf(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}
