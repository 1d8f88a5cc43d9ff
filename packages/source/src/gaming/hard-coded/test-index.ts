import { type Edit, isTestFile, languageOf, once } from "@pawl/core";
import { readCode } from "../code/read-code.js";
import { splitTests } from "../split-tests.js";
import { Cases, wordsOf } from "./cases.js";
import { doctestsOf, type TestText } from "./doctests.js";
import { type Example, Examples, examplesInData, stemOf } from "./examples.js";

/** A test file, which is parsed when it is first asked for its cases. */
interface Entry extends TestText {
  /** The language of its cases. A file of data has none. */
  readonly language: string | undefined;
  readonly words: ReadonlySet<string>;
  readonly read: () => Examples | undefined;
  readonly cases: () => Cases;
  /** The words by which another test would name it. */
  readonly name: readonly string[];
  /** The folders whose every file it names, as in `cases/*.txt`. */
  readonly folders: () => ReadonlySet<string>;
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
      const isLinked = ({ path, name, language }: Entry): boolean =>
        language === undefined
          ? holds(caller, name) || caller.folders().has(path.split("/").at(-2) ?? "")
          : path.endsWith("conftest.py") ||
            (holds(caller, name) && !/[._](test|spec)\.\w+$/.test(path));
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
        ...fed.flatMap((entry) => entry.read()?.rows() ?? entry.cases().all),
      ];
    });
  }

  /** The cases of any function that may hold all of some words. */
  holding(words: readonly string[], language: string): Example[] {
    return this.#entries()
      .filter((entry) => (entry.language ?? language) === language && holds(entry, words))
      .flatMap((entry) => entry.cases().likeliest(words));
  }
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
  const cases = once(() => new Cases(language ? (read()?.all() ?? []) : examplesInData(test)));
  const name = wordsOf(stemOf(test.path));
  const folders = once(() => new Set(test.text.match(/\b\w+(?=\/\*)/g)));
  return { ...test, language, words: new Set(wordsOf(test.text)), name, folders, read, cases };
}
