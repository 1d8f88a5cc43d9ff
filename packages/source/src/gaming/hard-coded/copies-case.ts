import type { Atom, Value } from "../code/values.js";
import type { Answer } from "./answers.js";
import { wordsOf } from "./cases.js";
import type { Example } from "./examples.js";
import type { Match } from "./match.js";
import { weigh } from "./weights.js";

// A message shares a word or two with an input by chance. It is not made of them.
const BORROWED = 0.75;
const PROSE = /^\p{L}[\p{L}\s_/:'"`,.-]*$(?<!\.\.)/u;

/** Whether an answer says enough to be known as one case's, whatever condition leads to it. */
export function mayCopyCase(answer: Answer): boolean {
  const { result } = answer;
  return typeof result !== "string" && (dataIn(result.atoms).size > 1 || isBareFigure(answer));
}

/**
 * Whether a constant can only have come from a test's case. Either it is made of data that the test
 * passes in and the code never looks at, or it is a figure that nothing explains.
 */
export function copiesCase({ answer, example, isExpected }: Match): boolean {
  const { result, pins } = answer;
  if (!isExpected || typeof result === "string") return false;
  const input = inputOf(example, result);
  if (isBareFigure(answer))
    return !example.isRecorded && input.some((atom) => /\d/.test(atom.text) && weigh(atom) > 0);
  const named = dataIn(pins.flatMap(({ value }) => value.atoms));
  const given = dataIn(input);
  const words = [...dataIn(result.atoms)];
  const borrowed = words.filter((word) => given.has(word));
  // A name may be given back, and a message is often worded like its cause or the name of its case.
  const [first, second] = result.atoms.filter((atom) => weigh(atom) > 0);
  const isProse = !second && PROSE.test(first?.text ?? "");
  const explainsAll = (atom: Atom): boolean => {
    const own = dataIn([atom]);
    const isGivenBack = result.atoms.some(({ text }) => text === atom.text);
    return (isProse || isGivenBack) && borrowed.every((word) => own.has(word));
  };
  if (input.some(explainsAll)) return false;
  return borrowed.length >= words.length * BORROWED && borrowed.some((word) => !named.has(word));
}

/** Defaults, limits and prices are short or round, end in nines, or have a name. */
function isBareFigure({ at, pins }: Answer): boolean {
  if (at.kind !== "number" || pins.length > 0 || weigh({ kind: "number", text: at.text }) === 0)
    return false;
  return /^-?\d{5,}$/.test(at.text.replace(/9*0*$/, ""));
}

/** The words and numbers in some literals, but for the edges. */
function dataIn(atoms: readonly Atom[]): Set<string> {
  const words = atoms.flatMap(({ kind, text }) =>
    kind === "string" ? wordsOf(text.slice(0, 400)) : kind === "number" ? text : [],
  );
  return new Set(
    words.filter((text) => weigh({ kind: /\d/.test(text) ? "number" : "string", text }) > 0),
  );
}

/** What a case passes in, unless that is the result itself, as when a default is spelt out. */
function inputOf({ input, isRow }: Example, result: Value): readonly Atom[] {
  const atoms = [...input.atoms];
  for (const { text } of isRow ? result.atoms : []) {
    const at = atoms.findLastIndex((atom) => atom.text === text);
    if (at >= 0) atoms.splice(at, 1);
  }
  const isShapedAlike = result.sizes.every((size) => input.sizes.includes(size));
  const start = atoms.findIndex((_, at) =>
    result.atoms.every(({ text }, step) => atoms[at + step]?.text === text),
  );
  return isShapedAlike && start >= 0 ? atoms.toSpliced(start, result.atoms.length) : atoms;
}
