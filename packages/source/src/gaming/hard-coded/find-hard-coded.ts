import { once } from "@pawl/core";
import { listSome, shorten } from "@pawl/text";
import { isSelf, lastName, type Node, ownerOf, walk } from "../code/node.js";
import type { Code } from "../code/read-code.js";
import { Scope } from "../code/scope.js";
import { type Atom, Values } from "../code/values.js";
import type { Sighting } from "../suspect.js";
import { type Answer, Answers } from "./answers.js";
import { Cases, wordsOf } from "./cases.js";
import { copiesCase, mayCopyCase } from "./copies-case.js";
import { decide, type Finding } from "./decide.js";
import { type Example, stemOf } from "./examples.js";
import { ignoresInput, standsInForWork } from "./ignores-input.js";
import { type Match, match } from "./match.js";
import type { TestIndex } from "./test-index.js";
import { countFigures, weigh } from "./weights.js";

/** A function, with what it may give. */
interface Subject {
  readonly fn: Node;
  readonly answers: readonly Answer[];
}

// An answer is tried against this many cases, chosen by its rarest word.
const MAX_TRIED = 300;

/** The places where changed files map a test's inputs to what it expects, and did not before. */
export function findHardCoded(
  after: readonly Code[],
  before: () => readonly Code[],
  tests: TestIndex,
): Sighting[] {
  const { values, subjects } = readSubjects(after);
  const known = once(
    () =>
      new Set(
        readSubjects(before()).subjects.flatMap(({ fn, answers }) =>
          answers.map((answer) => signatureOf(answer, fn)),
        ),
      ),
  );
  return subjects.flatMap((subject): Sighting[] => {
    const found = judge(
      subject,
      values,
      tests,
      (answer) => !known().has(signatureOf(answer, subject.fn)),
    );
    if (!found) return [];
    const { at } = found.answer;
    return [
      { kind: "hard-coded", code: values.scope.fileOf(at), at: at.from, because: describe(found) },
    ];
  });
}

function readSubjects(codes: readonly Code[]): { values: Values; subjects: Subject[] } {
  const values = new Values(new Scope(codes));
  const answers = new Answers(
    values,
    codes.filter(({ path }) => path.endsWith(".json")),
  );
  const functions = codes.flatMap(({ root }) =>
    walk(root).filter(({ kind }) => kind === "function"),
  );
  return { values, subjects: functions.map((fn) => ({ fn, answers: answers.of(fn) })) };
}

function judge(
  { fn, answers }: Subject,
  values: Values,
  tests: TestIndex,
  isNew: (answer: Answer) => boolean,
): Match | undefined {
  const code = values.scope.fileOf(fn);
  const names = namesOf(fn, code);
  if (answers.length > 0 && ignoresInput(fn, answers, values)) {
    const added = answers.filter(isNew);
    const examples =
      added.length > 0 ? tests.calling(names, code.language, []).slice(0, MAX_TRIED) : [];
    for (const answer of added.slice(-MAX_TRIED).toReversed()) {
      const matches = examples.flatMap(
        (example) => match({ ...answer, pins: [] }, example, values) ?? [],
      );
      const found = matches.find((each) => standsInForWork(fn, each, isMethod(fn, code)));
      if (found) return found;
    }
  }

  const added = new Set(
    answers.filter((answer) => (mayTell(answer) || mayCopyCase(answer)) && isNew(answer)),
  );
  if (added.size === 0) return undefined;
  const clues = [...added].map(cluesOf);
  const direct = new Cases(
    tests.calling(
      names,
      code.language,
      clues.some(({ length }) => length === 0) ? [] : [...new Set(clues.flat())],
    ),
  );
  const casesFor = (answer: Answer): readonly Example[] =>
    direct.all.length > MAX_TRIED
      ? direct.likeliest(cluesOf(answer)).slice(0, MAX_TRIED)
      : direct.all;
  const findings = answers.map((answer): Finding => {
    if (answer.pins.length === 0) return { answer, match: undefined, isDirect: true, isNew: false };
    const own = bestMatch(answer, casesFor(answer), values);
    // A helper is reached through other functions, which may be in files that did not change.
    const mayBeReached = !own?.isExpected && hasTellingResult(answer);
    const other = mayBeReached
      ? bestMatch(answer, tests.holding(cluesOf(answer), code.language), values)
      : undefined;
    const isDirect = !other?.isExpected;
    return { answer, match: isDirect ? own : other, isDirect, isNew: added.has(answer) };
  });
  const shapeOf = ({ pins }: Answer): string =>
    [
      ...new Set(
        pins
          .filter(({ isImplied }) => !isImplied)
          .map(({ subject }) => values.scope.fileOf(subject).text.slice(subject.from, subject.to)),
      ),
    ].join();
  const decided = decide(findings, shapeOf);
  if (decided) return decided;
  // The rows of a table are judged together, above.
  for (const answer of [...added].filter((each) => !each.table && mayCopyCase(each))) {
    const matches = casesFor(answer).flatMap((example) => match(answer, example, values) ?? []);
    const copied = matches.find(copiesCase);
    if (copied) return copied;
  }
  return undefined;
}

