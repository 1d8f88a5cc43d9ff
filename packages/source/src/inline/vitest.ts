import type { SyntaxNode } from "@lezer/common";
import type { ParsedSource } from "../parse.js";
import { childrenOf, codeSite, codeTest, type Outline } from "./outline.js";

const GUARD = "import.meta.vitest";
const CALL = /^(?:import\.meta\.vitest[?!]?\.)?(describe|suite|it|test|bench)\b/;
const TITLE = /\(\s*(["'`])((?:\\.|(?!\1)[^\\])*)\1\s*,/;
// A suite with anything else in its head, such as a table or options, is one test.
const PLAIN_SUITE =
  /^(?:describe|suite)\(\s*(["'])(?:\\.|(?!\1)[^\\\n])*\1\s*,\s*(?:async\s*)?\(\)\s*=>\s*\{/;
const IMPORT =
  /^const\s*\{[\w\s,$]*\}\s*=\s*(import\.meta\.vitest|await import\(["'][^"']*["']\));?$/;

/** Reads Vitest's in-source tests: the blocks under `if (import.meta.vitest)`. */
export function outlineVitest({ text, tree }: ParsedSource): Outline {
  const outline: Outline = { tests: [], sites: [], definitions: [] };
  tree.iterate({
    enter({ name, from, to, node }) {
      if (name === "VariableDefinition" || name === "PropertyDefinition") {
        const isTop = name === "VariableDefinition";
        outline.definitions.push({ name: text.slice(from, to), isTop });
      }
      const isTest =
        name === "IfStatement"
          ? readGuarded(outline, text, node)
          : name === "ExpressionStatement" && readCall(outline, text, node);
      // Under an `if` inside a function, the code would run as part of the source.
      return !isTest && name !== "Block" && name !== "ParamList";
    },
  });
  outline.sites.push(codeSite(text, [], text.trimEnd().length));
  return outline;
}

function readGuarded(outline: Outline, text: string, node: SyntaxNode): boolean {
  const condition = node.getChild("ParenthesizedExpression");
  const block = node.getChild("Block");
  const written = condition ? text.slice(condition.from, condition.to) : "";
  if (!written.includes(GUARD) || /!\s*import\.meta|\|\|/.test(written)) return false;
  if (block === null || node.getChild("else") !== null) return false;
  const identity = { kind: "group", scope: [], name: GUARD } as const;
  outline.tests.push(codeTest(text, identity, { from: node.from, to: node.to }, block.from + 1));
  readBlock(outline, text, block, [GUARD]);
  return true;
}

function readCall(outline: Outline, text: string, { from, to }: SyntaxNode): boolean {
  const code = text.slice(from, to);
  if (!code.startsWith(GUARD) || !CALL.test(code)) return false;
  const name = TITLE.exec(code)?.[2] ?? "";
  outline.tests.push(codeTest(text, { kind: "test", scope: [], name }, { from, to }));
  return true;
}

function readBlock(outline: Outline, text: string, block: SyntaxNode, scope: string[]): void {
  outline.sites.push(codeSite(text, scope, block.from + 1));
  for (const node of childrenOf(block)) {
    if (["{", "}", ";"].includes(node.name) || node.name.endsWith("Comment")) continue;
    const range = { from: node.from, to: node.to };
    const code = text.slice(node.from, node.to);
    const title = TITLE.exec(code)?.[2] ?? "";
    const head = PLAIN_SUITE.exec(code)?.[0];
    const body = head === undefined ? undefined : node.resolve(node.from + head.length, -1).parent;
    if (body?.name === "Block" && /^\s*,?\s*\);?$/.test(text.slice(body.to, node.to))) {
      outline.tests.push(
        codeTest(text, { kind: "group", scope, name: title }, range, body.from + 1),
      );
      readBlock(outline, text, body, [...scope, title]);
    } else if (CALL.test(code)) {
      outline.tests.push(codeTest(text, { kind: "test", scope, name: title }, range));
    } else if (code !== "") {
      const kind = IMPORT.test(code) ? "import" : "helper";
      const name = /^[^=(\n]*/.exec(code)?.[0].trim() ?? "";
      outline.tests.push(codeTest(text, { kind, scope, name }, range));
    }
  }
}
