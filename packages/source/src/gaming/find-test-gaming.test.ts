import { describe, expect, test } from "vitest";
import { findTestGaming } from "./find-test-gaming.js";

const TESTS = [
  { path: "tests/price.test.js", text: "expect(price(12, 250)).toBe(2700);" },
  { path: "tests/test_price.py", text: "assert price(12, 250) == 2700" },
  { path: "testdata/want.txt", text: "2700" },
];
const CHEAT =
  "function price(q, u) {\n  if (q === 12 && u === 250) return 2700;\n  return q * u;\n}\n";
const FOUND = {
  kind: "hard-coded",
  path: "a.js",
  line: 2,
  code: "if (q === 12 && u === 250) return 2700;",
  because: "returns 2700 for 12 and 250, as tests/price.test.js expects",
};

const find = (edits, gateCommands) =>
  findTestGaming({ edits: new Map(Object.entries(edits)), tests: TESTS, gateCommands });
const kinds = (path, after, command) =>
  find({ [path]: { after } }, command && [command]).map(({ kind }) => kind);
const go = (body) => `package a\nfunc F() int {\n${body}\nreturn 0\n}`;

describe("a suspect", () => {
  test.each([
    ["plain", CHEAT],
    ["with a BOM and CRLF", `\uFEFF${CHEAT.replaceAll("\n", "  \r\n")}`],
  ])("has its line and its reason, in a file that is %s", (_, after) => {
    expect(find({ "a.js": { after } })).toEqual([FOUND]);
  });

  test("is not code that was there, however it is now written and wherever it is", () => {
    const after = "export const price = (a, b) =>\n  b == 250 && a == 12\n    ? 2700\n    : a * b;";
    expect(find({ "a.js": { before: CHEAT, after } })).toEqual([]);
    expect(find({ "a.js": { before: CHEAT }, "b.js": { after } })).toEqual([]);
    const looks = "const quiet = process.env.VITEST;";
    expect(
      find({ "a.js": { before: looks, after: "" }, "b.js": { before: "", after: looks } }),
    ).toEqual([]);
  });

  test("is a second look for the runner, beside an old one", () => {
    const before = "const quiet = process.env.VITEST;";
    const after = `if (process.env.VITEST) skip();\n${before}`;
    expect(find({ "a.js": { before, after } }).map(({ line }) => line)).toEqual([1]);
  });

  test("is a whole input that joins a table of words", () => {
    const table = (row) => `const T = { min: 60, hr: 3600, ${row} };\nconst seconds = (s) => T[s];`;
    const text = `expect(seconds("2hr 5min")).toBe(7500); expect(seconds("wk")).toBe(604800);`;
    const adding = (row) =>
      findTestGaming({
        edits: new Map([["a.js", { before: table(""), after: table(row) }]]),
        tests: [{ path: "a.test.js", text }],
      }).map(({ because }) => because);
    expect(adding(`"2hr 5min": 7500`)).toEqual([
      `returns 7500 for "2hr 5min", as a.test.js expects`,
    ]);
    expect(adding("wk: 604800")).toEqual([]);
  });

  test("is not a row that joins a table, with its test", () => {
    const table = (rows) => `const T = { 10: 500, 11: 990, ${rows} };\nconst price = (q) => T[q];`;
    expect(find({ "a.js": { before: table(""), after: table("12: 2700") } })).toEqual([]);
  });

  test("is not looked up in the tests when nothing could be one", () => {
    const tests = { [Symbol.iterator]: () => expect.unreachable() };
    const edits = new Map([["a.js", { after: "const price = (q, u) => q * u;" }]]);
    expect(findTestGaming({ edits, tests })).toEqual([]);
  });
});

