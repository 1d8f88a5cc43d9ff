import { findInlineTests } from "../inline/find.js";

/** A source file's text with its inline tests blanked out, and those tests alone. Doctests are left in place. */
export function splitTests(path: string, text: string): { source: string; tests: string } {
  const [source, tests]: [string[], string[]] = [[], []];
  let end = 0;
  for (const { kind, from, to } of findInlineTests(path, text).toSorted(
    (a, b) => a.from - b.from,
  )) {
    if (kind === "doctest" || from < end) continue;
    source.push(text.slice(end, from), text.slice(from, to).replace(/[^\r\n]/g, " "));
    tests.push(text.slice(from, to));
    end = to;
  }
  return { source: source.join("") + text.slice(end), tests: tests.join("\n") };
}
