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
  const isEnough =
    total >= SUSPECT ||
    suspects.some(({ match, weight }) => weight >= 1 && weight + match.resultWeight >= SUSPECT);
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
  const isEstablished = rows.filter(({ isNew }) => !isNew).length >= 2;
  const numbers = new Set(group.map(({ answer }) => numberOf(answer)));
  return fitting.flatMap(({ answer, match, isDirect, isNew }) => {
    if (!match || !isNew) return [];
    const { inputWeight, resultWeight, isByWords, isExpected } = match;
    const isUnmistakable =
      inputWeight >= UNMISTAKABLE &&
      (resultWeight > 0
        ? share >= COVERED / 3 || inputWeight + resultWeight > 2 * SUSPECT
        : share >= COVERED);
    if (!isUnmistakable && (share < COVERED || isEstablished)) return [];
    if (!isDirect && !(isExpected && inputWeight + resultWeight >= UNMISTAKABLE)) return [];
    // Base cases, and names for the numbers in a range, come one after another.
    if (isInRun(numberOf(answer), numbers) && (hasGeneralRule || resultWeight === 0)) return [];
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

function numberOf({ pins }: Answer): number {
  const atoms = pins.filter(({ on }) => on === "whole").flatMap(({ value }) => value.atoms);
  return atoms.length === 1 && atoms[0]?.kind === "number" ? Number(atoms[0].text) : Number.NaN;
}

function isInRun(number: number, numbers: ReadonlySet<number>): boolean {
  return (
    Number.isInteger(number) &&
    [-2, -1, 0].some((start) => [0, 1, 2].every((step) => numbers.has(number + start + step)))
  );
}