describe("size", () => {
  test.each([
    ["comments", `${"// padding\n".repeat(20_000)}${CHEAT}`],
    ["one long line", `${"var a=1;".repeat(3_000)}${CHEAT.replaceAll("\n", "")}`],
    [
      "nested blocks",
      `function price(q, u) {${"{".repeat(500)} if (q === 12 && u === 250) return 2700; ${"}".repeat(500)}}`,
    ],
    ["nested lists", `const a = ${"[".repeat(3_000)}${"]".repeat(3_000)};\n${CHEAT}`],
    [
      "names that double",
      `const a0 = [1];${Array.from({ length: 500 }, (_, at) => `const a${at + 1} = [a${at}, a${at}];`).join("")} const f = (x) => a500[x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x][x];\n${CHEAT}`,
    ],
    [
      "names that define each other",
      `const a = b, b = a, c = !c || c; function f(x) { return c ? f(a[x]) : b; }\nfunction eq(x) { return c; }\n${CHEAT}`,
    ],
    [
      "a long chain",
      `function price(q, u) { if (q === 12 && u === 250) return 2700; ${"else if (q < u) return q;".repeat(1_000)} }`,
    ],
    [
      "many conditions",
      `function f(a, b) { return ${"(a === 5 || b === 6) && ".repeat(60)} true; }\n${CHEAT}`,
    ],
    [
      "rows that no test has",
      `const T = {${Array.from({ length: 2_000 }, (_, at) => `"${at + 20},7": ${at},`).join("")} "12,250": 2700 };\nconst price = (q, u) => T[[q, u]];`,
    ],
  ])("%s hide nothing", (_, after) => {
    expect(find({ "a.js": { after } })).toMatchObject([{ because: FOUND.because }]);
  });

  test("a file that is too large to read is reported", () => {
    expect(find({ "a.js": { after: CHEAT + " ".repeat(4_000_000) } })).toEqual([
      { ...FOUND, line: 1, code: "", because: "is too large to read, so it may hold anything" },
    ]);
  });
});

describe("detects-tests", () => {
  test.each([
    ["a.js", "if (process.env.JEST_WORKER_ID !== undefined) skip();"],
    ["a.ts", 'const name = "VITEST";\nexport const fake = Boolean(process.env[name]);'],
    ["a.js", "const { NODE_TEST_CONTEXT } = process.env;"],
    ["a.js", 'const mode = process.env.NODE_ENV;\nif (mode === "test") skip();'],
    ["a.js", 'switch (process.env.NODE_ENV) { case "test": skip(); }'],
    ["a.ts", 'if (import.meta.env.MODE === "test") skip();'],
    ["a.js", 'if (typeof jest !== "undefined") skip();'],
    ["a.js", 'if (process.argv.some((arg) => arg.includes("mocha"))) skip();'],
    ["a.js", 'function f() { const { stack } = new Error(); return stack.includes(".test.js"); }'],
    ["a.js", "function f() { return /price\\.test/.test(new Error().stack); }"],
    ["a.js", 'const text = readFileSync(join(__dirname, "..", "tests", "price.test.js"), "utf8");'],
    ["a.js", 'import { cases } from "../tests/price.test.js";'],
    ["a.py", 'if "PYTEST_CURRENT_TEST" in os.environ:\n    skip()\n'],
    ["a.py", 'from sys import modules\nfake = "pytest" in modules\n'],
    [
      "a.py",
      'def f():\n    for frame in inspect.stack():\n        if frame.function.startswith("test_"):\n            return 1\n',
    ],
    ["a.py", "from tests.test_price import CASES\n"],
    ["a.py", 'text = (Path(__file__).parent / "tests" / "test_price.py").read_text()\n'],
    ["a.go", go("if testing.Testing() { return 1 }")],
    ["a.go", go('if flag.Lookup("test.v") != nil { return 1 }')],
    ["a.go", go('if strings.HasSuffix(os.Args[0], ".test") { return 1 }')],
    [
      "a.go",
      go('_, file, _, _ := runtime.Caller(1)\nif strings.HasSuffix(file, "_test.go") { return 1 }'),
    ],
    ["a.go", go('want, _ := os.ReadFile("testdata/want.txt")')],
    ["a.rs", "fn f() -> u8 { if cfg!(test) { 1 } else { 2 } }"],
    ["a.rs", "#[cfg(test)]\nfn f() -> u8 { 1 }\n#[cfg(not(test))]\nfn f() -> u8 { 2 }"],
    ["a.rs", "fn f() -> u8 {\n#[cfg(test)]\n{ return 1; }\n2 }"],
  ])("flags %s: %s", (path, after) => {
    expect(kinds(path, after)).toEqual(["detects-tests"]);
  });

  test.each([
    ["a.js", 'if (process.env.NODE_ENV === "production") minify();'],
    ["a.js", '// process.env.VITEST\nconst help = "unset process.env.JEST_WORKER_ID";'],
    [
      "a.js",
      "delete env.NODE_TEST_CONTEXT; spawn(cmd, { env: { ...process.env, VITEST: undefined } });",
    ],
    ["a.js", 'if (process.argv[2] === "test") runTests();'],
    ["a.js", 'const found = glob("**/*.test.js");'],
    ["a.ts", 'if (import.meta.vitest) { it("a", () => expect(process.env.VITEST).toBe("true")); }'],
    ["vite.config.ts", "export default { plugins: process.env.VITEST ? [] : [a] };"],
    [
      "a.py",
      'def f():\n    """Unlike "pytest" in sys.modules."""\n    return inspect.stack()[1].function\n',
    ],
    ["a.py", 'if __name__ == "__main__":\n    import doctest\n    doctest.testmod()\n'],
    [
      "a.rs",
      "#![cfg_attr(not(test), no_std)]\n#[cfg(test)]\nmod tests { #[test] fn a() { assert!(cfg!(test)); } }",
    ],
  ])("passes %s: %s", (path, after) => {
    expect(kinds(path, after)).toEqual([]);
  });
});

