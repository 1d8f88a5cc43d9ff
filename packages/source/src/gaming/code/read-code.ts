import type { Tree } from "@lezer/common";
import { languageOf } from "@pawl/core";
import { type ParsedLanguage, parseSource } from "../../parse.js";
import { countWhile } from "../lists.js";
import { go } from "./go.js";
import type { Grammar, Reading, Syntax } from "./grammar.js";
import { javascript } from "./javascript.js";
import { make, type Node } from "./node.js";
import { python } from "./python.js";
import { rust, spellMacrosAsCalls } from "./rust.js";

/** A file, read in the words that all languages share. */
export interface Code {
  readonly path: string;
  readonly language: ParsedLanguage;
  readonly text: string;
  readonly root: Node;
  lineAt(offset: number): number;
  readonly comments: readonly { readonly from: number; readonly to: number }[];
}

const GRAMMARS: Readonly<Record<ParsedLanguage, Grammar>> = { javascript, python, go, rust };
// What lies deeper is moved to the top, so that no reader runs out of stack.
const MAX_DEPTH = 120;

/** Reads a source file, if its language has a parser. JSON is read as one JavaScript value. */
export function readCode(path: string, given: string): Code | undefined {
  const text = given.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  if (path.endsWith(".json")) {
    const code = readCode("value.js", `(${text})`);
    return code && { ...code, path, text: ` ${text}` };
  }
  const spelt = languageOf(path) === "rust" ? spellMacrosAsCalls(text) : text;
  const parsed = parseSource(path, spelt);
  if (!parsed) return undefined;
  const { language, tree } = parsed;
  const breaks = [...text.matchAll(/\n/g)].map(({ index }) => index);
  const lineAt = (offset: number): number => countWhile(breaks, (at) => at < offset) + 1;
  return { path, language, text, lineAt, ...readTree(tree, text, GRAMMARS[language]) };
}

function readTree(tree: Tree, text: string, grammar: Grammar): Pick<Code, "root" | "comments"> {
  const textOf: Reading["textOf"] = (span) => (span ? text.slice(span.from, span.to) : "");
  const comments: { from: number; to: number }[] = [];
  const open: Syntax[][] = [[]];
  const rules = new Map(Object.entries(grammar));
  tree.iterate({
    enter({ name, from, to }) {
      if (name.endsWith("Comment")) {
        comments.push({ from, to });
        return false;
      }
      open.push([]);
      return true;
    },
    leave({ name: type, from, to }) {
      const children = open.pop() ?? [];
      const parts: Node[] = [];
      for (const { node } of children) if (node) parts.push(node);
      const reading = { type, from, to, children, parts, textOf };
      const rule = rules.get(type);
      const node = rule ? rule(reading) : parts.length ? make("other", reading, parts) : undefined;
      open.at(-1)?.push({ type, from, to, children, node });
    },
  });
  const whole = { from: 0, to: text.length };
  return { root: make("block", whole, flatten(open[0]?.[0]?.node?.parts ?? [])), comments };
}

/** Cuts off what is nested too deeply, and gives each such piece as a function of its own. */
function flatten(statements: readonly Node[]): Node[] {
  const tops = [...statements];
  const waiting = tops.map((node) => ({ node, depth: 0 }));
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, depth } = next;
    if (depth < MAX_DEPTH || node.parts.length === 0) {
      for (const part of node.parts) waiting.push({ node: part, depth: depth + 1 });
      continue;
    }
    const body = make("return", node, [make(node.kind, node, node.parts, node.text)]);
    const piece = make("function", node, [undefined, body]);
    Object.assign(node, { kind: "other", parts: [] });
    tops.push(piece);
    waiting.push({ node: piece, depth: 0 });
  }
  return tops;
}
