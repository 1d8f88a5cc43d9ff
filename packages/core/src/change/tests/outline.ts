import { linesOf } from "../edit.js";
import { languageOf } from "../source/language.js";
import { tokenize } from "../source/tokens.js";
import { type Alias, findAliases } from "./aliases.js";
import type { Dialect } from "./dialects.js";
import { durationAt } from "./duration.js";

/** A test, a suite, or with an empty name what stands outside them all. */
export interface Block {
  readonly name: string;
  readonly isTest: boolean;
  /** Its code without its name or layout, by which a renamed test is known again. */
  readonly body: string;
  /** All of it as written. The first `headLength` characters are its decorators, table and name. */
  readonly source: string;
  readonly headLength: number;
  readonly marks: readonly Mark[];
  /** Whether it, or a suite that it is in, is skipped: 0 never, 1 on a condition, 2 always. */
  readonly off: number;
  /** Where the suite or test that it is in comes in the outline. */
  readonly parent: number;
  readonly timeouts: readonly number[];
}

/** A way in which a block changes which tests run. */
export type Mark = "skip" | "conditionalSkip" | "focus";

interface Span {
  readonly name: string;
  readonly isTest: boolean;
  readonly start: number;
  readonly bodyStart: number;
  readonly end: number;
}

/** A file's text, and the same with comments and the insides of strings blanked. */
interface Source {
  readonly text: string;
  readonly code: string;
  /** Where the bracket at each offset closes. */
  readonly closers: ReadonlyMap<number, number>;
}

