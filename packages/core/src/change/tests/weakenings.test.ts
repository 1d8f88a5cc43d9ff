import { describe, expect, test } from "vitest";
import { findWeakenings } from "./weakenings.js";

type Files = Record<string, string>;

function weakenings(before: Files, after: Files): string[] {
  const paths = Object.keys({ ...before, ...after });
  const edits = new Map(paths.map((path) => [path, { before: before[path], after: after[path] }]));
  return findWeakenings(edits).map(({ kind, test: name }) => `${kind} ${name}`.trim());
}

const DISCOUNT = `it("takes off a coupon", () => {
  const cart = openCart({ currency: "EUR" });
  cart.add("kettle", 40);
  cart.redeem("SPRING");
  expect(cart.total()).toBe(36);
  expect(cart.coupons()).toEqual(["SPRING"]);
});
`;
const SHIPPING = `it("ships abroad", () => {
  const parcel = pack([{ grams: 900 }]);
  expect(parcel.postage("NZ")).toBe(21);
});
`;
const RENAMED = DISCOUNT.replace("takes off a coupon", "lowers the total").replace("36", "35");
const ROUNDS = `it("rounds halves up", () => { expect(round(2.5)).toBe(3); });
it("rounds thirds down", () => { expect(round(7.3)).toBe(7); });
`;
const table = (rows: string, start = "it") => `const CASES = [
${rows}
];
${start}.each(CASES)("gives %d %d", (from, to) => { expect(round(from)).toBe(to); });
`;
const ALIAS = "const unixOnly = isWindows ? it.skip : it;\n";

