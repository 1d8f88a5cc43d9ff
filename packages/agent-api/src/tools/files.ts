import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { messageOf, pathWithin } from "@pawl/core";
import { findProgram } from "@pawl/loop";
import { saveFile } from "@pawl/state";
import type { Workbench } from "./workbench.js";

/** The most characters that a tool gives back. */
export const MAX_OUTPUT = 8000;

const MAX_FILE_BYTES = 16 * 1024 * 1024;
// These take comments, in spite of their names.
const LENIENT_JSON = /\/([jt]sconfig[^/]*|\.vscode\/[^/]*|\.?devcontainer|\.eslintrc)\.json$/;
const PARSE_PYTHON = "import ast, sys; ast.parse(sys.stdin.buffer.read())";

/**
 * The real path of a file in the repository. The file tools run in the supervisor, outside any
 * sandbox, so no link may lead them elsewhere.
 */
export function insideRoot(root: string, path: string): string {
  const real = realPath(resolve(root, path));
  if (pathWithin(fs.realpathSync(root), real) !== undefined) return real;
  throw new Error(`${path} is outside the repository.`);
}

/** One page of a file, with where the next one starts. */
export function readPage(file: string, offset = 0): string {
  const text = readBytes(file).toString();
  const end = offset + MAX_OUTPUT;
  const more =
    end < text.length ? `\n[${text.length - end} more characters. Read on at offset ${end}.]` : "";
  // The APIs refuse half of a surrogate pair, which a trip through UTF-8 replaces.
  return Buffer.from(text.slice(offset, end)).toString() + more;
}

/** Writes a file, unless that would turn sound JSON or Python into broken. */
export async function writeFile(bench: Workbench, file: string, text: string): Promise<string> {
  const before = fs.existsSync(file) ? readBytes(file).toString() : undefined;
  const problem = await syntaxProblem(bench, file, text);
  if (problem !== undefined && !(before && (await syntaxProblem(bench, file, before)))) {
    throw new Error(`Nothing was written, as the file would not parse: ${problem}`);
  }
  fs.mkdirSync(dirname(file), { recursive: true });
  saveFile(file, text);
  return `Wrote ${relative(bench.root, file)}.`;
}

/** Replaces a text that occurs once. In a file with CRLF line ends, `\n` stands for them. */
export async function editFile(
  bench: Workbench,
  file: string,
  edit: { readonly old: string; readonly new: string },
): Promise<string> {
  const bytes = readBytes(file);
  if (!isUtf8(bytes)) throw new Error("The file is not UTF-8. Change it with run_bash.");
  const text = bytes.toString();
  const isCrlf = text.includes("\r\n") && !/(?<!\r)\n/.test(text);
  const asSaved = (part: string): string => (isCrlf ? part.replace(/\r?\n/g, "\r\n") : part);
  const parts = text.split(asSaved(edit.old));
  if (parts.length !== 2)
    throw new Error(`old_text occurs ${parts.length - 1} times, and must occur once.`);
  return writeFile(bench, file, parts.join(asSaved(edit.new)));
}

// A link that leads nowhere is an error here, since a write would create its target.
function realPath(path: string): string {
  if (fs.lstatSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  return join(realPath(dirname(path)), basename(path));
}

// Reading a pipe would block the supervisor for ever.
function readBytes(file: string): Buffer {
  const stats = fs.statSync(file);
  if (stats.isFile() && stats.size <= MAX_FILE_BYTES) return fs.readFileSync(file);
  throw new Error(`${basename(file)} is not a regular file of 16 MiB or less. Use run_bash.`);
}

async function syntaxProblem(
  bench: Workbench,
  file: string,
  text: string,
): Promise<string | undefined> {
  if (file.endsWith(".json") && !LENIENT_JSON.test(file)) return jsonProblem(text);
  const python = file.endsWith(".py") ? findProgram("python3", bench.env) : undefined;
  if (python === undefined) return undefined;
  const command = [python, "-I", "-S", "-c", PARSE_PYTHON];
  const { output } = await bench.run({ command, input: text, timeoutMs: 30_000 });
  return /line \d+\n(?: .*\n)*(?:Syntax|Indentation|Tab)Error: .*/.exec(
    output.split('"<unknown>"')[1] ?? "",
  )?.[0];
}

function jsonProblem(text: string): string | undefined {
  try {
    JSON.parse(text.replace(/^\uFEFF/, ""));
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
