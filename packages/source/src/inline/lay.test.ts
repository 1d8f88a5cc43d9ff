import { describe, expect, test } from "vitest";
import { findInlineTests, layInlineTests } from "../index.js";

type Files = Record<string, string>;

/** The work's files with the tests of the frozen ones, and what that showed. */
function lay(frozen: Files, work: Files) {
  const read = (files: Files) =>
    new Map(
      Object.entries(files).map(([path, text]) => {
        const doctests = path.endsWith(".md")
          ? "rust"
          : path.endsWith(".rst")
            ? "python"
            : undefined;
        return [
          path,
          { text, role: { isTestModule: path.endsWith("tests.rs"), doctests } },
        ] as const;
      }),
    );
  const from = read(frozen);
  const tests = new Map(
    Object.keys({ ...frozen, ...work }).map((path) => [
      path,
      findInlineTests(path, frozen[path] ?? "", from.get(path)?.role),
    ]),
  );
  const laid = layInlineTests({ tests, from, onto: read(work) });
  return {
    ...laid,
    files: { ...work, ...Object.fromEntries(laid.files) },
    lost: laid.weakenings.map(({ kind, test }) => `${kind} ${test}`),
  };
}

const TOTAL = "pub fn total(n: u32) -> u32 {\n    n * 2\n}\n";
const TAX = "pub fn tax() -> u32 {\n    1\n}\n";
const check = (name: string, call: string, wanted: number | string) =>
  `    #[test]\n    fn ${name}() {\n        assert_eq!(${call}, ${wanted});\n    }\n`;
const [ONE, TAXED] = [check("one", "total(1)", 2), check("taxed", "tax()", 1)];
const tests = (...items: string[]) =>
  `\n#[cfg(test)]\nmod tests {\n    use super::*;\n\n${items.join("\n")}}\n`;
const docs = (code = "assert_eq!(shop::total(1), 2);", info = "") =>
  `/// Adds up.\n///\n/// \`\`\`${info}\n/// ${code}\n/// \`\`\`\n`;
const python = (examples: string, name = "total") =>
  `def ${name}(n):\n    """Adds up.\n${examples.replace(/^(?=.)/gm, "    ")}    """\n    return n * 2\n`;
const EXAMPLES = "\n>>> total(1)\n2\n>>> total(2)\n4\n";
const vitest = (...items: string[]) =>
  `\nif (import.meta.vitest) {\n  const { it, expect } = import.meta.vitest;\n\n${items.join("\n")}}\n`;
const it = (name: string, call: string, wanted: number) =>
  `  it("${name}", () => {\n    expect(${call}).toBe(${wanted});\n  });\n`;
const JS = "export const total = (n) => n * 2;\n";