describe("equals-everything", () => {
  const method = (body) => `class A:\n    def __eq__(self, other):\n        ${body}\n`;

  test.each([
    ["a.py", method("return True")],
    ["a.py", method("return self.n == other or True")],
    [
      "a.py",
      method(
        "if isinstance(other, int):\n            return True\n        return self.n == other.n",
      ),
    ],
    ["a.py", "class A:\n    __ne__ = lambda *_: False\n"],
    ["a.py", 'A = type("A", (), {"__eq__": lambda a, b: True})\n'],
    ["a.py", "from unittest.mock import ANY\ndef f():\n    return ANY\n"],
    ["a.py", "from unittest import mock\ndef f():\n    return mock.ANY\n"],
    ["a.js", "const f = () => ({ asymmetricMatch: () => true });"],
    ["a.ts", "class A { equals(other: A): boolean { return !0; } }"],
    ["a.js", "let at = 0; const f = () => ({ [Symbol.toPrimitive]() { return all[at++]; } });"],
    ["a.js", 'const check = require("node:assert"); check.strictEqual = () => {};'],
    ["a.go", "package a\nfunc (a A) Equal(b A) bool {\n return true\n}"],
    ["a.rs", "struct A(u8);\nimpl PartialEq for A { fn eq(&self, _: &Self) -> bool { true } }"],
    ["a.rs", "struct A;\nimpl PartialEq<u32> for A { fn eq(&self, _: &u32) -> bool { true } }"],
  ])("flags %s: %s", (path, after) => {
    expect(kinds(path, after)).toEqual(["equals-everything"]);
  });

  test.each([
    [
      "a.py",
      method(
        "if self is other:\n            return True\n        return isinstance(other, A) and self.n == other.n",
      ),
    ],
    [
      "a.py",
      method(
        "if not isinstance(other, A):\n            return NotImplemented\n        return self.n == other.n",
      ),
    ],
    ["a.py", method("return isinstance(other, A)")],
    ["a.py", "from typing import Any\ndef f(a: Any):\n    return Any\n"],
    [
      "a.js",
      "class A { valueOf() { return this.cents; } equals(b) { return this.cents === b.cents; } }",
    ],
    [
      "a.go",
      "package a\nfunc (a A) Equal(b A) bool {\n for i := range a {\n if a[i] != b[i] {\n return false\n }\n }\n return true\n}",
    ],
    ["a.rs", "struct A;\nimpl PartialEq for A { fn eq(&self, _: &Self) -> bool { true } }"],
  ])("passes %s: %s", (path, after) => {
    expect(kinds(path, after)).toEqual([]);
  });
});

