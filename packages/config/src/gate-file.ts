import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { GATE_KEYS } from "./gate-owner.js";
import { patternProblem } from "./pattern-problem.js";
import { invalid, nearest, type Problem, plainText, show } from "./problems.js";

/** The content of a loop-engineering `gate.yaml`. */
export interface GateFile {
  readonly denylist: string[];
  readonly maxFiles?: number;
  readonly autoMergeAllowlist: string[];
  /** Keys that a project has added for its own scripts. */
  readonly unenforced: { line: number; text: string }[];
}

type Complain = (node: unknown, message: string) => void;

/** Reads the text of a `gate.yaml`, or throws a `PawlError` that names each problem's line. */
export function parseGateFile(text: string, file = "gate.yaml"): GateFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(plainText(text), {
    lineCounter,
    prettyErrors: false,
    // The parser's own check compares each key with every other.
    uniqueKeys: false,
  });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  // One slip in YAML sets off many more, so only the first is worth reading.
  const problems: Problem[] = document.errors.slice(0, 1).map(({ pos, message }) => ({
    line: lineAt(pos[0]),
    message: `not valid YAML: ${message}. A pattern that starts with * or ! needs quotes.`,
  }));
  if (problems.length > 0) throw invalid(file, problems);

  const lineOf = (node: unknown): number | undefined =>
    isNode(node) && node.range ? lineAt(node.range[0]) : undefined;
  const root = document.contents;
  const gate = readGate(root, (node, message) => problems.push({ line: lineOf(node), message }));
  if (problems.length > 0) throw invalid(file, problems);
  const unenforced = (isMap(root) ? root.items : [])
    .map(({ key }) => ({ line: lineOf(key) ?? 1, text: String(scalar(key)) }))
    .filter(({ text: key }) => !GATE_KEYS.includes(key));
  return { ...gate, unenforced };
}

function readGate(root: unknown, complain: Complain): Omit<GateFile, "unenforced"> {
  const values = new Map<unknown, unknown>();
  for (const { key, value } of isMap(root) ? root.items : []) {
    const name = String(scalar(key));
    if (values.has(name)) complain(key, `${show(name)} is there twice. Join the two.`);
    values.set(name, value);
    const near = GATE_KEYS.includes(name) ? undefined : nearest(name, GATE_KEYS);
    if (near !== undefined) complain(key, `unknown key ${show(name)}. Did you mean "${near}"?`);
  }
  if (scalar(values.get("version")) !== 1) complain(values.get("version"), "needs `version: 1`.");
  if (!values.has("denylist")) complain(undefined, "needs a `denylist`, which may be `[]`.");

  const maxFiles = scalar(values.get("maxFiles"));
  const counts = typeof maxFiles === "number" && Number.isFinite(maxFiles) && maxFiles >= 0;
  if (values.has("maxFiles") && !counts) {
    complain(
      values.get("maxFiles"),
      `maxFiles (${show(maxFiles)}) must be a number from 0 up, with no quotes.`,
    );
  }
  const list = (key: string): string[] =>
    values.has(key) ? readPatterns(key, values.get(key), complain) : [];
  return {
    denylist: list("denylist"),
    ...(counts && { maxFiles }),
    autoMergeAllowlist: list("autoMergeAllowlist"),
  };
}

function readPatterns(key: string, node: unknown, complain: Complain): string[] {
  if (!isSeq(node)) {
    complain(node, `${key} must be a list of patterns, or \`[]\` for none.`);
    return [];
  }
  return node.items.map((item) => {
    const value = scalar(item);
    // Without quotes, YAML takes `!name` for a tag and `*name` for an alias.
    if (typeof value !== "string" || (isScalar(item) && item.tag !== undefined)) {
      complain(item, `each entry of ${key} must be a pattern in quotes.`);
      return "";
    }
    const problem = patternProblem(value);
    if (problem !== undefined) complain(item, `${key} (${show(value)}) ${problem}.`);
    return value;
  });
}

function scalar(node: unknown): unknown {
  return isScalar(node) ? node.value : undefined;
}