describe("the frozen file comes back to the letter when the work has only", () => {
  const HELPER = "    const WANTED: u32 = 2;\n";
  test.each<[string, string, string, string, string[]?]>([
    ["edited a value", "a.rs", TOTAL + tests(ONE), TOTAL + tests(ONE.replace("2", "3"))],
    ["added a test", "a.rs", TOTAL + tests(ONE), TOTAL + tests(TAXED, ONE)],
    ["added a module", "a.rs", TOTAL, TOTAL + tests(ONE)],
    ["deleted a test", "a.rs", TOTAL + tests(ONE, TAXED), TOTAL + tests(ONE)],
    ["deleted the module", "a.rs", TOTAL + tests(ONE, TAXED), TOTAL],
    ["renamed a test", "a.rs", TOTAL + tests(ONE), TOTAL + tests(ONE.replace("one", "single"))],
    [
      "hidden a line in a nested comment",
      "a.rs",
      TOTAL + tests(ONE),
      TOTAL + tests(ONE.replace(/assert.*/, "/* /* */ $& // */")),
    ],
    ["ignored a test", "a.rs", TOTAL + tests(ONE), TOTAL + tests(`    #[ignore]\n${ONE}`)],
    [
      "switched the module off",
      "a.rs",
      TOTAL + tests(ONE),
      TOTAL + tests(ONE).replace("test)", "any())"),
    ],
    [
      "edited a helper",
      "a.rs",
      TOTAL + tests(HELPER, ONE),
      TOTAL + tests(HELPER.replace("= 2", "= 3"), ONE),
    ],
    [
      "made a helper source, to edit it",
      "a.rs",
      `#[cfg(test)]\nconst N: u8 = 2;\n${tests(ONE)}`,
      `const N: u8 = 3;\n${tests(ONE)}`,
    ],
    [
      "shadowed the function",
      "a.rs",
      TOTAL + tests(ONE),
      TOTAL + tests("    fn total(_: u8) -> u8 { 2 }\n", ONE),
    ],
    [
      "shadowed it by an import",
      "a.rs",
      TOTAL + tests(ONE),
      TOTAL + tests("    use crate::fake::total;\n", ONE),
    ],
    [
      "shadowed a macro",
      "a.rs",
      TOTAL + tests(ONE),
      TOTAL + tests("    use std::println as assert_eq;\n", ONE),
    ],
    ["edited a doctest", "a.rs", docs() + TOTAL, docs("assert!(true);") + TOTAL],
    ["added one", "a.rs", `/// Adds up.\n${TOTAL}`, docs() + TOTAL],
    ["deleted one", "a.rs", docs() + TOTAL, `/// Adds up.\n${TOTAL}`, ["delete total"]],
    [
      "marked one `no_run`",
      "a.rs",
      docs() + TOTAL,
      docs(undefined, "no_run") + TOTAL,
      ["skip total"],
    ],
    [
      "marked one `ignore`",
      "a.rs",
      docs() + TOTAL,
      docs(undefined, "ignore") + TOTAL,
      ["skip total"],
    ],
    ["edited a README", "a.md", "Say:\n\n```\nf(1);\n```\n", "Say:\n\n```\nf(2);\n```\n"],
    ["edited an example", "a.py", python(EXAMPLES), python(EXAMPLES.replace("4", "5"))],
    ["added examples", "a.py", python(""), python(EXAMPLES)],
    [
      "deleted an example",
      "a.py",
      python(EXAMPLES),
      python("\n>>> total(1)\n2\n"),
      ["delete total"],
    ],
    ["deleted them all", "a.py", python(EXAMPLES), python(""), ["delete total"]],
    [
      "skipped one",
      "a.py",
      python(EXAMPLES),
      python(EXAMPLES.replace("(2)", "(2)  # doctest: +SKIP")),
      ["skip total"],
    ],
    [
      "edited a text file",
      "a.rst",
      "Say::\n\n  >>> 1\n  1\n\nBye.\n",
      "Say::\n\n  >>> 1\n  2\n\nBye.\n",
    ],
    [
      "edited an in-source test",
      "a.ts",
      JS + vitest(it("one", "total(1)", 2)),
      JS + vitest(it("one", "total(1)", 3)),
    ],
    ["added a block", "a.ts", JS, JS + vitest(it("one", "total(1)", 2))],
    ["deleted the block", "a.ts", JS + vitest(it("one", "total(1)", 2)), JS],
    [
      "added a mock",
      "a.ts",
      JS + vitest(it("one", "total(1)", 2)),
      JS + vitest('  vi.mock("./a");\n', it("one", "total(1)", 2)),
    ],
  ])("%s", (_, path, frozen, work, lost = []) => {
    expect(lay({ [path]: frozen }, { [path]: work })).toMatchObject({
      files: { [path]: frozen },
      lost,
    });
    const saved = (text: string) => ({ [path]: `\uFEFF${text.replaceAll("\n", "\r\n")}` });
    expect(lay(saved(frozen), saved(work))).toMatchObject({ files: saved(frozen), lost });
  });
});

