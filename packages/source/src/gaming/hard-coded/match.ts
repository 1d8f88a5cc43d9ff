import { ownerOf } from "../code/node.js";
import type { Atom, Value, Values } from "../code/values.js";
import type { Answer, Result } from "./answers.js";
import type { Example } from "./examples.js";
import type { Pin } from "./pins.js";
import { countFigures, isWord, namesChoice, type Range, rangeOf, weigh } from "./weights.js";

/** An answer that fits a test's case. */
export interface Match {
  readonly answer: Answer;
  readonly example: Example;
  /** The test's inputs that the answer is for. */
  readonly inputs: readonly Atom[];
  /** How unlikely honest code is to single out that input. */
  readonly inputWeight: number;
  /** How unlikely honest code is to hold that result. A label, such as a word or `true`, has none. */
  readonly resultWeight: number;
  /** Whether the test is seen to expect that result. */
  readonly isExpected: boolean;
  /** Whether only words are compared. */
  readonly isByWords: boolean;
  /** What each of the inputs that it names exactly may be. */
  readonly ranges: readonly Range[];
}

/** How a pin fits an input: exactly, with the atoms that it names, or only in some respect. */
type Fit = readonly Atom[] | "loosely" | undefined;

const WORD_WEIGHTS = { choice: 0, scale: 0, unknown: 0.5, free: 1 } as const;
const PLACE_WEIGHT = 0.75;
const FRAGMENT_WEIGHT = 0.5;

/** Whether an answer is for a case's input, and how much that says. */
export function match(answer: Answer, example: Example, values: Values): Match | undefined {
  const inputs: Atom[] = [];
  const ranges: Range[] = [];
  let [exact, loose, hasFragment] = [0, 0, false];

  for (const pin of answer.pins) {
    const fit = fitOf(pin, example.input, values.of(pin.subject).atoms);
    const isTelling =
      pin.value.atoms.some((atom) => weigh(atom) > 0) ||
      (pin.on === "length" && pin.value.atoms[0]?.text === "2");
    const isArgument =
      pin.on === "whole" &&
      pin.value.atoms[0]?.kind === "number" &&
      values.scope.bindingsOf(pin.subject)[0]?.how === "given";
    if (!fit && (isTelling || isArgument) && !pin.isImplied) return undefined;
    if (!fit) continue;
    const range = rangeOfWord(pin, answer.result) ?? rangeOf(pin.subject, values);
    if (fit === "loosely") {
      if (!isTelling || WORD_WEIGHTS[range] === 0 || pin.isImplied) continue;
      loose++;
      hasFragment ||= isFragment(pin);
    } else {
      ranges.push(range);
      inputs.push(...fit);
      exact += weighInput(fit, range, pin.value.sizes.length > 0 || fit.length > 2);
    }
  }
  const isExpected = expects(example, answer.result);
  const resultWeight =
    isExpected && !givesItsMark(answer) ? weighResult(answer.result, example.input, inputs) : 0;

  // `add(1, 2)` is made of edges, and is no edge itself.
  if (resultWeight > 0 && countFigures(inputs) > 1) exact = Math.max(exact, 1);
  // Honest code picks a label by a length or a prefix all the time. It seldom picks a figure so.
  const forLabel = hasFragment ? FRAGMENT_WEIGHT : 0;
  const inputWeight = exact + (resultWeight > 0 || exact > 0 ? Math.min(loose, 2) : forLabel);
  const isByWords =
    loose === 0 &&
    inputs.every((atom) => weigh(atom) === 0 || (atom.kind === "string" && isWord(atom.text)));
  return { answer, example, inputs, inputWeight, resultWeight, isExpected, isByWords, ranges };
}

/** Whether the result is the very piece that was looked for, as when a name is put in its usual spelling. */
function givesItsMark({ pins, result }: Answer): boolean {
  const [only, second] = typeof result === "string" ? [] : result.atoms;
  return (
    !second && pins.some(({ on, value }) => on === "piece" && value.atoms[0]?.text === only?.text)
  );
}

/** Whether a piece is cut from an input, and is no mark such as `#!` or `https://`. */
function isFragment({ on, value }: Pin): boolean {
  return on === "piece" && value.atoms.some((atom) => atom.text.length > 3 && weigh(atom) > 1);
}

/** What a result and a function's name say of a word that is pinned. */
function rangeOfWord({ subject, value }: Pin, result: Result): "choice" | "free" | undefined {
  const word = value.atoms[0]?.text ?? "";
  const [given] = typeof result === "string" ? [] : result.atoms;
  // The name of a file or a host is in no closed set, whatever it is mapped to.
  if (value.atoms.length > 1 || !isWord(word) || /\w\.\w/.test(word)) return undefined;
  const name = ownerOf(subject)?.text ?? "";
  // A word that stands for the member of an enum is that member's name.
  if (given?.kind === "symbol" || namesChoice(name)) return "choice";
  // `isAdmin` is there to know "admin".
  if (squash(name).includes(squash(word))) return "choice";
  if (!given) return undefined;
  const isRespelt =
    given.text.toLowerCase() !== word.toLowerCase() &&
    lettersOf(given.text) === lettersOf(word) &&
    !given.text.includes(word) &&
    !word.includes(given.text);
  return isRespelt || (isQuoted(word, given) && /^[A-Z][a-z]/.test(word)) ? "free" : undefined;
}

/** Whether a result was made around an input, as a greeting is around a name. */
function isQuoted(input: string, result: Atom): boolean {
  return (
    input.length > 2 &&
    result.text.includes(" ") &&
    result.text.includes(input) &&
    result.text !== input
  );
}

