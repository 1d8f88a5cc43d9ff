// How CommonMark's blocks start and end: https://spec.commonmark.org/0.31.2/#leaf-blocks
// Each function takes what is left of a line inside its containers, with tabs made into spaces.

/** A block quote, or a list item with the indentation of its content. */
export type Container = "quote" | number;

/** A block that may go on in the next line. */
export type Leaf =
  | { readonly kind: "paragraph" }
  | { readonly kind: "fence"; readonly marker: string }
  | { readonly kind: "html"; readonly end: RegExp };

const BLANK = /^ *$/;
const QUOTE = /^ {0,3}> ?/;
const ITEM = /^( {0,3}(?:[-+*]|(\d{1,9})[.)]))( +|$)/;
const RULE = /^ {0,3}(?:-[- ]*|\*[* ]*|_[_ ]*)$/;
const HEADING = /^ {0,3}#{1,6}(?: |$)/;
const UNDERLINE = /^ {0,3}(?:=+|-+) *$/;
const FENCE = /^ {0,3}(`{3,}|~{3,})(.*)$/s;
const HTML: readonly (readonly [start: RegExp, end: RegExp])[] = [
  [/^<(?:pre|script|style|textarea)(?:[ >]|$)/i, /<\/(?:pre|script|style|textarea)>/i],
  [/^<!--/, /-->/],
  [/^<\?/, /\?>/],
  [/^<![a-z]/i, />/],
  [/^<!\[CDATA\[/, /\]\]>/],
  [
    /^<\/?(?:address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul)(?: |\/?>|$)/i,
    BLANK,
  ],
];
const LONE_TAG =
  /^<(?:[a-z][a-z\d-]*(?: +[a-z_:][\w.:-]*(?: *= *(?:[^ "'=<>`]+|'[^']*'|"[^"]*"))?)* *\/?|\/[a-z][a-z\d-]* *)> *$/i;

export function isBlank(line: string): boolean {
  return BLANK.test(line);
}

/** The rest of a line that goes on inside a container. */
export function inside(container: Container, line: string): string | undefined {
  if (container === "quote") return QUOTE.test(line) ? line.replace(QUOTE, "") : undefined;
  return isBlank(line.slice(0, container)) ? line.slice(container) : undefined;
}

/** The container that a line opens, and the rest of the line. Few list items can interrupt a paragraph. */
export function openContainer(
  line: string,
  interrupts: boolean,
): { container: Container; rest: string } | undefined {
  const quoted = inside("quote", line);
  if (quoted !== undefined) return { container: "quote", rest: quoted };
  const [, marker, number = "1", gap = ""] = ITEM.exec(line) ?? [];
  if (marker === undefined || isRule(line)) return undefined;
  const isEmpty = marker.length + gap.length === line.length;
  if (interrupts && (isEmpty || Number(number) !== 1)) return undefined;
  const width = marker.length + (isEmpty || gap.length > 4 ? 1 : gap.length);
  return { container: width, rest: line.slice(width) };
}

/** The block that is open after a line. `afterText` says that the line could continue a paragraph. */
export function openLeaf(line: string, afterText: boolean): Leaf | undefined {
  if (isBlank(line) || HEADING.test(line) || isRule(line)) return undefined;
  if (line.startsWith("    ")) return afterText ? { kind: "paragraph" } : undefined;
  const [, marker, info = ""] = FENCE.exec(line) ?? [];
  if (marker !== undefined && (marker.startsWith("~") || !info.includes("`")))
    return { kind: "fence", marker };
  const tag = line.replace(/^ +/, "");
  if (!tag.startsWith("<")) return { kind: "paragraph" };
  const [, end] = HTML.find(([start]) => start.test(tag)) ?? [];
  if (end !== undefined) return end.test(tag) ? undefined : { kind: "html", end };
  return !afterText && LONE_TAG.test(tag) ? { kind: "html", end: BLANK } : { kind: "paragraph" };
}

/** Whether a line is the last of a block. A paragraph's last line makes it a heading. */
export function closes(leaf: Leaf, line: string): boolean {
  if (leaf.kind === "paragraph") return UNDERLINE.test(line);
  if (leaf.kind === "html") return leaf.end.test(line);
  const [, marker = "", info = ""] = FENCE.exec(line) ?? [];
  return marker.startsWith(leaf.marker) && isBlank(info);
}

function isRule(line: string): boolean {
  return RULE.test(line) && line.replaceAll(" ", "").length >= 3;
}