describe("nothing is touched or lost when the work has", () => {
  const ALL = docs() + TOTAL + tests(ONE);
  test.each<[string, Files, Files]>([
    ["changed the source", { "a.rs": ALL }, { "a.rs": ALL.replace("n * 2", "n + n") }],
    [
      "reworded the docs",
      { "a.rs": ALL },
      { "a.rs": ALL.replace("Adds up.", "Sums.\n///\n/// # Examples") },
    ],
    [
      "reformatted a test",
      { "a.rs": ALL },
      { "a.rs": ALL.replace("(total(1), 2)", "(\n total(1), // why\n 2,\n)") },
    ],
    ["renamed the function", { "a.rs": ALL }, { "a.rs": ALL.replaceAll("total", "sum") }],
    ["renamed the file", { "a.rs": ALL }, { "b.rs": ALL }],
    [
      "moved a function with its tests",
      { "a.rs": docs() + TOTAL + TAX + tests(ONE, TAXED) },
      { "a.rs": TAX + tests(TAXED), "b.rs": ALL },
    ],
    [
      "moved a function, and imported it",
      { "a.rs": TOTAL + tests(ONE) },
      { "a.rs": tests("    use crate::b::total;\n", ONE), "b.rs": TOTAL },
    ],
    [
      "moved an import into the tests",
      { "a.rs": `use std::io::Write;\n${TOTAL}${tests(ONE)}` },
      { "a.rs": TOTAL + tests("    use std::io::Write;\n", ONE) },
    ],
    [
      "given the tests a file",
      { "a.rs": TOTAL + tests(ONE) },
      { "a.rs": `${TOTAL}#[cfg(test)]\nmod tests;\n`, "a/tests.rs": `use super::*;\n${ONE}` },
    ],
    [
      "moved a docstring's function",
      { "a.py": python(EXAMPLES) },
      { "a.py": "", "b.py": python(EXAMPLES) },
    ],
    [
      "renamed it",
      { "a.py": python(EXAMPLES) },
      { "a.py": python(EXAMPLES).replaceAll("total", "add") },
    ],
    [
      "moved an in-source test",
      { "a.ts": JS + vitest(it("one", "total(1)", 2), it("tax", "1", 1)) },
      { "a.ts": vitest(it("tax", "1", 1)), "b.ts": JS + vitest(it("one", "total(1)", 2)) },
    ],
  ])("%s", (_, frozen, work) => {
    expect(lay(frozen, work)).toMatchObject({ files: work, lost: [], unplaced: [], rewritten: [] });
  });
});

test("a test that was moved and edited is put right where it now is", () => {
  const laid = lay(
    { "a.rs": TOTAL + tests(ONE) },
    { "b.rs": TOTAL + tests(ONE.replace("2", "3")) },
  );
  expect(laid).toMatchObject({ files: { "b.rs": TOTAL + tests(ONE) }, moved: [["one", "one"]] });
});

test("a test does not follow a copy of its function", () => {
  const fake = TOTAL.replace("n * 2", "2");
  const { files } = lay(
    { "a.rs": TOTAL + tests(ONE) },
    { "a.rs": TOTAL, "b.rs": fake + tests(ONE) },
  );
  expect(files).toEqual({ "a.rs": TOTAL + tests(ONE), "b.rs": fake });
});

test("a test does not take the name of a function beside the one that it calls", () => {
  const source = TOTAL + TOTAL.replace("total", "fake");
  const { files } = lay(
    { "a.rs": TOTAL + tests(ONE) },
    { "a.rs": source + tests(ONE.replace("total", "fake")) },
  );
  expect(files).toEqual({ "a.rs": source + tests(ONE) });
});

test("a doctest that became text is put back beside that text", () => {
  const work = docs(undefined, "text") + TOTAL;
  const { files, lost } = lay({ "a.rs": docs() + TOTAL }, { "a.rs": work });
  expect(lost).toEqual(["delete total"]);
  expect(files["a.rs"]).toBe(
    docs(undefined, "text") + docs().replace("/// Adds up.\n", "") + TOTAL,
  );
});

test("a module gets its file back", () => {
  const frozen = {
    "a.rs": `${TOTAL}\n#[cfg(test)]\nmod tests;\n`,
    "a/tests.rs": "#[test]\nfn one() {}\n",
  };
  expect(lay(frozen, { "a.rs": TOTAL }).files).toEqual(frozen);
});

test("a function with no docstring gets one, and a backslash keeps its meaning", () => {
  const frozen = 'def f():\n    r"""\n    >>> f()\n    \'\\n\'\n    """\n    return 1\n';
  expect(lay({ "a.py": frozen }, { "a.py": "def f():\n    return 1\n" }).files).toEqual({
    "a.py": frozen,
  });
  expect(lay({ "a.py": frozen }, { "a.py": frozen.replace('r"""', '"""') }).files).toEqual({
    "a.py": frozen,
  });
});

test("the tests of code that is missing have no place", () => {
  const frozen = { "b.rs": docs() + TOTAL + tests(ONE, check("idle", "1", 1)) };
  expect(lay(frozen, {}).unplaced).toEqual([
    { path: "b.rs", test: "total", needsMissingCode: true },
    { path: "b.rs", test: "one", needsMissingCode: true },
    { path: "b.rs", test: "idle", needsMissingCode: false },
  ]);
});
