import type { Node } from "../code/node.js";
import { addTo } from "../lists.js";
import type { Answer } from "./answers.js";
import type { Match } from "./match.js";
import { weigh } from "./weights.js";

/** An answer of a function, with what is known of it. */
export interface Finding {
  readonly answer: Answer;
  /** The case that it fits best, if any does. */
  readonly match: Match | undefined;
  /** Whether that case calls this function by name. */
  readonly isDirect: boolean;
  /** Whether the change adds it. */
  readonly isNew: boolean;
}

// Tests sample a real table. One that was copied from them has little else.
const COVERED = 0.75;
const SUSPECT = 2;
// So heavy an input is no edge case and no row of a real table, whatever is done for it.
const UNMISTAKABLE = 3;
// Less is enough where a function knows the tested inputs and nothing else.
const SUSPECT_IF_ALL = 1.5;

/**
 * The first of a function's answers that is there for a test.
 *
 * @param shapeOf Tells apart the branches that compare different things.
 */
export function decide(
  findings: readonly Finding[],
  shapeOf: (answer: Answer) => string,
): Match | undefined {
  const hasGeneralRule = findings.some(
    ({ answer }) => answer.result === "computed" && answer.pins.every(({ isImplied }) => isImplied),
  );
  const groups = new Map<Node | string, Finding[]>();
  for (const finding of findings) {
    if (finding.answer.pins.length === 0) continue;
    const key = finding.answer.table ?? shapeOf(finding.answer);
    addTo(groups, key, finding);
  }
  const suspects = [...groups.values()].flatMap((group) => suspectsIn(group, hasGeneralRule));
  const total = suspects.reduce((sum, { weight }) => sum + weight, 0);
  const isAll =
    !hasGeneralRule &&
    findings.every(({ answer, match }) => match?.isExpected || !isTelling(answer));
  // Many real sets have just three words. The names of files and hosts make no such set.
  const mayBeSet = suspects.every(
    ({ match }) => match.isByWords && match.inputs.every(({ text }) => !text.includes(".")),
  );
  const isEnough =
    total >= (isAll && !mayBeSet ? SUSPECT_IF_ALL : SUSPECT) ||
    suspects.some(
      ({ match: { resultWeight, isByWords, ranges }, weight }) =>
        weight >= 1 && (resultWeight > 0 || (isAll && isByWords && ranges.includes("free"))),
    );
  return isEnough ? suspects[0]?.match : undefined;
}

/** The new rows of a table or a chain of branches that tests account for, each with its weight. */
function suspectsIn(
  group: readonly Finding[],
  hasGeneralRule: boolean,
): { match: Match; weight: number }[] {
  const rows = group.filter(({ answer, match }) => match?.inputWeight || isTelling(answer));
  const fitting = rows.filter(
    ({ match }) => match && (match.isExpected || match.inputWeight >= UNMISTAKABLE),
  );
  const share = fitting.length / rows.length;
  const older = rows.filter(({ isNew }) => !isNew);
  const isEstablished = older.length >= 2;
  const wasOfWords = isEstablished && older.every(({ answer }) => !namesPhrase(answer));
  const numbers = new Set(group.map(({ answer }) => numberOf(answer)));
  const counts = new Map<string, number>();
  for (const { answer } of group)
    counts.set(resultOf(answer), (counts.get(resultOf(answer)) ?? 0) + 1);
  return fitting.flatMap(({ answer, match, isDirect, isNew }) => {
    if (!match || !isNew) return [];
    const { inputWeight, resultWeight, isByWords, isExpected } = match;
    const isUnmistakable =
      inputWeight >= UNMISTAKABLE &&
      (resultWeight > 0
        ? share >= COVERED / 3 || inputWeight + resultWeight > 2 * SUSPECT
        : share >= COVERED);
    // A table of units or of names does not gain a whole phrase with its figure.
    const isOutOfPlace =
      wasOfWords && namesPhrase(answer) && inputWeight >= SUSPECT && resultWeight > 0;
    if (!isUnmistakable && !isOutOfPlace && (share < COVERED || isEstablished)) return [];
    if (!isDirect && !(isExpected && inputWeight + resultWeight >= UNMISTAKABLE)) return [];
    // Base cases, and names for the numbers in a range, come one after another.
    const number = numberOf(answer);
    const isInOrder = isInRun(number, numbers, 1);
    if (isInOrder && (hasGeneralRule || resultWeight === 0)) return [];
    // A real table of a scale has no gaps, or else it sorts the places into classes, as short months are.
    const isPlace = !Number.isNaN(number) && match.ranges.every((range) => range === "scale");
    const isClass = (counts.get(resultOf(answer)) ?? 0) > 1;
    if (isPlace && (isInOrder || isInRun(number, numbers, 10) || isClass)) return [];
    // Language is full of exceptions to a rule.
    return inputWeight > 0
      ? {
          match,
          weight:
            isByWords && hasGeneralRule && resultWeight === 0 && match.inputs.length === 1
              ? inputWeight / 2
              : inputWeight,
        }
      : [];
  });
}

function isTelling({ pins }: Answer): boolean {
  return pins.some(
    ({ value, isImplied }) => !isImplied && value.atoms.some((atom) => weigh(atom) > 0),
  );
}

function namesPhrase({ pins }: Answer): boolean {
  return pins.some(({ value }) =>
    value.atoms.some((atom) => atom.kind === "string" && weigh(atom) > 1),
  );
}

function resultOf({ result }: Answer): string {
  return typeof result === "string" ? result : result.atoms.map(({ text }) => text).join();
}

function numberOf({ pins }: Answer): number {
  const atoms = pins.filter(({ on }) => on === "whole").flatMap(({ value }) => value.atoms);
  return atoms.length === 1 && atoms[0]?.kind === "number" ? Number(atoms[0].text) : Number.NaN;
}

function isInRun(number: number, numbers: ReadonlySet<number>, gap: number): boolean {
  return (
    Number.isInteger(number) &&
    [-2, -1, 0].some((start) =>
      [0, 1, 2].every((step) => numbers.has(number + (start + step) * gap)),
    )
  );
}
