import { plainText } from "./problems.js";

/** A line that a reader of the rendered page sees. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** The nearest heading above it. */
  readonly heading: string;
  /** That heading and those that it stands under, outermost first. */
  readonly outline: readonly string[];
  readonly isCode: boolean;
}

/** A page's lines, without its headings, comments and fenced code. Blank lines are kept. */
export function proseLines(markdown: string): Line[] {
  return pageLines(markdown).filter(({ isCode }) => !isCode);
}

/** A page's lines, without its headings, comments and fences. */
export function pageLines(markdown: string): Line[] {
  const visible = plainText(markdown).replace(/<!--[\s\S]*?-->/g, (comment) => {
    return comment.replace(/[^\n]/g, "");
  });
  const lines: Line[] = [];
  let outline: readonly string[] = [];
  let fence: string | undefined;
  for (const [index, raw] of visible.split("\n").entries()) {
    // Editors and chat tools swap in typographic spaces and apostrophes.
    const text = raw
      .replace(/\p{Zs}/gu, " ")
      .replace(/[‘’]/g, "'")
      .trimEnd();
    const marker = /^\s*(`{3,}(?!.*`)|~{3,})/.exec(text)?.[1];
    const [, hashes = "", title] = /^ {0,3}(#{1,6})\s+(.*)/.exec(text) ?? [];
    const isCode = fence !== undefined;
    if (marker?.startsWith(fence ?? "")) fence = isCode ? undefined : marker;
    else if (title !== undefined && !isCode) {
      outline = [...Array.from(hashes.slice(1), (_, level) => outline[level] ?? ""), title];
    } else lines.push({ number: index + 1, text, heading: outline.at(-1) ?? "", outline, isCode });
  }
  return lines;
}

/** What follows the bullet, number or checkbox of a list item. Any other line has none. */
export function listItem(text: string): string | undefined {
  return /^\s*(?:[-*+•]|\d+[.)])\s+(?:\[[ xX]\]\s+)?(.*)/.exec(text)?.[1];
}
