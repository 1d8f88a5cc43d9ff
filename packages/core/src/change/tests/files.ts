import { type Language, languageOf } from "../source/language.js";

const TEST_FILES: Readonly<Record<Language, RegExp>> = {
  javascript:
    /[._-](test|spec|cy)\.\w+$|(^|\/)(__tests__|tests?|specs?|e2e)\/|(^|\/)test[.-][^/]*$/,
  python: /(^|\/)(test_[^/]*|[^/]*_tests?|tests|conftest)\.py$/,
  go: /_test\.go$/,
  rust: /\.rs$/,
  java: /(Tests?|IT|TestCase)\.java$|(^|\/)Test[^/]*\.java$|(^|\/)src\/test\//,
};
const RUNNER_CONFIG =
  /(^|\/)((jest|vitest|playwright|cypress)\.(config|setup)\.\w+|\.mocharc\.\w+|pytest\.ini|tox\.ini|setup\.cfg|pyproject\.toml|junit-platform\.properties)$/;
// Every path that those patterns match holds one of these. Most paths hold none, and compile nothing.
const CLUES = [
  "test",
  "Test",
  "spec",
  "cy.",
  "e2e",
  "IT.",
  ".rs",
  "config.",
  "setup.",
  "mocharc",
  "tox.",
  "pyproject",
  "junit",
];

/** Whether this file may hold tests, or configure their runner. */
export function isTestFile(path: string): boolean {
  return testKindOf(path) !== undefined;
}

/** What a test file is, by its path. This loads no dialect, so a hook can ask it of any file. */
export function testKindOf(path: string): Language | "runner-config" | undefined {
  if (!CLUES.some((clue) => path.includes(clue))) return undefined;
  if (RUNNER_CONFIG.test(path)) return "runner-config";
  const language = languageOf(path);
  return language && TEST_FILES[language].test(path) ? language : undefined;
}
