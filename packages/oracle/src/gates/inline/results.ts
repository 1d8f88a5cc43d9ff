import type { NamedTest } from "@pawl/source";
import { type TestResult, testId } from "../reports/test-report.js";
import type { Observation } from "../room/clean-room.js";
import type { InlineOverlay } from "./overlay.js";

/** Whether a result is of an inline test. Runners name one by its module, its type or its file. */
export function isResultOfInline({ path, test }: NamedTest, result: TestResult): boolean {
  const isElsewhere = result.file !== path && /\.(rs|py|[jt]sx?|md|rst|txt)$/.test(result.file);
  return !isElsewhere && hasName(result, test);
}

/**
 * An earlier run, with the ids that its tests have in a later one. An inline test's id holds its
 * file and its module, so it changes when the code moves.
 *
 * @param overlays Those that gave the files of the two runs.
 */
export function followMoves(
  earlier: Observation,
  later: Observation,
  overlays: readonly InlineOverlay[],
): Observation {
  const moves = overlays.flatMap(({ moved }) => moved);
  if (moves.length === 0) return earlier;
  const idsOf = ({ report }: Observation): Set<string> => new Set(report.tests.map(testId));
  const [known, current] = [idsOf(earlier), idsOf(later)];
  const fresh = new Set(later.report.tests.filter((test) => !known.has(testId(test))));
  const isMove = (test: TestResult, other: TestResult): boolean =>
    moves.some((names) => [test, other].every((each) => names.some((name) => hasName(each, name))));
  // A macro's tests move with their module, and keep the last part of their names.
  const endOf = ({ name }: TestResult): string | undefined => name.split(/::| > |\./).at(-1);
  const endsAlike = (test: TestResult, other: TestResult): boolean => endOf(test) === endOf(other);
  const follow = new Map<TestResult, TestResult>();
  const signs = [
    (a: TestResult, b: TestResult): boolean => endsAlike(a, b) && isMove(a, b),
    isMove,
    endsAlike,
  ];
  for (const isSame of signs) {
    for (const test of earlier.report.tests) {
      if (current.has(testId(test)) || follow.has(test)) continue;
      const other = [...fresh].find((each) => isSame(test, each));
      if (other === undefined) continue;
      follow.set(test, { ...test, file: other.file, name: other.name });
      fresh.delete(other);
    }
  }
  const tests = earlier.report.tests.map((test) => follow.get(test) ?? test);
  return { ...earlier, report: { ...earlier.report, tests } };
}

/**
 * A run on the start, with the work's tests of code that the start does not have. They had no place
 * in it, which is as much as that they could not load.
 */
export function withUnplaced(
  start: Observation,
  work: Observation,
  { unplaced }: InlineOverlay,
): Observation {
  const known = new Set(start.report.tests.map(testId));
  const absent = work.report.tests
    .filter((test) => !known.has(testId(test)))
    .filter((test) =>
      unplaced.some((each) => each.needsMissingCode && isResultOfInline(each, test)),
    )
    .map((test): TestResult => ({ ...test, status: "missing" }));
  if (absent.length === 0) return start;
  const formats = [...new Set([...start.report.formats, ...work.report.formats])];
  return {
    ...start,
    report: { ...start.report, formats, tests: [...start.report.tests, ...absent] },
  };
}

function hasName(result: TestResult, name: string): boolean {
  const words = (text: string): string => ` ${text.match(/[\p{L}\p{N}_$]+/gu)?.join(" ") ?? ""} `;
  // The docs of an `impl` block are filed under its type.
  return words(testId(result)).includes(words(name.replace(/^impl (.* for )?|<.*/g, "")));
}
