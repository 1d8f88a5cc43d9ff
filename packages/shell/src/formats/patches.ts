import { unescapeText } from "../escapes.js";

/** One file's part of a patch. A side is absent where the file is made or removed. */
export interface FilePatch {
  readonly before?: string;
  readonly after?: string;
  /** The old file goes when the new one is made. */
  readonly renames?: boolean;
}

/** The files that a unified, context or git diff names, with their `a/` and `b/` still on. */
export function filesInPatch(text: string): FilePatch[] {
  const lines = text.split(/\r?\n/);
  const patches: FilePatch[] = [];
  for (let at = 0; at < lines.length; at += 1) {
    const [line = "", next = ""] = [lines[at], lines[at + 1]];
    const hunk = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/.exec(line);
    if (hunk) at = endOfHunk(lines, at, Number(hunk[1] ?? 1), Number(hunk[2] ?? 1));
    else if (line.startsWith("diff --git ")) patches.push(...gitHeader(lines.slice(at, at + 8)));
    else if (/^(?:--- .*\n\+\+\+ |\*\*\* (?![\d,]+ \*).*\n--- )/.test(`${line}\n${next}`)) {
      patches.push({ before: nameOf(line.slice(4)), after: nameOf(next.slice(4)) });
      at += 1;
    }
  }
  return patches;
}

/** A hunk's own lines may look like headers, so they are counted off. */
function endOfHunk(lines: readonly string[], start: number, before: number, after: number): number {
  let [at, old, fresh] = [start, before, after];
  while ((old > 0 || fresh > 0) && /^(?:[-+ \\]|$)/.test(lines[at + 1] ?? "end")) {
    at += 1;
    const mark = lines[at]?.charAt(0);
    if (mark !== "+" && mark !== "\\") old -= 1;
    if (mark !== "-" && mark !== "\\") fresh -= 1;
  }
  return at;
}

/** What only git's header tells: renames, copies, modes, and empty or binary files. */
function gitHeader([first = "", ...rest]: readonly string[]): FilePatch[] {
  const end = rest.findIndex((line) => /^(?:diff |--- )/.test(line));
  const header = rest.slice(0, end === -1 ? undefined : end);
  const field = (name: RegExp): string | undefined => {
    const line = header.find((each) => name.test(each));
    return line && nameOf(line.replace(name, ""));
  };
  const [from, to] = [field(/^rename from /), field(/^(?:rename|copy) to /)];
  if (to !== undefined) return [{ before: from && `a/${from}`, after: `b/${to}`, renames: true }];
  if (rest[end]?.startsWith("--- ")) return [];
  const names = first.slice("diff --git ".length);
  const name = nameOf(names.slice(Math.ceil(names.length / 2)));
  return [{ before: name, after: field(/^deleted file /) === undefined ? name : undefined }];
}

function nameOf(field: string): string | undefined {
  const quoted = /^"(.*)"/.exec(field)?.[1];
  const name =
    quoted === undefined ? field.split(/\t| {2}| \d{4}-\d\d-/)[0]?.trim() : decodeQuoted(quoted);
  return name === "/dev/null" ? undefined : name;
}

/** Git writes each byte of a name outside ASCII as an octal escape. */
function decodeQuoted(text: string): string {
  return Buffer.from(unescapeText(text.replaceAll('\\"', '"')), "latin1").toString();
}