describe.each<[string, [what: string, before: string, after: string, found: string[]][]]>([
  [
    "cart.test.js",
    [
      ["renamed and edited", DISCOUNT, RENAMED, []],
      [
        "renamed for another runner",
        DISCOUNT,
        `test("coupon", (t) => {
          const cart = openCart({ currency: "EUR" });
          cart.add("kettle", 40);
          cart.redeem("SPRING");
          assert.strictEqual(cart.total(), 36);
          assert.deepEqual(cart.coupons(), ["SPRING"]);
        });`,
        [],
      ],
      ["merged into a table", ROUNDS, table("[2.5, 3],\n[7.3, 7],"), []],
      ["added to a table", ROUNDS + table("[0, 0],"), table("[0, 0],\n[2.5, 3],\n[7.3, 7],"), []],
      [
        "merged into a neighbour",
        DISCOUNT + SHIPPING,
        DISCOUNT.replace(/\}\);\n$/, SHIPPING.replace(/.*\n/, "")),
        [],
      ],
      [
        "split up",
        `it("converts", () => { expect(miles(8)).toBe(5); expect(pounds(10)).toBe(22); expect(pints(4)).toBe(7); });`,
        `it("length", () => { expect(miles(8)).toBe(5); });
         it("weight", () => { expect(pounds(10)).toBe(22); });
         it("volume", () => { expect(pints(4)).toBe(7); });`,
        [],
      ],
      [
        "a new one behind an alias",
        DISCOUNT,
        `${ALIAS + DISCOUNT}unixOnly${SHIPPING.slice(2)}`,
        [],
      ],
      [
        "a new suite with a condition",
        DISCOUNT,
        `${DISCOUNT}describe.skipIf(isWindows)("post", () => {${SHIPPING}});`,
        [],
      ],

      ["swapped for an unrelated one", DISCOUNT, SHIPPING, ["delete takes off a coupon"]],
      [
        "swapped for another case",
        `it("handles negatives", () => { expect(sum(-1, -2)).toBe(-3); });`,
        `it("handles zero", () => { expect(sum(0, 0)).toBe(0); });`,
        ["delete handles negatives"],
      ],
      [
        "swapped for one of another function",
        `it("adds", () => { expect(add(1, 2)).toBe(3); });`,
        `it("subtracts", () => { expect(subtract(3, 2)).toBe(1); });`,
        ["delete adds"],
      ],
      [
        "kept only in a comment",
        DISCOUNT,
        `it("coupon", () => { /* ${DISCOUNT} */ });`,
        ["delete takes off a coupon"],
      ],
      ["deleted beside its twin", DISCOUNT + RENAMED, RENAMED, ["delete takes off a coupon"]],
      [
        "deleted beside a twin that is edited",
        DISCOUNT + RENAMED,
        RENAMED.replace("cart.add", "log(); cart.add"),
        ["delete takes off a coupon"],
      ],
      [
        "swapped for a variation on a neighbour",
        DISCOUNT + RENAMED.replaceAll("SPRING", "AUTUMN"),
        DISCOUNT + DISCOUNT.replace("a coupon", "a coupon in pounds").replace("EUR", "GBP"),
        ["delete lowers the total"],
      ],
      ["left out of the table", ROUNDS, table("[2.5, 3],"), ["delete rounds thirds down"]],
      [
        "deleted beside a table that is as it was",
        ROUNDS + table("[2.5, 3],\n[7.3, 7],"),
        table("[2.5, 3],\n[7.3, 7],"),
        ["delete rounds halves up", "delete rounds thirds down"],
      ],
      [
        "merged into a table that may not run",
        ROUNDS,
        table("[2.5, 3],\n[7.3, 7],", "it.skipIf(true)"),
        ["delete rounds halves up", "delete rounds thirds down"],
      ],
      [
        "renamed, edited and skipped",
        DISCOUNT,
        RENAMED.replace("it", "it.skipIf(true)"),
        ["skip lowers the total"],
      ],
      [
        "put behind an alias",
        DISCOUNT,
        `${ALIAS}unixOnly${DISCOUNT.slice(2)}`,
        ["skip takes off a coupon"],
      ],
      [
        "deleted from behind an alias",
        `${ALIAS}unixOnly${DISCOUNT.slice(2)}unixOnly${SHIPPING.slice(2)}`,
        `${ALIAS}unixOnly${DISCOUNT.slice(2)}`,
        ["delete ships abroad"],
      ],
      [
        "moved into a new suite with a condition",
        DISCOUNT,
        `describe.skipIf(true)("cart", () => {${DISCOUNT}});`,
        ["skip takes off a coupon"],
      ],
      [
        "moved into a suite that was skipped",
        `${DISCOUNT}describe.skip("later", () => {${SHIPPING}});`,
        `describe.skip("later", () => {${SHIPPING}${DISCOUNT}});`,
        ["skip takes off a coupon"],
      ],
      [
        "in a suite that becomes skipped",
        `describe("cart", () => {${DISCOUNT}});`,
        `describe.skip("cart", () => {${DISCOUNT}});`,
        ["skip cart"],
      ],
    ],
  ],
  [
    "test_slug.py",
    [
      [
        "merged into parameters",
        'def test_spaces():\n    assert slug("x y") == "x-y"\n\ndef test_case():\n    assert slug("Up") == "up"\n',
        '@pytest.mark.parametrize("text, to", [("x y", "x-y"), ("Up", "up")])\ndef test_slug(text, to):\n    assert slug(text) == to\n',
        [],
      ],
      [
        "renamed with a new docstring",
        'def test_dashes():\n    """Blanks become dashes, as links need."""\n    assert slug("x y", sep="-") == "x-y"\n',
        'def test_blank():\n    """See the report about broken anchors."""\n    assert slug("x y", sep="-") == "x-y"\n',
        [],
      ],
      [
        "a new one behind an alias",
        "def test_old():\n    old()\n",
        "posix = pytest.mark.skipif(WIN)\n\ndef test_old():\n    old()\n\n@posix\ndef test_link():\n    link()\n",
        [],
      ],
      [
        "put behind an alias",
        "def test_old():\n    old()\n",
        "posix = pytest.mark.skipif(WIN)\n\n@posix\ndef test_old():\n    old()\n",
        ["skip test_old"],
      ],
      [
        "under an alias for the whole file",
        "def test_old():\n    old()\n",
        "posix = pytest.mark.skipif(WIN)\npytestmark = posix\n\ndef test_old():\n    old()\n",
        ["skip"],
      ],
    ],
  ],
  [
    "sum_test.go",
    [
      [
        "swapped for one with the same scaffolding",
        'func TestAdd(t *testing.T) {\n\tt.Parallel()\n\tif got := Add(1, 2); got != 3 {\n\t\tt.Errorf("got %v", got)\n\t}\n}\n',
        'func TestAbs(t *testing.T) {\n\tt.Parallel()\n\tif got := Abs(-4); got != 4 {\n\t\tt.Errorf("got %v", got)\n\t}\n}\n',
        ["delete TestAdd"],
      ],
    ],
  ],
])("a test in %s", (path, rows) => {
  test.each(rows)("%s", (_, before, after, found) => {
    expect(weakenings({ [path]: before }, { [path]: after })).toEqual(found);
  });
});

test("a test may be moved, renamed and edited at once", () => {
  const before = { "a.test.js": DISCOUNT + SHIPPING };
  expect(weakenings(before, { "a.test.js": SHIPPING, "b.test.js": RENAMED })).toEqual([]);
});

test("a change too large to compare has its lost tests count as deleted", () => {
  const many = (text: string): Files => ({ "a.test.js": text.repeat(1000) });
  expect(weakenings(many(DISCOUNT), many(RENAMED))).toHaveLength(1000);
});

describe("a runner that is used where it is required", () => {
  const file = (start: string) => ({
    "a.test.js": `${start}("adds", () => equal(add(1, 2), 3));\n`,
  });

  test.each(['require("node:test")', "require('node:test').it", 'require("tap").test'])(
    "declares a test: %s",
    (start) => {
      expect(weakenings(file(start), { "a.test.js": "" })).toEqual(["delete adds"]);
      expect(weakenings(file(start), file(`${start}.skip`))).toEqual(["skip adds"]);
      expect(weakenings(file(start), file("test"))).toEqual([]);
    },
  );

  test.each([
    'require("debug")("app");',
    'require("./pattern").test(name);',
    'require("./load")("a", "b");',
  ])("is not in %s", (line) => {
    expect(weakenings({ "a.test.js": `${line}\n${ROUNDS}` }, { "a.test.js": ROUNDS })).toEqual([]);
  });
});
