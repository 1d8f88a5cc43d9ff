import { markdownLines, PawlError } from "@pawl/core";
import { stripHidden } from "@pawl/text";
import { boxOf } from "./plan.js";

/** A box of a checklist, with what is indented under it. */
export interface ChecklistItem {
  readonly title: string;
  readonly body: string;
  readonly done: boolean;
  /** Counted from 1. */
  readonly line: number;
}

interface Line {
  readonly text: string;
  readonly isCode: boolean;
}

// In a code span, `<!--` is text. One that is never closed is matched so that it is searched once.
const SPAN_OR_COMMENT = /(?<!`)(`+)[^`\n]+\1|<!--[\s\S]*?(-->|$)/g;

/**
 * The boxes of a Markdown checklist as tasks, without the text that its reader would not see. A box
 * under an open one is a step of that task, and so part of its body.
 */
export function parseChecklist(markdown: string): ChecklistItem[] {
  const lines = visibleLines(markdown);
  const items: ChecklistItem[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    const box = line && !line.isCode ? boxOf(line.text) : undefined;
    if (box === undefined) continue;
    const under = box.done ? [] : linesUnder(lines, at);
    items.push({ title: box.text, body: unindented(under), done: box.done, line: at + 1 });
    at += under.length;
  }
  return items;
}

function visibleLines(markdown: string): Line[] {
  // Editors and chat tools swap in typographic spaces. Comments go later, once code is known.
  const shown = markdown
    .replace(/\p{Zs}/gu, " ")
    .split("<!--")
    .map(stripHidden)
    .join("<!--");
  const lines = markdownLines(shown);
  // No NUL is left, so it can hold the place of code that no comment hides.
  const text = lines
    .map(({ kind, text }) => (kind === "code" || kind === "fence" ? "\0" : text))
    .join("\n");
  return withoutComments(text)
    .split("\n")
    .map((each, at) => ({
      text: each === "\0" ? (lines[at]?.text ?? "") : each,
      isCode: each === "\0",
    }));
}

/** Every line keeps its number. */
function withoutComments(text: string): string {
  return text.replace(
    SPAN_OR_COMMENT,
    (match, span: string | undefined, end: string, at: number) => {
      if (span !== undefined) return match;
      if (end !== "") return match.replace(/[^\n]/g, "");
      const line = text.slice(0, at).split("\n").length;
      throw new PawlError(
        `Line ${line} opens a comment that is never closed. Close it with \`-->\`, or put \`<!--\` in backticks.`,
      );
    },
  );
}

/** The lines after a box that are blank or indented further, without the marks of its quotation. */
function linesUnder(lines: readonly Line[], at: number): string[] {
  const first = lines[at]?.text ?? "";
  const quotation = /^(?:[ \t]*>)*/.exec(first)?.[0] ?? "";
  const depth = indentOf(first.slice(quotation.length));
  const under: string[] = [];
  for (
    let next = lines[at + 1];
    next?.text.startsWith(quotation);
    next = lines[at + 1 + under.length]
  ) {
    const text = next.text.slice(quotation.length);
    // As in Markdown, one stray space does not put a box under another.
    const least = depth + (!next.isCode && boxOf(text) ? 2 : 1);
    if (text.trim() !== "" && indentOf(text) < least) break;
    under.push(text);
  }
  return under;
}

function unindented(lines: readonly string[]): string {
  const least = lines.reduce(
    (n, line) => (line.trim() ? Math.min(n, indentOf(line)) : n),
    Infinity,
  );
  const outdent = (line: string): string => {
    let cut = 0;
    for (let width = 0; width < least; cut++) width += line[cut] === "\t" ? 4 : 1;
    return line.slice(cut).trimEnd();
  };
  return lines
    .map((line) => (line.trim() ? outdent(line) : ""))
    .join("\n")
    .replace(/^\n+/, "")
    .trimEnd();
}

function indentOf(line: string): number {
  return (/^[ \t]*/.exec(line)?.[0] ?? "").replaceAll("\t", "    ").length;
}
