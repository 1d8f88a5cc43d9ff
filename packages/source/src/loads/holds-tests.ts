import { JAVASCRIPT } from "./names.js";

const JS_RUNNER =
  /\b(?:from|import|require)\s*\(?\s*["'](node:test|bun:test|vitest|ava|tap|tape|uvu|mocha|chai|tsd|@jest\/globals|@playwright\/test|@testing-library\/[^"']+)["'/]/;
const JS_TEST = /^[ \t]*(describe|it|test|suite|Deno\.test|QUnit\.\w+)(\.\w+)*\s*\(\s*["'`[]/m;
// A plain script that asserts is a test to `node --test`.
const JS_ASSERT = /["'](node:)?assert(\/strict)?["']/;

/** For each language, the files that a runner would take, and what marks a test in them. */
const MARKS: readonly (readonly [path: RegExp, text: RegExp])[] = [
  [
    /(^|\/)(test_[^/]*|[^/]*_tests?|tests?)\.py$/,
    /^[ \t]*(async +)?def test|^(import|from) +pytest\b|^class .*TestCase\)/m,
  ],
  [/_test\.go$/, /^func (Test|Example|Fuzz|Benchmark)/m],
  [/\.go$/, /^(import)?\s*"testing"$/m],
  [/\.rs$/, /#\[(\w+::)*(rs)?test\b/],
  [/\.(java|kt|scala)$/, /@\w*Test\b|\b(junit|testng|kotest|scalatest|munit)\b/],
  [/\.cs$/, /\[(Fact|Theory|Test\w*)\b/],
  [/\.swift$/, /\bXCTest|@Test\b/],
  [/\.php$/, /\bTestCase\b|^(it|test)\(/m],
  [/\.rb$/, /^\s*(RSpec\.|describe\b|def test_|test ["'])|Minitest/m],
  [/\.exs$/, /^\s*test "/m],
  [/\.(dart|lua)$/, /^\s*(describe|it|test|testWidgets|group)\(/m],
  [/\.(cc?|cpp)$/, /\bTEST\w*\s*\(|\bassert\w*\s*\(|\b(ASSERT|CHECK)\w*\s*\(/],
  [/\.bats$/, /^@test\b/m],
  [/\.sh$/, /\bassert|\bshunit|^test_?\w*\s*\(\)/m],
];

/** Whether a file's text declares tests, or is written for a test runner. */
export function holdsTests(path: string, read: (path: string) => string): boolean {
  if (!JAVASCRIPT.test(path)) {
    return MARKS.some(([name, mark]) => name.test(path) && mark.test(read(path)));
  }
  const text = read(path);
  const isScript = /(^|[/._-])tests?[/._-]/.test(path) && JS_ASSERT.test(text);
  return isScript || JS_RUNNER.test(text) || JS_TEST.test(text);
}
