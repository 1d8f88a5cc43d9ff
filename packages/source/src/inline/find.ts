import { languageOf } from "@pawl/core";
import { parseSource } from "../parse.js";
import { childrenOf, type FileRole, type InlineTest, type Outline, type Range } from "./outline.js";
import { outlinePython, outlinePythonText } from "./python.js";
import { outlineRust } from "./rust.js";
import { outlineRustMarkdown } from "./rust-docs.js";
import { outlineVitest } from "./vitest.js";

/** A file with plain line ends and no byte order mark, and what was read from that text. */
export interface OutlinedFile extends Outline {
  readonly text: string;
  /** The statements of the file that the grammar could not read whole, and may have missed a test in. */
  readonly stumbles: readonly Range[];
}

const MAX_RECENT = 400;
const recent: { readonly kind: string; readonly text: string; readonly file: OutlinedFile }[] = [];

/**
 * Finds the tests inside a source file: Rust's test modules and doctests, Python's doctests and
 * Vitest's in-source tests. The range of a group covers what it holds.
 *
 * @example findInlineTests("a.rs", "#[test]\nfn adds() {}").map(({ name }) => name) // ["adds"]
 */
export function findInlineTests(
  path: string,
  text: string,
  role: FileRole = {},
): (InlineTest & Range)[] {
  if (!mayHoldTests(path, text, role)) return [];
  const dropped = [...text.matchAll(/^\uFEFF|\r(?=\n)/g)].map(({ index }, count) => index - count);
  const inText = (at: number, isEnd: boolean): number =>
    at + dropped.findLastIndex((each) => (isEnd ? each < at : each <= at)) + 1;
  return outlineFile(path, text, role).tests.map(({ kind, scope, name, text, from, to }) => ({
    ...{ kind, scope, name, text },
    ...{ from: inText(from, false), to: inText(to, true) },
  }));
}

/** Reads a file's inline tests, the places that could take one, and the names that it defines. */
export function outlineFile(path: string, text: string, role: FileRole): OutlinedFile {
  // One version of a file is asked about several times, and parsing is most of the cost.
  const kind = `${/\.\w+$/.exec(path)?.[0]} ${role.isTestModule === true} ${role.doctests}`;
  const known = recent.find((each) => each.kind === kind && each.text === text);
  if (known !== undefined) return known.file;
  const file = readOutline(path, text, role);
  recent.unshift({ kind, text, file });
  recent.splice(MAX_RECENT);
  return file;
}

function readOutline(path: string, written: string, role: FileRole): OutlinedFile {
  const text = written.replace(/^\uFEFF|\r(?=\n)/g, "");
  const source = parseSource(path, text);
  const stumbles = childrenOf(source?.tree.topNode).filter((node) => {
    let hasError = false;
    node.cursor().iterate(({ type }) => {
      hasError ||= type.isError;
      return !hasError;
    });
    return hasError;
  });
  const read = (): Outline => {
    if (source?.language === "rust") return outlineRust(source, role);
    if (source?.language === "javascript") return outlineVitest(source);
    if (source?.language === "python")
      return { ...outlinePython(source), ...(role.doctests === "none" && { tests: [] }) };
    if (role.doctests === "rust") return outlineRustMarkdown(text);
    if (role.doctests === "python") return outlinePythonText(text);
    return { tests: [], sites: [], definitions: [] };
  };
  return { ...read(), text, stumbles: stumbles.map(({ from, to }) => ({ from, to })) };
}

/** Most files are told from their words to have no tests, and are not parsed. */
function mayHoldTests(path: string, text: string, { isTestModule, doctests }: FileRole): boolean {
  const language = languageOf(path);
  if (language === "javascript") return text.includes("import.meta.vitest");
  if (language === "python") return doctests !== "none" && text.includes(">>>");
  if (language !== "rust") return language === undefined && (doctests ?? "none") !== "none";
  return isTestModule === true || /test|bench|quickcheck|```|~~~|[/!*] {4}/.test(text);
}