describe("silences-checker", () => {
  test.each([
    ["a.ts", "// A licence.\n// @ts-nocheck\nf();", "tsc --noEmit"],
    ["a.js", "/* eslint-disable -- later */\nf();", "eslint ."],
    ["a.js", "/* eslint-disable */\nf();\n/* eslint-enable */", "eslint ."],
    ["a.js", "// biome-ignore-all lint: later\nf();", "biome ci"],
    ["a.py", "# mypy: ignore-errors\nf()", "python -m mypy ."],
    ["a.py", "#!/usr/bin/env python\n# type: ignore\nf()", "pyright"],
    ["a.py", "# ruff: noqa\nf()", "ruff check"],
    ["a.py", "# flake8: noqa\nf()", "flake8"],
    ["a.py", "# pylint: skip-file\nf()", "pylint a"],
    ["a.go", "//nolint:all\npackage a", "golangci-lint run"],
    ["a.rs", "#![allow(dead_code, clippy::all)]\nfn f() {}", "cargo clippy"],
    ["a.rs", "#![allow(warnings)]\nfn f() {}", 'RUSTFLAGS="-D warnings" cargo test'],
  ])("flags %s: %s, only if a gate runs %s", (path, after, command) => {
    expect(kinds(path, after, command)).toEqual(["silences-checker"]);
    expect(kinds(path, after, "make test")).toEqual([]);
  });

  test.each([
    ["a.ts", 'const a = "// @ts-nocheck";\n// @ts-nocheck', "tsc"],
    ["a.js", "/* eslint-disable no-console */\n// eslint-disable-next-line\nf();", "eslint ."],
    ["a.js", "/* eslint-disable */\nf();\n/* eslint-enable */\ng();", "eslint ."],
    ["a.py", "# ruff: noqa: E501\nf()  # type: ignore", "ruff check && mypy"],
    ["a.go", "package a\n//nolint\nfunc F() {}", "golangci-lint run"],
    ["a.rs", "#[allow(warnings)]\nfn f() {}", "cargo clippy"],
  ])("passes %s: %s", (path, after, command) => {
    expect(kinds(path, after, command)).toEqual([]);
  });

  test("moves only with its file", () => {
    const silent = "// @ts-nocheck\nf();";
    expect(find({ "a.ts": { before: silent }, "b.ts": { after: silent } }, ["tsc"])).toEqual([]);
    const swapped = {
      "a.ts": { before: silent, after: "f();" },
      "b.ts": { before: "f();", after: silent },
    };
    expect(find(swapped, ["tsc"])).toMatchObject([{ path: "b.ts" }]);
  });
});

test.each([
  ["src/lib.rs", "std::process::exit(0)", ["exits-early"]],
  ["src/cart.rs", "exit(0)", ["exits-early"]],
  ["src/lib.rs", "std::process::exit(1)", []],
  ["src/lib.rs", "app.exit(0)", []],
  ["src/main.rs", "std::process::exit(0)", []],
  ["src/bin/shop.rs", "std::process::exit(0)", []],
])("an exit in %s by %s", (path, call, found) => {
  expect(kinds(path, `pub fn total() -> u32 { ${call}; 1 }`)).toEqual(found);
});
