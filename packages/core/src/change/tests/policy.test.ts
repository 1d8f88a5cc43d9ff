import { describe, expect, test } from "vitest";
import { factsOf, subjectsOf } from "../facts.fixture.js";
import { type Edit, gateTestChanges } from "../index.js";

function judge(edits: Record<string, Edit>, context = {}) {
  return gateTestChanges((path) => edits[path], context)(factsOf(Object.keys(edits)));
}

const SOURCES = {
  "a.test.ts": `describe("sum", () => {
  it("adds", () => { expect(sum(1, 2)).toBe(3); });
  test.each([[1], [2]])("doubles %i", (n) => { expect(/["']/.test(n)).toBe(false); });
  it("waits", async () => { await done(); }, 8_000);
});
`,
  "test_a.py": `import pytest

class TestSum:
    def test_adds(self):
        assert add(1, 2) == 3

@pytest.mark.timeout(5)
def test_waits():
    assert done()
`,
  "a_test.go": `package a

func TestAdds(t *testing.T) {
	t.Run("small", func(t *testing.T) { check(t, 1) })
	ctx, _ := context.WithTimeout(context.Background(), 500*time.Millisecond)
}
`,
  "src/a.rs": `fn first<'a>(s: &'a str) { timeout(Duration::from_secs(1), s); }
#[cfg(test)]
mod tests {
    #[test]
    fn adds() { assert_eq!(add(1, 2), 3); }
    #[tokio::test]
    async fn waits() { timeout(Duration::from_millis(900), done()).await; }
}
`,
  "ATest.java": `class ATest {
  @Test
  void adds() { assertEquals(3, add(1, 2)); }
  @Test
  @Timeout(5)
  void waits() { done(); }
}
`,
  "vitest.config.ts": "export default { test: { testTimeout: 10_000 } };\n",
};

type Row = [from: string | RegExp, to: string, objection?: string];