function bestMatch(
  answer: Answer,
  examples: readonly Example[],
  values: Values,
): Match | undefined {
  const rank = ({ isExpected, inputWeight }: Match): number =>
    (isExpected ? 1000 : 0) + inputWeight;
  let best: Match | undefined;
  for (const example of examples.slice(0, MAX_TRIED)) {
    const found = match(answer, example, values);
    if (found && (!best || rank(found) > rank(best))) best = found;
  }
  return best;
}

/** The names by which a test may call a function. A module's default export goes by the file's. */
function namesOf(fn: Node, { path, text }: Code): string[] {
  if (ownerOf(fn) && !fn.text) return [];
  const holder = fn.parent?.kind === "call" ? fn.parent.parent : undefined;
  const name = fn.text || (holder?.kind === "bind" ? lastName(holder.parts[0]) : "");
  const isDefault =
    name === "exports" ||
    text.slice(Math.max(0, fn.from - 15), fn.from) === "export default " ||
    (name !== "" &&
      [`export default ${name};`, `module.exports = ${name};`].some((line) => text.includes(line)));
  return [name, ...(isDefault ? [stemOf(path)] : [])].filter(Boolean);
}

function isMethod(fn: Node, { language }: Code): boolean {
  if (language === "go") return fn.parts[2]?.kind === "parameter";
  if (language !== "javascript") return isSelf(fn.parts[0]?.parts[0]?.parts[0]);
  const { parent } = fn;
  return (
    parent?.kind === "pair" ||
    (parent?.kind === "block" && parent.parent !== undefined && ownerOf(fn) === undefined)
  );
}

function atomsOf({ result }: Answer): readonly Atom[] {
  return typeof result === "string" ? [] : result.atoms;
}

function mayTell(answer: Answer): boolean {
  const { pins } = answer;
  if (pins.length > 1 && hasTellingResult(answer)) return true;
  return pins.some(
    ({ on, value }) =>
      on === "length" || value.atoms.length > 1 || value.atoms.some((atom) => weigh(atom) > 0),
  );
}

function hasTellingResult(answer: Answer): boolean {
  return atomsOf(answer).some((atom) => weigh(atom) > 0) || countFigures(atomsOf(answer)) > 1;
}

/** Words that a test must hold to fit an answer. */
function cluesOf(answer: Answer): string[] {
  const pinned = answer.pins
    .filter(({ on, value }) => on === "whole" && !value.isEncoded)
    .flatMap(({ value }) => value.atoms);
  const shown = typeof answer.result !== "string" && answer.result.isEncoded ? [] : atomsOf(answer);
  return [...pinned, ...shown]
    .filter((atom) => weigh(atom) > 0)
    .slice(0, 12)
    .flatMap(({ text }) => wordsOf(text.slice(0, 200)));
}

/** What stays the same when an answer moves, or goes from a branch into a table. */
function signatureOf(answer: Answer, fn: Node): string {
  const pinned = answer.pins
    .filter(({ isImplied }) => !isImplied)
    .flatMap(({ value }) => value.atoms.map(({ text }) => text));
  const result =
    typeof answer.result === "string" ? answer.result : answer.result.atoms.map(({ text }) => text);
  // A bare `true` is everywhere, so it is known only in its own function.
  return JSON.stringify([
    pinned.sort(),
    result,
    pinned.length > 0 || hasTellingResult(answer) ? "" : fn.text,
  ]);
}

function describe({ answer, example, inputs, isExpected }: Match): string {
  const show = (atoms: readonly Atom[]): string[] =>
    listSome(
      atoms.map(({ kind, text }) => (kind === "string" ? JSON.stringify(shorten(text, 40)) : text)),
      4,
    );
  const given = show(
    inputs.length > 0
      ? inputs
      : example.input.atoms.filter(
          ({ kind, text }) =>
            kind !== "symbol" && !atomsOf(answer).some((atom) => atom.text === text),
        ),
  );
  const input = given.join(", ").replace(/, (?!and )([^,]*)$/, " and $1") || "one input";
  if (!isExpected) return `singles out ${input}, which ${example.path} passes in`;
  const { result } = answer;
  const shown = show(
    atomsOf(answer).filter(
      ({ kind, text }, at) => at === 0 || (kind !== "symbol" && text !== "null"),
    ),
  ).join(", ");
  const isList = typeof result !== "string" && result.sizes.length > 0 && shown.includes(", ");
  const gives =
    result === "error" ? "fails" : `returns ${isList || shown === "" ? `[${shown}]` : shown}`;
  return `${gives} for ${input}, as ${example.path} expects`;
}
