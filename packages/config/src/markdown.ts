import { stripVTControlCharacters } from "node:util";
import { type MarkdownLine, markdownLines } from "@pawl/core";

/** A line that a reader of the rendered page sees. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** The nearest heading above it. */
  readonly heading: string;
  /** That heading and those that it stands under, outermost first. */
  readonly outline: readonly string[];
  readonly kind: MarkdownLine["kind"];
}

/**
 * A page's lines, without its headings, comments and fenced code. Blank lines are kept, and so is
 * what follows a fence that is not properly closed: a slip must not switch off the rules after it.
 */
export function proseLines(markdown: string): Line[] {
  return pageLines(markdown).filter(({ kind }) => kind !== "code");
}

/** A page's lines, without its headings, comments and fences. */
export function pageLines(markdown: string): Line[] {
  // Text pasted from a terminal brings colour codes, and editors swap in typographic spaces and apostrophes.
  const typed = stripVTControlCharacters(markdown).replaceAll("\0", "");
  const page = markdownLines(typed.replace(/\p{Zs}/gu, " ").replace(/[‘’]/g, "'"));
  const prose = withoutComments(
    page.map(({ kind, text }) => (kind === "text" || kind === "unclosed" ? text : "")),
  );
  const lines: Line[] = [];
  let outline: readonly string[] = [];
  for (const [index, { kind, text: raw }] of page.entries()) {
    if (kind === "fence") continue;
    const isCode = kind === "code";
    const text = (isCode ? raw : (prose[index] ?? "")).trimEnd();
    const [, hashes = "", title] = /^ {0,3}(#{1,6})\s+(.*)/.exec(text) ?? [];
    if (title !== undefined && !isCode) {
      outline = [...Array.from(hashes.slice(1), (_, level) => outline[level] ?? ""), title];
    } else lines.push({ number: index + 1, text, heading: outline.at(-1) ?? "", outline, kind });
  }
  return lines;
}

/** A comment that is never closed is kept, so that a slip cannot switch off the rules after it. */
function withoutComments(lines: readonly string[]): string[] {
  return lines
    .join("\n")
    .replace(/<!--[\s\S]*?(-->|$)/g, (comment, end) =>
      end === "" ? comment : comment.replace(/[^\n]/g, ""),
    )
    .split("\n");
}

/** What follows the bullet, number or checkbox of a list item. Any other line has none. */
export function listItem(text: string): string | undefined {
  return /^\s*(?:[-*+•]|\d+[.)])\s+(?:\[[ xX]\]\s+)?(.*)/.exec(text)?.[1];
}
