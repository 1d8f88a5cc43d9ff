import type { Edit } from "../edit.js";
import { dialectOf } from "./dialects.js";
import { outline } from "./outline.js";

/** The names of the tests that an edit keeps in a file, with other code in them. Layout is no change. */
export function findRewrites(path: string, { before = "", after = "" }: Edit): string[] {
  const dialect = dialectOf(path);
  if (dialect === undefined) return [];
  const testsIn = (text: string): { name: string; body: string }[] =>
    outline(path, text, dialect).filter(({ isTest }) => isTest);
  const kept = testsIn(after);
  const names = new Set(kept.map(({ name }) => name));
  const bodies = new Set(kept.map(({ body }) => body));
  const rewritten = testsIn(before).filter(
    ({ name, body }) => names.has(name) && !bodies.has(body),
  );
  return [...new Set(rewritten.map(({ name }) => name))];
}
