import { isChange } from "../policies/consent.js";
import type { Facts } from "../policy.js";

/** A file's whole text on both sides of a change. A side on which it does not exist has none. */
export interface Edit {
  readonly before?: string | undefined;
  readonly after?: string | undefined;
}

/** Gives a changed file's texts, or `undefined` when they are not known. */
export type ReadEdit = (path: string) => Edit | undefined;

/** Each path inside the repository that is written or deleted, once. */
export function changedFiles({ touches }: Facts): string[] {
  const paths = touches.filter(isChange).map(({ path }) => path);
  return [...new Set(paths)].filter((path) => !path.startsWith("/"));
}

/** The last part of a path. */
export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The end of a path's last part, from its last dot. A name with no dot has none. */
export function extensionOf(path: string): string {
  const name = fileName(path);
  return name.includes(".") ? name.slice(name.lastIndexOf(".")) : "";
}

/** A text's lines, however they end, without a byte order mark. */
export function linesOf(text = ""): string[] {
  return text.replace(/^\uFEFF/, "").split(/\r?\n/);
}

/** The lines that an edit adds, trimmed. A line that only moved is not among them. */
export function addedLines({ before, after }: Edit): string[] {
  const known = new Set(linesOf(before).map((line) => line.trim()));
  return linesOf(after)
    .map((line) => line.trim())
    .filter((line) => !known.has(line));
}

/** The next step at every human gate. */
export const ASK: string = "Tell the user what you need and why, and go on with other work.";
