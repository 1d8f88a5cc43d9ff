import type { SyntaxNode } from "@lezer/common";
import type { ParsedSource } from "../parse.js";
import {
  childrenOf,
  codeSite,
  codeTest,
  type FileRole,
  type InlineTest,
  type Outline,
  type Range,
} from "./outline.js";
import { addCommentDoctests } from "./rust-docs.js";

/** A declaration, with the comments and attributes above it. */
interface Item extends Range {
  readonly node: SyntaxNode;
  readonly attributes: readonly string[];
  readonly docs: readonly Range[];
}

interface Reading {
  readonly text: string;
  readonly outline: Outline;
  readonly hasDoctests: boolean;
}

const TEST_ATTRIBUTE =
  /#\[\s*(?:\w+::)*(?:\w*_)?(?:test|rstest|test_case|quickcheck|proptest|bench)\s*[(\]]/;
const DECLARATION =
  /^(?:pub\s*(?:\([^)]*\))?\s*)?(?:(?:default|const|async|unsafe|extern\s*(?:"[^"]*")?)\s+)*?(fn|struct|enum|union|trait|type|mod|macro_rules!|const(?!\s+(?:fn|unsafe|async|extern)\b)|static(?:\s+mut)?|extern\s+crate)\s*(?:r#)?([\w$]+)/;
const BODIES = ["DeclarationList", "FieldDeclarationList", "EnumVariantList"];

/** Reads the tests of a Rust file: what only `cfg(test)` compiles, `#[test]` functions and doctests. */
export function outlineRust({ text, tree }: ParsedSource, role: FileRole): Outline {
  const outline: Outline = { tests: [], sites: [], definitions: [] };
  const reading = { text, outline, hasDoctests: role.doctests !== "none" };
  readBody(reading, tree.topNode, [], role.isTestModule === true || isForTests(text, tree.topNode));
  return outline;
}

function readBody(
  reading: Reading,
  body: SyntaxNode,
  scope: readonly string[],
  isTestCode: boolean,
): void {
  const { text, outline } = reading;
  const isFile = body.parent === null;
  const isModule = isFile || body.parent?.name === "ModItem";
  const holdsCode = isFile || body.name === "DeclarationList";
  const { items, innerDocs } = itemsOf(text, body);
  const start = isFile ? 0 : body.from + 1;
  const others = new Map<string, Range>();
  if (reading.hasDoctests && isModule && !isTestCode)
    addCommentDoctests(outline, text, { scope, name: "" }, innerDocs, { at: start, marker: "//!" });

  for (const item of items) {
    const { node, from, to } = item;
    const { keyword, name } = nameOf(text, node);
    const label = [keyword, name].filter(Boolean).join(" ");
    const inner = childrenOf(node).find((child) => BODIES.includes(child.name));
    const kind = holdsCode ? kindOf(text, item, name, isTestCode) : undefined;
    if (kind === "group") {
      outline.tests.push(
        codeTest(text, { kind, scope, name }, { from, to }, inner && inner.from + 1),
      );
      if (inner) readBody(reading, inner, [...scope, name], true);
    } else if (kind !== undefined) {
      const identity = { kind, scope, name: kind === "test" && keyword === "fn" ? name : label };
      outline.tests.push(codeTest(text, identity, { from, to }));
    } else if (node.name !== "InnerAttribute") {
      // One that tests do not compile is the twin of a helper, and never stands for it.
      if (!item.attributes.some((each) => /\bnot\s*\(\s*test\b/.test(each)))
        others.set(label, { from, to });
      if (/^\w+$/.test(name) && keyword !== "use")
        outline.definitions.push({ name, isTop: isModule });
      const bare = { at: from, marker: "///" } as const;
      if (reading.hasDoctests) addCommentDoctests(outline, text, { scope, name }, item.docs, bare);
      if (inner) readBody(reading, inner, [...scope, name], false);
      else if (reading.hasDoctests && name.endsWith("!") !== (keyword === "macro_rules!"))
        readMacroDocs(reading, node, [...scope, name]);
    }
  }
  const lead = innerDocs.at(-1)?.to ?? start;
  const first = isTestCode ? lead : (items.at(-1)?.to ?? lead);
  if (holdsCode) outline.sites.push(codeSite(text, scope, first, others));
}

/** Only declarations are tests. A field or a statement under `cfg(test)` is part of the source. */
function kindOf(
  text: string,
  { node, attributes }: Item,
  name: string,
  isTestCode: boolean,
): InlineTest["kind"] | undefined {
  const code = text.slice(node.from, node.to);
  const isMacro = name.endsWith("!");
  if (isMacro ? TEST_ATTRIBUTE.test(code) : attributes.some((each) => TEST_ATTRIBUTE.test(each)))
    return "test";
  const isGated = isTestCode || attributes.some(requiresTest);
  if (node.name === "ModItem") {
    const body = node.getChild("DeclarationList");
    // Without its attribute, the usual module of tests is still one.
    const isGroup = isGated || /^mod\s+tests\b/.test(code) || (body && isForTests(text, body));
    return isGroup ? "group" : undefined;
  }
  if (!isGated) return undefined;
  return node.name === "UseDeclaration" ? "import" : "helper";
}

function itemsOf(text: string, body: SyntaxNode): { items: Item[]; innerDocs: Range[] } {
  const items: Item[] = [];
  const innerDocs: Range[] = [];
  let above: { from?: number; attributes: string[]; docs: Range[] } = { attributes: [], docs: [] };
  const nodes = childrenOf(body).flatMap((node) =>
    node.name === "AttributeItem" ? childrenOf(node) : [node],
  );
  for (const node of nodes) {
    const { name, from, to } = node;
    const isComment = name.endsWith("Comment");
    if (isComment && text.charAt(from + 2) === "!") innerDocs.push({ from, to });
    else if (isComment && !isOuterDoc(text, from)) continue;
    else if (isComment || name === "Attribute") {
      above.from ??= from;
      if (isComment) above.docs.push({ from, to });
      else above.attributes.push(text.slice(from, to));
    } else if (/^[A-Z]/.test(name) && name !== "EmptyStatement") {
      // The grammar ends a call of a macro before its semicolon.
      const end = text.charAt(to) === ";" ? to + 1 : to;
      items.push({ ...above, node, from: above.from ?? from, to: end });
      above = { attributes: [], docs: [] };
    }
  }
  return { items, innerDocs };
}

/** A macro's tokens have no structure, so a doc comment is named after the words that follow it. */
function readMacroDocs({ text, outline }: Reading, macro: SyntaxNode, scope: string[]): void {
  const runs: Range[][] = [];
  macro.cursor().iterate(({ name, from, to }) => {
    if (!name.endsWith("Comment") || !isOuterDoc(text, from)) return;
    const last = runs.at(-1)?.at(-1);
    if (last && text.slice(last.to, from).trim() === "") runs.at(-1)?.push({ from, to });
    else runs.push([{ from, to }]);
  });
  for (const run of runs) {
    const at = run.at(-1)?.to ?? 0;
    const next = text.slice(at, at + 400).replace(/^(\s*#\[.*\])*\s*/, "");
    const name = DECLARATION.exec(next)?.[2] ?? /\w+/.exec(next)?.[0] ?? "";
    addCommentDoctests(outline, text, { scope, name }, run, { at, marker: "///" });
  }
}

function nameOf(text: string, node: SyntaxNode): { keyword: string; name: string } {
  const end = childrenOf(node).find((child) => BODIES.includes(child.name))?.from ?? node.to;
  const head = text
    .slice(node.from, Math.min(end, node.from + 400))
    .replace(/\s+/g, " ")
    .trim();
  const [, keyword, declared] = DECLARATION.exec(head) ?? [];
  if (keyword && declared) return { keyword, name: declared };
  if (node.name === "UseDeclaration")
    return { keyword: "use", name: head.replace(/^.*?\buse\b|[\s;]/g, "") };
  if (node.name === "InnerAttribute") return { keyword: "", name: head };
  if (node.name === "ImplItem") {
    const parts = childrenOf(node).filter(({ name }) => /Type(Identifier)?$|^for$/.test(name));
    const words = parts.map(({ from, to }) => text.slice(from, to).replace(/\s+/g, ""));
    return { keyword: "", name: ["impl", ...words].join(" ") };
  }
  return { keyword: "", name: /^(?:pub\b(?:\([^)]*\))? ?)?([\w:]*\w!?)/.exec(head)?.[1] ?? "" };
}

function isOuterDoc(text: string, at: number): boolean {
  return /^(\/\/\/(?!\/)|\/\*\*(?![*/]))/.test(text.slice(at, at + 4));
}

function isForTests(text: string, body: SyntaxNode): boolean {
  return body
    .getChildren("InnerAttribute")
    .some(({ from, to }) => requiresTest(text.slice(from, to)));
}

/** Whether an attribute is a `cfg` that holds only in a build of the tests. */
function requiresTest(attribute: string): boolean {
  let condition = /^#!?\[cfg\((.*)\)\]$/.exec(attribute.replace(/"[^"]*"|\s/g, ""))?.[1];
  const isTest = (word: string): boolean => word === "test";
  for (let last: string | undefined; condition !== last; ) {
    last = condition;
    condition = condition?.replace(/(\w+)\(([^()]*)\)/, (_, operator: string, list: string) => {
      const terms = list.split(",").filter(Boolean);
      const holds =
        operator === "all" ? terms.some(isTest) : operator === "any" && terms.every(isTest);
      return holds && terms.length > 0 ? "test" : "other";
    });
  }
  return condition === "test";
}
