import ts from "typescript";
import { ADAPTERS } from "./layers.js";

// A client's variables and folders go by the first word of its name.
const NAMES = new RegExp(ADAPTERS.map((name) => name.replace(/-.*/, "")).join("|"), "gi");
const VENDOR = /claude(-api|Api|-(opus|sonnet|haiku))/g;

/** The text that a file may hold all the same. */
const KEPT: Readonly<Record<string, string>> = {
  // No shape tells these from harmless ones, and they must count where no adapter is at hand.
  "packages/core/src/change/instructions.ts": "CLAUDE,CLAUDE.local,GEMINI",
  "packages/sandbox/src/rules/credentials.ts": "|claude|codex|gemini|copilot|",
  // GitHub's reviewer, and a tool of AWS.
  "packages/mcp/src/services/tracker.ts": " copilot",
  "packages/shell/src/programs/shipping/hosting.ts": "copilot shopify",
};

/** The built-in clients that a library's code names, each as it is spelt there. Comments may name them. */
export function clientNamesIn(file: string, text: string): string[] {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const found = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node) || ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)) {
      const rest = node.text.replace(VENDOR, "").replace(KEPT[file] ?? "", "");
      for (const [name] of rest.matchAll(NAMES)) found.add(name);
    }
    node.forEachChild(visit);
  };
  visit(source);
  return [...found];
}
