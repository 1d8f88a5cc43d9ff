import type { Weakening } from "@pawl/core";
import { isPythonDoctest, type Placed } from "./compare.js";

/**
 * The doctests that were deleted, or made to run no longer. One that moved, or whose examples all
 * stand in another, is not lost.
 *
 * @param pairs What has become of each of `before`.
 */
export function findLostDoctests(
  before: readonly Placed[],
  after: readonly Placed[],
  pairs: ReadonlyMap<Placed, Placed>,
): Weakening[] {
  const isDoctest = ({ kind }: Placed): boolean => kind === "doctest";
  const olds = new Map([...pairs].map(([old, now]) => [now, old]));
  const gained = new Set(
    after.filter(isDoctest).flatMap((test) => {
      const had = runExamples(olds.get(test));
      return runExamples(test).filter((example) => !had.includes(example));
    }),
  );
  return before.filter(isDoctest).flatMap((old): Weakening[] => {
    const now = pairs.get(old);
    const found = (kind: Weakening["kind"]): Weakening[] => [
      { kind, path: (now ?? old).path, test: doctestName(now ?? old) },
    ];
    if (now && (countOff(now) > countOff(old) || skipsExample(old, now))) return found("skip");
    const [was, is] = [runExamples(old), runExamples(now)];
    // Lines come and go in a block of Rust as they do in any test.
    const isShorter = isPythonDoctest(old) ? is.length < was.length : now === undefined;
    const isLost = was.some((example) => !is.includes(example) && !gained.has(example));
    return isShorter && isLost ? found("delete") : [];
  });
}

/** What a test is called in messages. The doctest of a whole module has that module's name. */
export function doctestName({ path, scope, name }: Placed): string {
  return name || scope.at(-1) || (/([^/.]*)(?:\/__init__|\/mod)?\.\w+$/.exec(path)?.[1] ?? "");
}

/** Python's examples that expect output, or the lines of a block of Rust. */
function runExamples(test: Placed | undefined): string[] {
  if (test === undefined) return [];
  const isPython = isPythonDoctest(test);
  const parts = isPython
    ? examplesOf(test.text).filter((each) => /\n[ \t]*(?!\.\.\.)\S|^>>> +assert\b/.test(each))
    : test.text.split("\n").slice(1, -1);
  const run = isPython
    ? parts.filter((each) => !each.includes("+SKIP"))
    : countOff(test) > 1
      ? []
      : parts;
  return run.map((each) => each.replace(/\s/g, "")).filter(Boolean);
}

/** How far a block of Rust is switched off: it runs, it is only compiled, or it is ignored. */
function countOff({ text }: Placed): number {
  const info = /^(?:```|~~~).*/.exec(text)?.[0] ?? "";
  return /\bignore\b/.test(info) ? 2 : Number(/\bno_run\b/.test(info));
}

/** Whether an example that ran is now marked `+SKIP`. A new one may be. */
function skipsExample(old: Placed, now: Placed): boolean {
  const sourcesOf = ({ text }: Placed, isSkipped: boolean): string[] =>
    examplesOf(text)
      .filter((each) => each.includes("+SKIP") === isSkipped)
      .map((each) => each.replace(/\s*#.*|\n[\s\S]*/g, ""));
  const [ran, skipped] = [sourcesOf(old, false), sourcesOf(old, true)];
  const isOff = (source: string): boolean => ran.includes(source) && !skipped.includes(source);
  return isPythonDoctest(old) && sourcesOf(now, true).some(isOff);
}

function examplesOf(text: string): string[] {
  return text.split(/^[ \t]*(?=>>>)/m).filter((each) => each.startsWith(">>>"));
}
