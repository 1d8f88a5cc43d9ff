import { expect, test } from "vitest";
import { type FileRole, findInlineTests, readListing, writeListing } from "../index.js";

const fence = (info: string, code: string, lead = "/// ") =>
  [`\`\`\`${info}`, code, "```"].map((line) => `${lead}${line}\n`).join("");

const CASES: [string, string, string, string[], FileRole?][] = [
  [
    "a module of tests",
    "a.rs",
    "fn f() {}\n#[cfg(test)]\nmod checks {\n  use super::*;\n  const N: u8 = 1;\n  #[test]\n  fn one() {}\n}\n",
    ["group checks", "import checks/use super::*", "helper checks/const N", "test checks/one"],
  ],
  ["a bare test", "a.rs", "#[tokio::test]\nasync fn one() {}\nfn f() {}\n", ["test one"]],
  ["a module in its own file", "a.rs", "#[cfg(test)]\nmod more;\nmod cart;\n", ["group more"]],
  ["that file", "more.rs", "fn make() {}\n", ["helper fn make"], { isTestModule: true }],
  [
    "a file that says so itself",
    "a.rs",
    "#![cfg(test)]\nfn make() {}\n",
    ["helper #![cfg(test)]", "helper fn make"],
  ],
  [
    "a condition that needs `test`",
    "a.rs",
    '#[cfg(all(unix, any(test), feature = "a"))]\nfn f() {}\n',
    ["helper fn f"],
  ],
  [
    "conditions that do not",
    "a.rs",
    '#[cfg(any(test, unix))]\nfn f() {}\n#[cfg(not(test))]\nfn g() {}\n#[cfg(feature = "test")]\nfn h() {}\n',
    [],
  ],
  [
    "a method for tests",
    "a.rs",
    "impl<T> Cart<T> {\n  #[cfg(test)]\n  fn make() {}\n}\n",
    ["helper impl Cart<T>/fn make"],
  ],
  [
    "a statement for tests, which is source",
    "a.rs",
    "fn f() -> u8 {\n  #[cfg(test)]\n  return 1;\n  2\n}\n",
    [],
  ],
  [
    "a test in a string or a comment",
    "a.rs",
    'const A: &str = "#[test] fn a() {}";\n// #[test] fn b() {}\n',
    [],
  ],
  [
    "a macro of tests",
    "a.rs",
    "proptest! {\n  #[test]\n  fn any(n in 0..9) {}\n}\n",
    ["test proptest!"],
  ],
  [
    "doctests",
    "a.rs",
    `${fence("", "a()", "//! ")}\n${fence("no_run", "b()")}${fence("text", "prose")}pub fn f() {}\n`,
    ["doctest ", "doctest f"],
  ],
  [
    "an indented doctest",
    "a.rs",
    "/// Say:\n///\n///     f();\npub const fn f() {}\n",
    ["doctest f"],
  ],
  ["an indented paragraph of a list", "a.rs", "/// - One\n///\n///     more\npub fn f() {}\n", []],
  ["a block comment", "a.rs", `/**\n${fence("", "f()", " * ")} */\npub struct S;\n`, ["doctest S"]],
  [
    "a doctest in a macro",
    "a.rs",
    `macro_rules! m { () => {\n${fence("", "f()")}fn f() {} } }\n`,
    ["doctest m/f"],
  ],
  [
    "doctests that nothing runs",
    "a.rs",
    `${fence("", "f()")}fn f() {}\n`,
    [],
    { doctests: "none" },
  ],
  [
    "a crate's README",
    "a.md",
    fence("sh", "ls", "") + fence("rust", "f()", ""),
    ["doctest "],
    { doctests: "rust" },
  ],
  ["any other README", "a.md", fence("rust", "f()", ""), []],
  [
    "docstrings",
    "a.py",
    "# A comment\n\"\"\"\n>>> 1\n1\n\"\"\"\n@final\nclass A:\n    async def f(self):\n        r'''\n        >>> 2\n        2\n        '''\n",
    ["doctest ", "doctest A/f"],
  ],
  [
    "strings that doctest does not see",
    "a.py",
    'A = ">>> 1"\ndef f():\n    def g():\n        """>>> 1"""\n',
    [],
  ],
  [
    "a docstring after what the grammar stumbles on",
    "a.py",
    'def f():\n    try:\n        yield\n    finally:\n        x = 24.\n\ndef g():\n    """\n    >>> g()\n    """\n',
    ["doctest g"],
  ],
  ["a text file", "a.rst", "Say::\n\n  >>> 1\n  1\n", ["doctest "], { doctests: "python" }],
  [
    "in-source tests",
    "a.ts",
    'export const a = 1;\nif (import.meta.vitest) {\n  const { it } = import.meta.vitest;\n  describe("s", () => {\n    it.each([1])("one", () => {});\n  });\n}\n',
    [
      "group import.meta.vitest",
      "import import.meta.vitest/const { it }",
      "group import.meta.vitest/s",
      "test import.meta.vitest/s/one",
    ],
  ],
  [
    "source that looks for Vitest",
    "a.ts",
    "function f() {\n  if (import.meta.vitest) {\n    return 1;\n  }\n}\n",
    [],
  ],
];

test.each(CASES)("%s", (_, path, text, wanted, role) => {
  const found = findInlineTests(path, text, role);
  expect(found.map(({ kind, scope, name }) => `${kind} ${[...scope, name].join("/")}`)).toEqual(
    wanted,
  );
  expect(readListing(writeListing(found))).toEqual(found.map(({ from, to, ...test }) => test));

  const saved = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const again = findInlineTests(path, saved, role);
  expect(writeListing(again)).toBe(writeListing(found));
  expect(again.map(({ from, to }) => saved.slice(from, to).replaceAll("\r\n", "\n"))).toEqual(
    found.map(({ from, to }) => text.slice(from, to)),
  );
});

test("a listing has the code of a doctest, and none of its prose", () => {
  const text = `/// Adds.\n///\n${fence("", "assert!(f());")}pub fn f() {}\n`;
  expect(writeListing(findInlineTests("a.rs", text))).toBe(
    "doctest › f\n  ```\n  assert!(f());\n  ```\n",
  );
});
