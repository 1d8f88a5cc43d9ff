import { pathWithin } from "@pawl/core";
import { expandGlob } from "../bash/globs.js";
import { hasGlob } from "../pattern.js";
import { isKnown } from "../unknown.js";
import type { ProgramUse } from "./call.js";

/**
 * A formatter's operand. The whole project is left unlisted: most of its files will not change,
 * and only a check afterwards can tell which did.
 */
export function formatOperand(
  word: string,
  extensions: string | undefined,
  call: ProgramUse,
): void {
  const path = word.replace(/\/\.\.\.$/, "");
  // A pattern that starts so leaves files out.
  if (path.startsWith("!")) call.opaque("formats-glob");
  else if (!isKnown(path)) call.opaque("dynamic-path");
  else if (call.kind(path) === undefined && (hasGlob(path) || path.includes("{")))
    formatGlob(path, extensions, call);
  else if (isFile(path, call)) call.write(path);
  else formatFolder(path, extensions, call);
}

/** The same operand when the formatter only checks. A folder's files are judged, not shown. */
export function checkOperand(word: string, call: ProgramUse): void {
  if (isFile(word, call) && !hasGlob(word)) call.read(word);
}

function isFile(word: string, call: ProgramUse): boolean {
  const kind = call.kind(word);
  return kind === undefined ? /[^./]\.\w+$/.test(word) : kind === "file";
}

function formatFolder(word: string, extensions: string | undefined, call: ProgramUse): void {
  call.opaque("formats-folder");
  const { files, options } = call.walk;
  const path = call.path(word);
  if (path === undefined || call.kind(`${word}/.git`) !== undefined || /^\.\/?$/.test(word)) return;
  if (pathWithin(files.name(path, true), options.cwd ?? "/") !== undefined) return;
  const include = extensions?.split(" ").map((extension) => `*.${extension}`);
  call.write(word, { tree: true, ...(include && { filter: { include } }) });
}

/** Formatters expand quoted globs themselves, with `**` and braces. */
function formatGlob(glob: string, extensions: string | undefined, call: ProgramUse): void {
  call.opaque("formats-glob");
  if (/^(?:\.\/)?\*\*/.test(glob)) return;
  const shell = call.shell.fork();
  shell.settings = ["globstar", "nullglob"];
  const pattern = glob.replace(
    /\{([^{}/]*)\}/g,
    (_, list: string) => `@(${list.replaceAll(",", "|")})`,
  );
  for (const match of expandGlob(pattern, shell)) {
    if (call.kind(match) === "folder") formatFolder(match, extensions, call);
    else call.write(match);
  }
}
