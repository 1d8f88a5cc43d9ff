import type { SyntaxNode } from "@lezer/common";
import type { ParsedSource } from "../parse.js";
import {
  cut,
  type FoundTest,
  leadOf,
  type Outline,
  prefixed,
  type Range,
  type Splice,
} from "./outline.js";

/** Examples on neighbouring lines, from the first prompt on. */
interface Block extends Range {
  readonly indent: string;
  readonly text: string;
}

/** A class or a function whose header has been passed, and whose body has not. */
interface Header {
  readonly indent: number;
  readonly name: string;
  readonly isClass: boolean;
}

// In a docstring that is not raw a backslash means something else, so such examples say which they are.
const RAW = "(raw)\n";
const BLOCK = /^([ \t]*)>>>(?: .*)?(?:\n(?![ \t]*(?:```|~~~)[`~]*[ \t]*$)[ \t]*\S.*)*/gm;
const DEFINITION = /^(?:async\s+)?(def|class)\s+(\w+)/;

/**
 * Reads the doctests of a Python file. The examples of one docstring share their variables, so they
 * are one test. Nesting is read from indentation, which outlasts what the grammar stumbles on.
 */
export function outlinePython({ text, tree }: ParsedSource): Outline {
  const outline: Outline = { tests: [], sites: [], definitions: [] };
  const starts: SyntaxNode[] = [];
  const strings = new Map<number, Range>();
  tree.iterate({
    enter({ name, from, to, node }) {
      if (name === "String") strings.set(from, { from, to });
      if (["def", "class", "AssignStatement"].includes(name)) starts.push(node);
      return name !== "FormatString";
    },
  });
  const addDocs = (scope: string[], name: string, after: number): void => {
    const at = after + (/^(?:\s|#.*)*/.exec(text.slice(after, after + 20_000))?.[0].length ?? 0);
    addDocstring(outline, text, { scope, name }, strings.get(at) ?? at);
  };
  addDocs([], "", 0);

  let open: Header[] = [];
  for (const node of starts) {
    const lead = leadOf(text, node.from);
    if (!/^\s*(async\s+)?$/.test(lead)) continue;
    const indent = lead.search(/\S|$/);
    const line = text.slice(node.from, node.from + 200);
    const [, keyword, name = /^\w+/.exec(line)?.[0]] = DEFINITION.exec(line) ?? [];
    open = open.filter((header) => header.indent < indent);
    // Doctest does not look inside functions.
    const isSeen = open.every(({ isClass }) => isClass);
    const scope = open.map((header) => header.name);
    if (name === undefined) continue;
    if (keyword) open.push({ indent, name, isClass: keyword === "class" });
    if (!isSeen) continue;
    outline.definitions.push({ name, isTop: scope.length === 0 });
    const colon = node.parent?.getChild("Body")?.from;
    if (keyword && colon !== undefined) addDocs(scope, name, colon + 1);
    if (name !== "__test__") continue;
    for (const string of [...strings.values()].filter(
      ({ from }) => from > node.from && from < node.to,
    ))
      addDocstring(outline, text, { scope, name }, string);
  }
  return outline;
}

/** The examples of a text file that doctest runs, which are one test. */
export function outlinePythonText(text: string): Outline {
  const blocks = findBlocks(text, { from: 0, to: text.length });
  const add = (code: string): Splice[] => [
    { from: text.length, to: text.length, insert: `\n${code}\n` },
  ];
  return {
    tests: doctestOf(text, { scope: [], name: "" }, blocks, ""),
    sites: [{ scope: [], documents: "", add }],
    definitions: [],
  };
}

/** @param string The docstring, or else where one would start. */
function addDocstring(
  outline: Outline,
  text: string,
  owner: Pick<FoundTest, "scope" | "name">,
  string: Range | number,
): void {
  const isAbsent = typeof string === "number";
  const range = isAbsent ? { from: string, to: string } : string;
  const lead = leadOf(text, range.from);
  const indent = /^\s*/.exec(lead)?.[0] ?? "";
  const [opener = "", prefix = "", quote = ""] =
    /^(\w*)("""|'''|"|')/.exec(text.slice(range.from, range.to)) ?? [];
  const inside = { from: range.from + opener.length, to: range.to - quote.length };
  const isRaw = /r/i.test(prefix);
  const fits = (code: string): boolean =>
    quote.length === 3 &&
    !code.includes(quote) &&
    (!code.includes("\\") || code.startsWith(RAW) === isRaw);
  const rewrite = (code: string): Splice[] => {
    const marks = /(?<!\\)"""/.test(code) ? "'''" : '"""';
    const literal = `${code.startsWith(RAW) ? "r" : ""}${marks}\n${prefixed(examplesOf(code), indent)}\n${indent}${marks}`;
    const gap = lead.trim() === "" ? `\n${indent}` : "; ";
    return [{ ...range, insert: isAbsent ? literal + gap : literal }];
  };
  const add = (code: string): Splice[] => {
    if (!fits(code)) return rewrite(code);
    const insert = `\n\n${prefixed(examplesOf(code), indent)}\n${indent}`;
    return [{ from: cut(text, { from: inside.to, to: text.length }).from, to: inside.to, insert }];
  };
  outline.sites.push({ scope: owner.scope, documents: owner.name, add });

  const blocks = findBlocks(text, inside);
  const mark = isRaw && blocks.some((block) => block.text.includes("\\")) ? RAW : "";
  for (const test of doctestOf(text, owner, blocks, mark)) {
    const isInPlace = blocks[0]?.from !== inside.from && blocks.at(-1)?.to !== inside.to;
    const replace = (code: string): Splice[] =>
      fits(code) && isInPlace ? test.replace(code) : rewrite(code);
    outline.tests.push({ ...test, replace });
  }
}

function doctestOf(
  text: string,
  owner: Pick<FoundTest, "scope" | "name">,
  blocks: readonly Block[],
  mark: string,
): FoundTest[] {
  const [first, last] = [blocks[0], blocks.at(-1)];
  if (first === undefined || last === undefined) return [];
  const replace = (code: string): Splice[] => {
    // The prose stays between the blocks, where a page's own markup may depend on it.
    const parts = examplesOf(code).split("\n\n");
    return blocks.map((block, at) => {
      const part = parts.slice(at, block === last ? undefined : at + 1).join("\n\n");
      if (part === "") return cut(text, block);
      return { from: block.from, to: block.to, insert: prefixed(part, block.indent).trimStart() };
    });
  };
  const code = mark + blocks.map((block) => block.text).join("\n\n");
  const remove = (): Splice[] => blocks.map((block) => cut(text, block));
  return [
    { kind: "doctest", ...owner, from: first.from, to: last.to, text: code, replace, remove },
  ];
}

function findBlocks(text: string, { from, to }: Range): Block[] {
  return [...text.slice(from, to).matchAll(BLOCK)].map(({ index, 0: all, 1: indent = "" }) => ({
    from: from + index + indent.length,
    to: from + index + all.length,
    indent,
    text: all
      .split("\n")
      .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line.trimStart()))
      .join("\n"),
  }));
}

function examplesOf(code: string): string {
  return code.startsWith(RAW) ? code.slice(RAW.length) : code;
}