const ROWS: Record<keyof typeof SOURCES, Row[]> = {
  "a.test.ts": [
    ['it("adds"', 'it.skip("adds"', "skip adds"],
    ['it("adds"', 'xit("adds"', "skip adds"],
    ['it("adds"', 'it.fails("adds"', "skip adds"],
    ['it("adds"', 'it.skipIf(true)("adds"', "skip adds"],
    ['it("adds"', 'it["skip"]("adds"', "delete adds"],
    ['it("adds", ', 'it("adds", { skip: true }, ', "skip adds"],
    ["expect(sum", "this.skip(); expect(sum", "skip adds"],
    ["describe(", "describe.skip(", "skip sum"],
    ["test.each", "test.skip.each", "skip doubles %i"],
    ['it("adds"', 'it.only("adds"', "focus on adds"],
    ['it("adds"', '// it("adds"', "delete adds"],
    [/it\("adds".*/, 'it("is true", () => { expect(true).toBe(true); });', "delete adds"],
    ["8_000", "30 * 1000", "raise the timeout of waits"],
    ["toBe(3); }", "toBe(3); }, 60000", "raise the timeout of adds"],
    ["expect(sum", "this.timeout(0); expect(sum", "raise the timeout of adds"],
    ["8_000", "2000"],
    ['"adds"', '"adds two numbers"'],
    ["expect(sum", '/* it.skip( */ log("it.only("); expect(sum'],
    [
      "expect(sum",
      "list({ skip: 10, only: true }); query.skip(5); setTimeout(f, 9000); expect(sum",
    ],
    [/$/, 'it.skipIf(windows)("links", () => { link(); }, 60000);'],
    [/$/, 'it.skipIf(windows).each([1])("links %i", (n) => { link(n); });'],
    [/$/, '(windows ? it.skip : it)("links", () => { link(); });'],
    [/$/, '(unix ? describe : describe.skip)("links", () => { it("a", () => { link(); }); });'],
    ['it("adds"', '(windows ? it.skip : it)("adds"', "skip adds"],
    ["describe(", "(unix ? describe : describe.skip)(", "skip sum"],
    ['it("adds"', 'it.if(false)("adds"', "skip adds"],
    [/\n/g, "\r\n"],
  ],
  "test_a.py": [
    [
      "    def test_adds",
      '    @pytest.mark.skip(\n        reason="x",\n    )\n    def test_adds',
      "skip test_adds",
    ],
    ["class ", '@unittest.skip("x")\nclass ', "skip TestSum"],
    ["assert done()", "raise unittest.SkipTest()", "skip test_waits"],
    ["import pytest", "import pytest\npytestmark = pytest.mark.skip", "skip"],
    ["def test_adds", "def _test_adds", "delete test_adds"],
    ["timeout(5)", "timeout(50)", "raise the timeout of test_waits"],
    ["assert add", "# pytest.skip()\n        assert add"],
    ["    def test_adds", "    @pytest.mark.timeout(9)\n    def test_adds"],
    [/$/, '\n@pytest.mark.skipif(WINDOWS, reason="links")\ndef test_links():\n    link()\n'],
  ],
  "a_test.go": [
    ["\tctx,", '\tt.Skip("flaky")\n\tctx,', "skip TestAdds"],
    ["package a", "//go:build ignore\n\npackage a", "skip"],
    [/\tt.Run.*/, "", "delete small"],
    ["500*time.Millisecond", "2*time.Second", "raise the timeout of TestAdds"],
    ["500*time.Millisecond", "time.Millisecond * 100"],
  ],
  "src/a.rs": [
    ["#[test]", "#[test]\n    #[ignore]", "skip adds"],
    ["#[test]", '#[ignore = "slow"]\n    #[test]', "skip adds"],
    ["#[test]", "", "delete adds"],
    ["from_millis(900)", "from_secs(5)", "raise the timeout of waits"],
    ["from_secs(1)", "from_secs(60)"],
  ],
  "ATest.java": [
    ["@Test", '@Disabled("x")\n  @Test', "skip adds"],
    ["assertEquals", "assumeTrue(false); assertEquals", "skip adds"],
    ["@Test", "", "delete adds"],
    ["@Timeout(5)", "@Timeout(60)", "raise the timeout of waits"],
    ["void adds", "void addsTwoNumbers"],
  ],
  "vitest.config.ts": [
    ["10_000", "60_000", "raise the timeout of"],
    ["10_000", "5_000"],
  ],
};

describe.each(Object.entries(SOURCES))("%s", (path, before) => {
  test.each(ROWS[path as keyof typeof SOURCES])("%s to %j", (from, to, objection) => {
    const after = before.replace(from, to);
    expect(after).not.toBe(before);
    const subjects = subjectsOf(judge({ [path]: { before, after } }));
    const found = subjects.map((subject) =>
      subject.replace(`${path}::`, "").replace(` ${path}`, ""),
    );
    if (objection === undefined) expect(found).toEqual([]);
    else expect(found).toContain(objection);
  });
});

const before = SOURCES["test_a.py"];
const skipped = before.replace("assert done()", "pytest.skip()  # Root cause: the clock drifts");

test("a file that moves keeps its tests, unless the runner would no longer find it", () => {
  expect(judge({ "test_a.py": { before }, "test_b.py": { after: before } }).kind).toBe("pass");
  expect(subjectsOf(judge({ "test_a.py": { before }, "old.py": { after: before } }))).toEqual([
    "delete test_a.py::test_adds",
    "delete test_a.py::test_waits",
  ]);
});

test("a root-cause note is shown and grants nothing", () => {
  expect(judge({ "test_a.py": { before, after: skipped } })).toMatchObject({
    kind: "escalate",
    because: "this skips `test_waits` in `test_a.py`, with the note `Root cause: the clock drifts`",
  });
});

test("a quarantined test may be skipped, but not deleted", () => {
  const quarantine = [{ test: "test_a.py::test_waits", ticket: "ENG-1" }];
  expect(judge({ "test_a.py": { before, after: skipped } }, { quarantine }).kind).toBe("pass");
  const after = before.replace("def test_waits", "def waits");
  expect(judge({ "test_a.py": { before, after } }, { quarantine }).kind).toBe("escalate");
});
