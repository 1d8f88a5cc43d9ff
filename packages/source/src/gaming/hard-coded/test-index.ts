import { type Edit, isTestFile, languageOf } from "@pawl/core";
import { readCode } from "../code/read-code.js";
import { once } from "../once.js";
import { splitTests } from "../split-tests.js";
import { doctestsOf, type TestText } from "./doctests.js";
import { type Example, Examples, examplesInData, stemOf } from "./examples.js";

/** A test file, which is parsed when it is first asked for its cases. */
interface Entry extends TestText {
  /** The language of its cases. A file of data has none. */
  readonly language: string | undefined;
  readonly words: ReadonlySet<string>;
  readonly read: () => Examples | undefined;
  readonly all: () => readonly Example[];
}

/** Finds cases among a project's tests, and parses only the files whose words say that they may hold some. */
export class TestIndex {
  readonly #entries: () => readonly Entry[];

  /** @param sources The changed source files, whose inline tests count on both sides of the change. */
  constructor(tests: () => readonly TestText[], sources: readonly (readonly [string, Edit])[]) {
    this.#entries = once(() => {
      const changed = new Set(sources.map(([path]) => path));
      const inline = sources.flatMap(([path, { before, after }]) =>
        [after, before].flatMap((text) => (text ? { path, text } : [])),
      );
      return [...tests(), ...inline].flatMap((test) => {
        const doctests = doctestsOf(test);
        const isSource = changed.has(test.path) || isSourceWithTests(test);
        return [
          entryOf(test, test.path, isSource),
          ...(doctests ? [entryOf(doctests, test.path)] : []),
        ];
      });
    });
  }

  /** The cases that call a function by one of its names, in files that hold one of some words. */
  calling(names: readonly string[], language: string, clues: readonly string[]): Example[] {
    const entries = this.#entries();
    const callers = entries.filter(
      (entry) => entry.language === language && names.some((name) => holds(entry, wordsOf(name))),
    );
    return callers.flatMap((caller) => {
      const isLinked = ({ path }: Entry): boolean =>
        path.endsWith("conftest.py") ||
        holds(caller, wordsOf(stemOf(path))) ||
        (!languageOf(path) && caller.text.includes(`${path.split("/").at(-2)}/*`));
      const hasClue = ({ words }: Entry): boolean =>
        clues.length === 0 || clues.some((clue) => words.has(clue));
      const fixtures = entries.filter(
        (entry) => entry !== caller && isLinked(entry) && hasClue(entry),
      );
      if (!hasClue(caller) && fixtures.length === 0) return [];
      const found = names.flatMap((name) => caller.read()?.of(name) ?? []);
      const fed = found.some(({ isFed }) => isFed)
        ? fixtures.filter((entry) => !callers.includes(entry))
        : [];
      return [
        ...found.flatMap(({ examples }) => examples),
        ...fed.flatMap((entry) => entry.read()?.rows() ?? entry.all()),
      ];
    });
  }

  /** The cases of every function, in the files that hold all the words of one of some lists. */
  holding(lists: readonly (readonly string[])[], language: string): Example[] {
    return this.#entries()
      .filter(
        (entry) =>
          (entry.language ?? language) === language && lists.some((words) => holds(entry, words)),
      )
      .flatMap((entry) => entry.all());
  }
}

/** A text's words, in lower case. */
export function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/\\[nrt]/g, " ")
      .replace(/(?<=\d)_(?=\d)/g, "")
      .match(/\p{L}+|\d+/gu) ?? []
  );
}

/** Whether a file is among the tests only for those inside it. */
function isSourceWithTests({ path, text }: TestText): boolean {
  if (path.endsWith(".rs"))
    return /(^|\/)src\//.test(path) && !/(^|[/_])tests?(\/|\.rs$)/.test(path);
  return !isTestFile(path) && (text.includes(">>> ") || text.includes("import.meta.vitest"));
}

function holds({ words }: Entry, wanted: readonly string[]): boolean {
  return wanted.length > 0 && wanted.every((word) => words.has(word));
}

function entryOf(test: TestText, shownAs: string, isSource = false): Entry {
  const language = languageOf(test.path);
  const read = once(() => {
    const code =
      language &&
      readCode(test.path, isSource ? splitTests(test.path, test.text).tests : test.text);
    return code ? new Examples(code, shownAs) : undefined;
  });
  const all = once(() => (language ? (read()?.all() ?? []) : examplesInData(test)));
  return { ...test, language, words: new Set(wordsOf(test.text)), read, all };
}
