import {
  type Container,
  closes,
  inside,
  isBlank,
  type Leaf,
  openContainer,
  openLeaf,
} from "./blocks.js";

/** A line of a Markdown page. */
export interface MarkdownLine {
  readonly text: string;
  /**
   * `fence` opens or closes fenced code, and `code` lies between two such lines. `unclosed`
   * renders as code, but may be meant as text: its fence is never closed, or it comes after a line
   * that looks like the closing one and is not.
   */
  readonly kind: "text" | "fence" | "code" | "unclosed";
}

/** The blocks that are open after a line. */
interface OpenBlocks {
  readonly containers: readonly Container[];
  readonly leaf?: Leaf | undefined;
  /** The innermost container is a list item that holds nothing yet. */
  readonly isEmptyItem?: boolean;
}

// Each line is compared with every open container, so this keeps the time linear.
const MAX_DEPTH = 20;

/**
 * Splits a page into lines, and says which are fenced code as CommonMark has it. After lists and
 * quotations nested more than 20 deep, all is `text`.
 *
 * markdown-it is not used here because it takes quadratic time on some pages, and an agent may
 * have written this one.
 *
 * @example markdownLines("a\n~~~\nb\n~~~").map(({ kind }) => kind) // ["text", "fence", "code", "fence"]
 */
export function markdownLines(markdown: string): MarkdownLine[] {
  const lines = markdown.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const kinds: MarkdownLine["kind"][] = [];
  let open: OpenBlocks = { containers: [] };
  let codeStart = 0;
  let codeEnd: number | undefined;
  for (const line of lines) {
    const { leaf } = open;
    const { depth, rest } = enter(open, withoutTabs(line));
    const goesOn = leaf !== undefined && depth === open.containers.length;
    if (goesOn && closes(leaf, rest)) {
      if (leaf.kind === "fence") kinds.fill("code", codeStart, codeEnd);
      kinds.push(leaf.kind === "fence" ? "fence" : "text");
      open = { containers: open.containers };
    } else if (goesOn && leaf.kind !== "paragraph") {
      const count = kinds.push(leaf.kind === "fence" ? "unclosed" : "text");
      if (leaf.kind === "fence" && rest.trimStart().startsWith(leaf.marker)) codeEnd ??= count;
    } else {
      open = openBlocks(open, depth, rest);
      if (open.containers.length > MAX_DEPTH) break;
      codeEnd = undefined;
      codeStart = kinds.push(open.leaf?.kind === "fence" ? "fence" : "text");
    }
  }
  return lines.map((text, index) => ({ text, kind: kinds[index] ?? "text" }));
}

/** How many of the open containers a line is inside, and what is left of it there. */
function enter(
  { containers, isEmptyItem }: OpenBlocks,
  line: string,
): { depth: number; rest: string } {
  let rest = line;
  for (const [depth, container] of containers.entries()) {
    const endsItem = isEmptyItem && depth === containers.length - 1 && isBlank(rest);
    const inner = endsItem ? undefined : inside(container, rest);
    if (inner === undefined) return { depth, rest };
    rest = inner;
  }
  return { depth: containers.length, rest };
}

/** Opens what a line starts, inside the first `depth` containers. */
function openBlocks(before: OpenBlocks, depth: number, line: string): OpenBlocks {
  const containers = before.containers.slice(0, depth);
  let afterText = before.leaf?.kind === "paragraph";
  let rest = line;
  while (containers.length <= MAX_DEPTH) {
    const opened = openContainer(rest, afterText && depth === before.containers.length);
    if (opened === undefined) break;
    containers.push(opened.container);
    rest = opened.rest;
    afterText = false;
  }
  const leaf = openLeaf(rest, afterText);
  // A paragraph may go on without the markers of its containers.
  if (afterText && leaf?.kind === "paragraph") return before;
  const isEmptyItem = containers.length > depth && containers.at(-1) !== "quote" && isBlank(rest);
  return { containers, leaf, isEmptyItem };
}

function withoutTabs(line: string): string {
  let added = 0;
  return line.replace(/\t/g, (_, at: number) => {
    const width = 4 - ((at + added) % 4);
    added += width - 1;
    return " ".repeat(width);
  });
}