/** @param separators The literals with which source joins its inputs. */
function fitOf({ on, value }: Pin, input: Value, separators: readonly Atom[]): Fit {
  const [only] = value.atoms;
  const texts = input.atoms.map(({ text }) => text);
  if (on === "length") {
    const lengths = [
      ...input.sizes,
      ...texts.flatMap((text) => [text.length, text.split(/\s+/).length]),
    ];
    return lengths.includes(Number(only?.text)) ? "loosely" : undefined;
  }
  if (value.isEncoded) return "loosely";
  const isWhole = value.atoms.every(
    ({ text }) => texts.includes(text) || input.keys.includes(text),
  );
  if (isWhole) return on === "piece" && !isAlone(only, input) ? "loosely" : value.atoms;
  const spelt = value.atoms.map((atom) => spelling(atom, input, separators));
  if (on !== "piece" && spelt.every((atoms) => atoms !== undefined)) return spelt.flat();
  const isPiece = value.atoms.every((atom) =>
    texts.some((text) => text.toLowerCase().includes(atom.text.toLowerCase())),
  );
  if (isPiece && only?.kind === "string") return "loosely";
  return on === "derived" ? "loosely" : undefined;
}

/** `s.includes("hello world")` for that very string is as good as an equality. */
function isAlone(atom: Atom | undefined, input: Value): boolean {
  return atom !== undefined && input.sizes.length === 0 && weigh(atom) > 1;
}

/** The inputs that a key spells out, as `"12,250"` does, or `"racecar"` does for `"Race car"`. */
function spelling(key: Atom, input: Value, separators: readonly Atom[]): Atom[] | undefined {
  if (key.kind !== "string")
    return input.atoms.some(({ text }) => text === key.text) ? [key] : undefined;
  const wanted = squash(key.text);
  const same = input.atoms.find(({ text }) => wanted !== "" && squash(text) === wanted);
  if (same) return [same];
  let rest = key.text.toLowerCase().replaceAll("\\", "");
  const found: Atom[] = [];
  const fillers = [...input.keys, ...separators.map(({ text }) => text)];
  const pieces = [...input.atoms, ...fillers.map((text): Atom => ({ kind: "symbol", text }))];
  for (const atom of pieces.toSorted((a, b) => b.text.length - a.text.length)) {
    const text = atom.text.toLowerCase();
    if (text === "" || !rest.includes(text)) continue;
    rest = rest.replace(text, " ");
    if (atom.kind !== "symbol") found.push(atom);
  }
  const isSpelt = found.length > 0 && /^(null|none|undefined|true|false|0)*$/.test(squash(rest));
  return isSpelt ? input.atoms.filter((atom) => found.includes(atom)) : undefined;
}

function squash(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");
}

function weighInput(atoms: readonly Atom[], range: Range, isCollection: boolean): number {
  const weights = atoms.map((atom) => {
    const weight = weigh(atom);
    if (weight === 0) return isCollection && atoms.length > 1 && atom.kind !== "symbol" ? 0.75 : 0;
    if (atom.kind === "string" && weight === 1) return isCollection ? 1 : WORD_WEIGHTS[range];
    // No member of a closed set is padded with spaces, or is as long as a card's number.
    if (WORD_WEIGHTS[range] > 0 || isCollection || /^\s|\s$|(\d ?){9}/.test(atom.text))
      return weight;
    if (range === "scale" && /^\d{1,2}$/.test(atom.text)) return PLACE_WEIGHT;
    return /^\d{1,3}$/.test(atom.text) ? 0 : 1;
  });
  return weights.reduce((sum, weight) => sum + weight, 0);
}

function expects({ beside, isRecorded }: Example, result: Result): boolean {
  if (result === "computed") return false;
  if (result === "error" || result.isEncoded || isRecorded) return true;
  const telling = result.atoms.filter((atom) => weigh(atom) > 0 || atom.kind === "symbol");
  // A test may look at only some of a result.
  if (telling.length > 0)
    return telling.filter(({ text }) => beside.has(text)).length * 2 >= telling.length;
  const [first] = result.atoms;
  if (!first || first.text === "" || beside.has(first.text)) return true;
  return (
    first.kind === "keyword" &&
    !beside.has(first.text === "true" ? "false" : first.text === "false" ? "true" : "")
  );
}

function weighResult(result: Result, input: Value, pinned: readonly Atom[]): number {
  if (typeof result === "string") return 0;
  if (result.isEncoded) return 2;
  const atoms = result.atoms.filter(({ kind }) => kind === "string" || kind === "number");
  if (atoms.length > 2) return atoms.some(({ kind }) => kind === "number") ? 2 : 1;
  const sources = (pinned.length > 0 ? pinned : input.atoms).filter((atom) => weigh(atom) > 0);
  const weights = atoms.map((atom) => {
    if (atom.kind === "number") return weigh(atom);
    const isReworked = sources.some(
      ({ text }) =>
        text !== atom.text && text.length > 2 && lettersOf(text) === lettersOf(atom.text),
    );
    return isReworked ||
      pinned.some(({ text }) => isQuoted(text, atom)) ||
      (/\d/.test(atom.text) && weigh(atom) > 1)
      ? 1
      : 0;
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return Math.min(2, Math.max(total, countFigures(atoms) > 1 ? 1 : 0));
}

function lettersOf(text: string): string {
  return [...squash(text)].sort().join("");
}