const MAX_DECORATORS_LENGTH = 5000;
// As in `it.skipIf(windows).each(rows)("name", …)`, whose last call is the test.
const NEXT_CALL = /^(?:\s*\.(?:each|for|skipIf|runIf|concurrent|sequential))*\(/;
// A runner that is used where it is required, as in `require("node:test")("name", () => …)`.
const REQUIRED_RUNNER =
  /\brequire\(["']_{1,80}["']\)(?:\.(?=(?:describe|suite|it|test)\b)|(?=(?:\.(?:skip|todo|only))?\(\s*["'`][_"'`]{0,500}\s*,\s*(?:\{[^{}]{0,200}\}\s*,\s*)?(?:async\b|function\b|\(|\w+\s*=>)))/g;
const MAX_CHAINED_CALLS = 3;
const MARKS: readonly Mark[] = ["skip", "conditionalSkip", "focus"];

/** Lists the tests and suites of a file, each with its skips, focuses and timeouts. */
export function outline(path: string, content: string, dialect: Dialect): Block[] {
  const source = readSource(path, linesOf(content).join("\n"));
  const { code, text } = source;
  const whole = { name: "", isTest: false, start: 0, bodyStart: code.length, end: code.length };
  const aliases = findAliases(code, dialect);
  const declared = declarations(source, dialect, aliases);
  const blocks = [whole, ...declared].map((span) => ({
    ...span,
    body: text.slice(span.bodyStart, span.end).replace(/[\s;,"']/g, ""),
    source: text.slice(span.start, span.end),
    headLength: span.bodyStart - span.start,
    marks: [] as Mark[],
    off: 0,
    parent: 0,
    timeouts: lastArgument(span, code),
  }));
  // Blocks come outermost first, so each offset ends up with the innermost that holds it.
  const owners = new Uint32Array(code.length);
  for (const [index, block] of blocks.entries()) {
    block.parent = owners[block.start] ?? 0;
    owners.fill(index, block.start, block.end);
  }
  const ownerOf = (at: number) => blocks[owners[at] ?? 0];

  for (const [at, mark] of marksIn(code, dialect, aliases)) ownerOf(at)?.marks.push(mark);
  // A skip outside every suite may be a helper's, so the file's own marks are not handed down.
  for (const block of blocks.slice(1)) {
    const own = block.marks.includes("skip") ? 2 : Number(block.marks.includes("conditionalSkip"));
    block.off = Math.max(own, blocks[block.parent]?.off ?? 0);
  }
  // Rust keeps tests beside the code, whose own timeouts are not the tests'.
  const testsFrom = path.endsWith(".rs") ? (declared[0]?.start ?? code.length) : 0;
  for (const { index, 0: lead } of code.matchAll(dialect.timeout)) {
    if (index >= testsFrom) ownerOf(index)?.timeouts.push(...durationAt(code, index + lead.length));
  }
  return blocks;
}

/** Each mark, with an offset inside the block that it applies to. */
function marksIn(code: string, dialect: Dialect, aliases: readonly Alias[]): [number, Mark][] {
  const found = (pattern?: RegExp): RegExpExecArray[] =>
    pattern ? [...code.matchAll(pattern)] : [];
  const isExplained = new Uint8Array(code.length);
  for (const { start, end } of aliases) isExplained.fill(1, start, end);
  const choices = found(dialect.choice).filter(({ index }) => !isExplained[index]);
  for (const { index, 0: text } of choices) isExplained.fill(1, index, index + text.length);
  // In `(windows ? it.skip : it)("name", …)`, the test starts at the last operand.
  const conditional = [...choices, ...aliases.flatMap(({ uses }) => uses)].map(
    ({ index, 0: text }): [number, Mark] => [index + text.length - 1, "conditionalSkip"],
  );
  const plain = MARKS.flatMap((mark) =>
    found(dialect[mark]).map(({ index }): [number, Mark] => [index, mark]),
  );
  return [...conditional, ...plain.filter(([at]) => !isExplained[at])];
}

function readSource(path: string, text: string): Source {
  const blank = (part: string): string => part.replace(/[^\n]/g, " ");
  const isGo = languageOf(path) === "go";
  const code = tokenize(path, text)
    .map(({ kind, text: part }) => {
      if (kind === "comment") return isGo && /^..(go:| \+)build/.test(part) ? part : blank(part);
      if (kind !== "string") return part;
      return part.replace(/[^"'`]/g, "_");
    })
    .join("")
    .replace(REQUIRED_RUNNER, (found) =>
      (found.endsWith(".") ? "" : "test").padStart(found.length),
    );
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (const { index, 0: bracket } of code.matchAll(/[()[\]{}]/g)) {
    if ("([{".includes(bracket)) open.push(index);
    else closers.set(open.pop() ?? -1, index);
  }
  return { text, code, closers };
}

function declarations(source: Source, dialect: Dialect, aliases: readonly Alias[]): Span[] {
  const plain = [...source.code.matchAll(dialect.declaration)].flatMap((match) => {
    const isTest = match.groups?.suite === undefined;
    return (match.groups?.name === undefined ? callSpan : namedSpan)(match, isTest, source);
  });
  const starts = new Set(plain.map(({ start }) => start));
  const aliased = aliases.flatMap(({ declares, uses }) =>
    uses
      .filter(
        ({ index, 0: word }) => !starts.has(index) && source.code[index + word.length] === "(",
      )
      .flatMap((use) => (declares ? callSpan(use, declares === "test", source) : [])),
  );
  return [...plain, ...aliased].sort((a, b) => a.start - b.start);
}

/** A test that is a call, as `it("name", …)` or `it.each(rows)("name", …)`. */
function callSpan(match: RegExpExecArray, isTest: boolean, source: Source): Span[] {
  const { text, code, closers } = source;
  let open = code.indexOf("(", match.index + match[0].length);
  for (let step = 0; step < MAX_CHAINED_CALLS; step += 1) {
    const closed = (closers.get(open) ?? code.length) + 1;
    open = NEXT_CALL.test(code.slice(closed, closed + 80)) ? code.indexOf("(", closed) : open;
  }
  const end = closers.get(open) ?? code.length;
  const [lead, title] =
    /^\s*([^,]+?)\s*,/.exec(code.slice(open + 1, Math.min(end, open + 1000))) ?? [];
  if (open === -1 || lead === undefined || title === undefined) return [];

  const bodyStart = open + 1 + lead.length;
  const isTitle = /^["'`]/.test(title) || /=>|function/.test(code.slice(bodyStart, end));
  const name = text
    .slice(open + 1, bodyStart - 1)
    .trim()
    .replace(/^["'`]|["'`]$/g, "");
  return isTitle ? [{ name, isTest, start: match.index, bodyStart, end }] : [];
}

/** A test that is a named function, with the decorators or attributes above it. */
function namedSpan(match: RegExpExecArray, isTest: boolean, source: Source): Span[] {
  const { code, closers } = source;
  const bodyStart = match.index + match[0].length;
  const indent = /^([ \t]*)(?:class|def|async) /.exec(match[0])?.[1];
  const afterParameters =
    code[bodyStart] === "(" ? (closers.get(bodyStart) ?? bodyStart) : bodyStart;
  const end =
    indent === undefined
      ? (closers.get(code.indexOf("{", afterParameters)) ?? code.length)
      : endOfIndented(code, afterParameters, indent);
  const name = match.groups?.name ?? "";
  return [{ name, isTest, start: startOfDecorators(code, match.index), bodyStart, end }];
}

function endOfIndented(code: string, from: number, indent: string): number {
  const outdented = new RegExp(`\\n[ \\t]{0,${indent.length}}[^\\s)\\]}]`, "g");
  outdented.lastIndex = from;
  return outdented.exec(code)?.index ?? code.length;
}

function startOfDecorators(code: string, declaration: number): number {
  const lineStart = (at: number): number => (at <= 0 ? 0 : code.lastIndexOf("\n", at - 1) + 1);
  let start = lineStart(declaration);
  const earliest = Math.max(0, start - MAX_DECORATORS_LENGTH);
  let depth = 0;
  for (let end = start - 1; end > earliest; end = lineStart(end) - 1) {
    const line = code.slice(lineStart(end), end);
    depth += line.split(/[)\]]/).length - line.split(/[([]/).length;
    if (depth > 0 || line.trim() === "") continue;
    if (!/^\s*(@|#\[)/.test(line)) break;
    start = lineStart(end);
  }
  return start;
}

/** Jest and Vitest take a timeout after the test's function. */
function lastArgument({ bodyStart, end }: Span, code: string): number[] {
  if (code[end] !== ")") return [];
  const tail = code.slice(Math.max(bodyStart, end - 80), end);
  return durationAt(/[})]\s*,([\d\s_*.e]+),?\s*$/.exec(tail)?.[1] ?? "", 0);
}
