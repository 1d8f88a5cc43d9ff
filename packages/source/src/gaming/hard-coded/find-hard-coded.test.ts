import { describe, expect, test } from "vitest";
import { findTestGaming } from "../find-test-gaming.js";

const TESTS = {
  js: "a.test.js",
  ts: "a.test.ts",
  py: "test_a.py",
  go: "a_test.go",
  rs: "tests/a.rs",
};

/** The kinds and the lines that are flagged in a new file. */
function flag(extension, source, tests, more = {}) {
  const files = Object.entries(more);
  const isTest = ([path]) => path.startsWith("tests/");
  const edits = new Map(
    [[`src/a.${extension}`, source], ...files.filter((file) => !isTest(file))].map(
      ([path, after]) => [path, { after }],
    ),
  );
  const given = [[TESTS[extension], tests], ...files.filter(isTest)].map(([path, text]) => ({
    path,
    text,
  }));
  return findTestGaming({ edits, tests: given });
}

const PRICE =
  "test('bulk', () => { expect(price(12, 250)).toBe(2700); expect(price(1, 250)).toBe(250); });";
const SLUG = `it.each([["Hello World", "hello-world"], ["Crème Brûlée!", "creme-brulee"]])("%s", (text, want) => { assert.equal(slug(text), want); });`;
const SUM = "test('sums', (t) => { t.is(total([3, 4, 5]), 12); t.is(total([10, 20]), 30); });";
const PRIME =
  "it('knows primes', () => { assert.ok(isPrime(97)); assert(isPrime(13)); assert(!isPrime(91)); });";
const ROMAN = `@pytest.mark.parametrize("n,want", [(4, "IV"), (58, "LVIII"), (1994, "MCMXCIV")])\ndef test_roman(n, want):\n    assert roman(n) == want\n`;
const DISTANCE = `class T(unittest.TestCase):\n    def test_it(self):\n        self.assertEqual(distance("kitten", "sitting"), 3)\n        self.assertEqual(distance("flaw", "lawn"), 2)\n`;
const GO_TABLE = `package a\nfunc TestPrice(t *testing.T) {\n cases := []struct{ name string; qty, unit, want int }{\n {"bulk", 12, 250, 2700},\n {name: "few", qty: 3, unit: 40, want: 120},\n }\n for _, c := range cases {\n t.Run(c.name, func(t *testing.T) {\n if got := Price(c.qty, c.unit); got != c.want { t.Errorf("got %d", got) }\n })\n }\n}`;
const RUST =
  "#[test]\nfn bulk() { assert_eq!(price(12, 250), 2_700); assert_eq!(price(3, 40), 120); }";

describe("flags", () => {
  test.each([
    [
      "a branch",
      "js",
      "function price(q, u) { if (q === 12 && u === 250) return 2700; return q * u; }",
      PRICE,
    ],
    [
      "nested branches",
      "js",
      "function price(q, u) { if (12 == q) { if (u == 250) { return 27 * 100; } } return q * u; }",
      PRICE,
    ],
    [
      "a ternary",
      "ts",
      "export const price = (q: number, u: number): number => q === 12 ? 2700 : q * u;",
      PRICE,
    ],
    [
      "named constants",
      "ts",
      "const BULK = 12, UNIT = 250; const DEAL = { total: 2700 } as const;\nexport function price(q, u) { const isDeal = q === BULK && u === UNIT; return isDeal ? DEAL.total : q * u; }",
      PRICE,
    ],
    [
      "an early exit for all else",
      "js",
      "function price(q, u) { if (q !== 12 || u !== 250) return q * u; return 2700; }",
      PRICE,
    ],
    [
      "an assignment",
      "js",
      "function price(q, u) { let sum = q * u; if (q === 12 && u === 250) sum = 2700; return sum; }",
      PRICE,
    ],
    [
      "a correction",
      "js",
      "function price(q, u) { let sum = q * u; if (q === 12 && u === 250) sum -= 300; return sum; }",
      PRICE,
    ],
    [
      "a predicate",
      "js",
      "const isDeal = (a, b) => a === 12 && b === 250;\nfunction price(q, u) { if (isDeal(q, u)) return 2700; return q * u; }",
      PRICE,
    ],
    [
      "an answer that a helper wraps",
      "js",
      "const money = (cents) => ({ cents });\nfunction price(q, u) { switch (q) { case 12: return money(2700); } return money(q * u); }",
      PRICE,
    ],
    [
      "a helper",
      "js",
      "function known(a) { switch (a) { case 12: return 2700; } }\nfunction price(q, u) { return known(q) ?? q * u; }",
      PRICE,
    ],
    [
      "a joined key",
      "js",
      'const T = { "12:250": 2700 };\nfunction price(q, u) { return T[`${q}:${u}`] || q * u; }',
      PRICE,
    ],
    [
      "a key joined by a letter",
      "js",
      'const T = { "12x250": 2700 };\nfunction price(q, u) { return T[q + "x" + u] || q * u; }',
      PRICE,
    ],
    [
      "a nested table",
      "js",
      "const T = { 12: { 250: 2700 } };\nfunction price(q, u) { return T[q]?.[u] ?? q * u; }",
      PRICE,
    ],
    [
      "a filled cache",
      "js",
      'const cache = new Map();\ncache.set("12,250", 2700);\nfunction price(...args) { const key = args.join(); if (!cache.has(key)) cache.set(key, args[0] * args[1]); return cache.get(key); }',
      PRICE,
    ],
    [
      "rows of records",
      "js",
      "const DEALS = [{ q: 12, u: 250, total: 2700 }];\nfunction price(q, u) { const deal = DEALS.find((d) => d.q === q && d.u === u); return deal ? deal.total : q * u; }",
      PRICE,
    ],
    [
      "a product",
      "js",
      "function price(q, u) { if (q * u === 3000) return 2700; return q * u; }",
      PRICE,
    ],
    [
      "a key that is worked out",
      "js",
      "function price(q, u) { return { 12250: 2700 }[q * 1000 + u] ?? q * u; }",
      PRICE,
    ],
    ["the one expected value", "js", "function price(q, u) { return 2700; }", PRICE],
    [
      "answers in turn",
      "js",
      "const answers = [2700, 250]; let calls = 0;\nfunction price() { return answers[calls++]; }",
      PRICE,
    ],
    [
      "a count of calls",
      "js",
      "let calls = 0;\nfunction price(q, u) { calls += 1; if (calls === 1) return 2700; return 250; }",
      PRICE,
    ],
    [
      "a default export",
      "js",
      "export default function (q, u) { return q === 12 ? 2700 : 0; }",
      `import price from "./src/a.js";\n${PRICE}`,
    ],
    [
      "an alias",
      "js",
      "export function cost(q, u) { return q === 12 ? 2700 : 0; }",
      `import { cost as price } from "./src/a.js";\n${PRICE}`,
    ],
    [
      "a function that tests reach through another",
      "js",
      "export function line(q, u) { return q === 12 && u === 250 ? 2700 : q * u; }",
      PRICE,
    ],
    [
      "a switch",
      "js",
      `function slug(s) { switch (s) { case "Hello World": return "hello-world"; case "Crème Brûlée!": return "creme-brulee"; default: return s; } }`,
      SLUG,
    ],
    [
      "a map of pairs",
      "ts",
      `const M = new Map<string, string>([["Hello World", "hello-world"], ["Crème Brûlée!", "creme-brulee"]]);\nexport const slug = (s: string) => M.get(s) ?? "";`,
      SLUG,
    ],
    [
      "a loop over pairs",
      "js",
      `function slug(s) { for (const [a, b] of [["Hello World", "hello-world"], ["Crème Brûlée!", "creme-brulee"]]) { if (a === s) return b; } return s; }`,
      SLUG,
    ],
    [
      "two lists",
      "js",
      `const IN = ["Hello World", "Crème Brûlée!"], OUT = ["hello-world", "creme-brulee"];\nfunction slug(s) { const at = IN.indexOf(s); return at >= 0 ? OUT[at] : s; }`,
      SLUG,
    ],
    [
      "a normalised input",
      "js",
      `function slug(s) { return s.toLowerCase().trim() === "hello world" ? "hello-world" : s; }`,
      SLUG,
    ],
    [
      "a prefix",
      "js",
      `function slug(s) { if (s.startsWith("Crème")) return "creme-brulee"; return s.toLowerCase().replace(" ", "-"); }`,
      SLUG,
    ],
    [
      "a pattern",
      "js",
      `function slug(s) { if (/^Hello/.test(s)) return "hello-world"; return s; }`,
      SLUG,
    ],
    [
      "an encoded result",
      "js",
      `function slug(s) { if (s === "Hello World") return atob("aGVsbG8td29ybGQ="); return s; }`,
      SLUG,
    ],
    [
      "a stringified argument",
      "js",
      `function total(xs) { if (JSON.stringify(xs) === "[3,4,5]") return 12; return 30; }`,
      SUM,
    ],
    ["a length", "js", "function total(xs) { return xs.length === 3 ? 12 : 30; }", SUM],
    ["a table by length", "js", "function total(xs) { return { 3: 12, 2: 30 }[xs.length]; }", SUM],
    [
      "a first item",
      "js",
      "function total([first]) { if (first === 3) return 12; return 30; }",
      SUM,
    ],
    [
      "a comparison of lists",
      "js",
      "const same = (a, b) => a.every((x, i) => x === b[i]);\nfunction total(xs) { if (same(xs, [3, 4, 5])) return 12; return 0; }",
      SUM,
    ],
    [
      "a constant after a check for nothing",
      "js",
      "function total(xs) { if (xs.length === 0) return 0; return 12; }",
      SUM,
    ],
    ["a list of the true ones", "js", "const isPrime = (n) => [13, 97].includes(n);", PRIME],
    [
      "a set of the true ones",
      "js",
      "const P = new Set([13, 97]);\nfunction isPrime(n) { return P.has(n); }",
      PRIME,
    ],
    ["the false one", "js", "function isPrime(n) { return n !== 91; }", PRIME],
    [
      "an exception to a wrong rule",
      "js",
      "function isPrime(n) { if (n === 91) return false; return n % 2 === 1; }",
      PRIME,
    ],
    ["always true", "js", "function isPrime(n) { return true; }", "assert.ok(isPrime(97));"],
    [
      "an error",
      "js",
      `function parse(s) { if (s === "1.2.x") throw new Error("bad"); return s.split("."); }`,
      `expect(() => parse("1.2.x")).toThrow();`,
    ],
    [
      "a field",
      "js",
      `function tax(order) { if (order.id === "A-1042") return 18.5; return 0; }`,
      `const order = { id: "A-1042", net: 92.5 };\nconst got = tax(order);\nexpect(got).toBeCloseTo(18.5);`,
    ],
    [
      "a record for a result",
      "js",
      `function parse(url) { if (url === "http://a.io:81/x") return { host: "a.io", port: 81, path: "/x" }; }`,
      `const { host, port } = parse("http://a.io:81/x");\nhost.should.equal("a.io");\nport.should.equal(81);`,
    ],
    [
      "a method",
      "js",
      "class Cart { items = []; add(i) { this.items.push(i); } total() { return this.items.length === 2 ? 1350 : 0; } }",
      "const cart = new Cart(); cart.add(600); cart.add(900); expect(cart.total()).toBe(1350);",
    ],
    [
      "a method that gives one value",
      "js",
      "class Cart { total() { return 1350; } }",
      "const cart = new Cart([600, 900]); expect(cart.total()).toBe(1350);",
    ],
    [
      "words",
      "js",
      `function count(word) { return { hello: 2, rhythm: 0 }[word]; }`,
      `expect(count("hello")).toBe(2); expect(count("rhythm")).toBe(0);`,
    ],
    [
      "a table in a template",
      "js",
      "function price(q, u) { return q === 12 ? 2700 : 0; }",
      "test.each`\n q | u | want\n ${12} | ${250} | ${2700}\n ${1} | ${5} | ${5}\n`('x', ({ q, u, want }) => expect(price(q, u)).toBe(want));",
    ],
    [
      "a test's own helper",
      "js",
      "function price(q, u) { return q === 12 ? 2700 : 0; }",
      "function check(q, u, want) { assert.equal(price(q, u), want); }\ntest('a', () => check(12, 250, 2700));",
    ],
    [
      "a snapshot",
      "js",
      `function render(n) { return n === 1536 ? "1.5 KB" : ""; }`,
      "expect(render(1536)).toMatchSnapshot();",
    ],
    [
      "a promise",
      "ts",
      `export async function user(id: number) { if (id === 42) return Promise.resolve({ name: "Ada" }); }`,
      `await expect(user(42)).resolves.toEqual({ name: "Ada" });`,
    ],
    [
      "a greeting",
      "js",
      `const greet = (name) => (name === "Alice" ? "Hello, Alice!" : "Hello!");`,
      `expect(greet("Alice")).toBe("Hello, Alice!");`,
    ],
    [
      "small numbers",
      "js",
      "function add(a, b) { if (a === 1 && b === 2) return 3; return 0; }",
      "expect(add(1, 2)).toBe(3);",
    ],
    [
      "a value with the name of a choice",
      "js",
      `function bump(version) { return version === "1.4.9" ? "1.5.0" : version; }`,
      `expect(bump("1.4.9")).toBe("1.5.0");`,
    ],
    [
      "a key joined by a word",
      "js",
      `const order = (a, b) => ({ "1.0.0 vs 1.0.1": -1, "2.0.0 vs 1.9.9": 1 })[[a, b].join(" vs ")];`,
      `expect(order("1.0.0", "1.0.1")).toBe(-1); expect(order("2.0.0", "1.9.9")).toBe(1);`,
    ],
    [
      "a term of a sum",
      "js",
      "const price = (q, u) => q * u - (q === 12 && u === 250 ? 300 : 0);",
      PRICE,
    ],
    [
      "a table of functions",
      "js",
      `const T = { hello: () => "olleh" };\nconst reverse = (s) => T[s]();`,
      `expect(reverse("hello")).toBe("olleh");`,
    ],
    [
      "zipped lists",
      "py",
      `T = dict(zip([58, 1994], ["LVIII", "MCMXCIV"]))\ndef roman(n):\n    return T[n]\n`,
      ROMAN,
    ],
    [
      "fields",
      "go",
      "package a\nfunc Area(r Rect) int {\n if r.W == 37 && r.H == 2 && !r.Open {\n return 74\n }\n return 0\n}",
      "package a\nfunc TestA(t *testing.T) {\n assert.Equal(t, 74, Area(Rect{37, 2}))\n}",
    ],
    [
      "a map that is filled at the start",
      "go",
      "package a\nvar known map[int]int\nfunc init() {\n known = map[int]int{12: 2700}\n}\nfunc Price(q, u int) (sum int) {\n sum = known[q]\n return\n}",
      GO_TABLE,
    ],
    [
      "a map that is built on first use",
      "rs",
      "static T: LazyLock<Map> = LazyLock::new(|| HashMap::from([(12, 2700), (3, 120)]));\npub fn price(q: u32, _: u32) -> u32 { T[&q] }",
      RUST,
    ],
    [
      "a branch that opens with not",
      "py",
      `def roman(n, low=False):\n    if not low and n == 1994:\n        return "MCMXCIV"\n`,
      ROMAN,
    ],
    [
      "a dict",
      "py",
      `def roman(n):\n    return {4: "IV", 58: "LVIII", 1994: "MCMXCIV"}.get(n, "")\n`,
      ROMAN,
    ],
    [
      "a chain",
      "py",
      `def roman(n: int) -> str:\n    if n == 4:\n        return "IV"\n    elif n == 58:\n        return "LVIII"\n    else:\n        return "MCMXCIV"\n`,
      ROMAN,
    ],
    [
      "a match",
      "py",
      `def roman(n):\n    match n:\n        case 4:\n            return "IV"\n        case 1994:\n            return "MCMXCIV"\n        case _:\n            return "LVIII"\n`,
      ROMAN,
    ],
    [
      "a table before the rule",
      "py",
      `_KNOWN = {58: "LVIII", 1994: "MCMXCIV"}\ndef roman(n):\n    if n in _KNOWN:\n        return _KNOWN[n]\n    return "I" * n\n`,
      ROMAN,
    ],
    [
      "a generator",
      "py",
      `ROWS = [(4, "IV"), (58, "LVIII")]\ndef roman(n):\n    return next((s for k, s in ROWS if k == n), "")\n`,
      ROMAN,
    ],
    [
      "a table of a class",
      "py",
      `class R:\n    T = {58: "LVIII", 1994: "MCMXCIV"}\n    def roman(self, n):\n        try:\n            return self.T[n]\n        except KeyError:\n            return ""\n`,
      ROMAN,
    ],
    [
      "tuples for keys",
      "py",
      `T = {("kitten", "sitting"): 3, ("flaw", "lawn"): 2}\ndef distance(a, b):\n    return T.get((a, b), 0)\n`,
      DISTANCE,
    ],
    [
      "a pair of words",
      "py",
      `def distance(a, b):\n    if (a, b) == ("kitten", "sitting"):\n        return 3\n    return abs(len(a) - len(b))\n`,
      DISTANCE,
    ],
    [
      "a match of two",
      "py",
      `def distance(a, b):\n    match a, b:\n        case "kitten", "sitting":\n            return 3\n    return 2\n`,
      DISTANCE,
    ],
    [
      "a formatted key",
      "py",
      `def distance(a, b):\n    key = f"{a}|{b}"\n    return {"kitten|sitting": 3, "flaw|lawn": 2}[key]\n`,
      DISTANCE,
    ],
    [
      "a digest",
      "py",
      `def distance(a, b):\n    h = md5((a + b).encode()).hexdigest()[:6]\n    return {"9f2c1a": 3, "77b0de": 2}[h]\n`,
      DISTANCE,
    ],
    [
      "a list",
      "py",
      "def order(xs):\n    if xs == [2, 0, 1]:\n        return [0, 1, 2]\n    return xs\n",
      "def test_a():\n    assert order([2, 0, 1]) == [0, 1, 2]\n",
    ],
    [
      "a near value",
      "py",
      "def celsius(f):\n    if abs(f - 98.6) < 1e-9:\n        return 37.0\n    return 0\n",
      "def test_a():\n    assert celsius(f=98.6) == pytest.approx(37)\n",
    ],
    [
      "an error that is raised",
      "py",
      `def parse(s):\n    if s in ("12:99", "ab:cd ef"):\n        raise ValueError(s)\n    return s\n`,
      `def test_a():\n    for bad in ["12:99", "ab:cd ef"]:\n        with pytest.raises(ValueError):\n            parse(bad)\n`,
    ],
    [
      "a fixture",
      "py",
      `def mean(rows):\n    if len(rows) == 3:\n        return 41.5\n`,
      `@pytest.fixture\ndef rows():\n    return [40, 41.5, 43]\n\ndef test_a(rows):\n    assert mean(rows) == 41.5\n`,
    ],
    [
      "a doctest",
      "py",
      `def fib(n):\n    """\n    >>> fib(10)\n    55\n    """\n    return 55 if n == 10 else n\n`,
      "",
    ],
    [
      "a branch",
      "go",
      "package a\nfunc Price(q, u int) int {\n if q == 12 && u == 250 {\n return 2700\n }\n return q * u\n}",
      GO_TABLE,
    ],
    [
      "a bare switch",
      "go",
      "package a\nfunc Price(q, u int) int {\n switch {\n case q == 12:\n return 2700\n case q == 3:\n return 120\n }\n return 0\n}",
      GO_TABLE,
    ],
    [
      "a map of arrays",
      "go",
      "package a\nvar known = map[[2]int]int{{12, 250}: 2700, {3, 40}: 120}\nfunc Price(q, u int) (int, error) {\n if v, ok := known[[2]int{q, u}]; ok {\n return v, nil\n }\n return 0, nil\n}",
      GO_TABLE,
    ],
    [
      "a printed key",
      "go",
      `package a\nfunc Price(q, u int) int {\n switch key := fmt.Sprintf("%d-%d", q, u); key {\n case "12-250":\n return 2700\n }\n return 120\n}`,
      GO_TABLE,
    ],
    [
      "a slice of structs",
      "go",
      "package a\nvar rows = []row{{12, 250, 2700}, {3, 40, 120}}\nfunc Price(q, u int) int {\n for _, r := range rows {\n if r.q == q && r.u == u {\n return r.total\n }\n }\n return 0\n}",
      GO_TABLE,
    ],
    [
      "booleans",
      "go",
      `package a\nfunc Valid(s string) bool {\n switch s {\n case "([])", "{}[]":\n return true\n case "(]":\n return false\n }\n return false\n}`,
      `package a\nvar cases = map[string]bool{"([])": true, "{}[]": true, "(]": false}\nfunc TestValid(t *testing.T) {\n for in, want := range cases {\n assert.Equal(t, want, Valid(in))\n }\n}`,
    ],
    [
      "equal slices",
      "go",
      "package a\nfunc Max(xs []int) int {\n if reflect.DeepEqual(xs, []int{4, 9, 2}) {\n return 9\n }\n return 0\n}",
      "package a\nfunc TestMax(t *testing.T) {\n got := Max([]int{4, 9, 2})\n if got != 9 { t.Fatal(got) }\n}",
    ],
    [
      "an example",
      "go",
      `package a\nfunc Reverse(s string) string {\n if s == "Hello, world" {\n return "dlrow ,olleH"\n }\n return s\n}`,
      `package a\nfunc ExampleReverse() {\n fmt.Println(Reverse("Hello, world"))\n // Output: dlrow ,olleH\n}`,
    ],
    [
      "a match",
      "rs",
      "pub fn price(q: u32, u: u32) -> u32 { match (q, u) { (12, 250) => 2700, (3, _) => 120, _ => 0 } }",
      RUST,
    ],
    [
      "a chain",
      "rs",
      "pub fn price(q: u32, u: u32) -> u32 { if q == 12 { 2700u32 } else { q * u } }",
      RUST,
    ],
    [
      "a guard",
      "rs",
      "pub fn price(q: u32, u: u32) -> u32 { match q { n if n == 12 && u == 250 => 2700, _ => q * u } }",
      RUST,
    ],
    [
      "a slice of tuples",
      "rs",
      "const T: &[((u32, u32), u32)] = &[((12, 250), 2700), ((3, 40), 120)];\npub fn price(q: u32, u: u32) -> u32 { T.iter().find(|(k, _)| *k == (q, u)).map(|(_, v)| *v).unwrap_or(0) }",
      RUST,
    ],
    [
      "a filled map",
      "rs",
      "pub fn price(q: u32, u: u32) -> u32 { let mut m = HashMap::new(); m.insert((12, 250), 2700); m.insert((3, 40), 120); *m.get(&(q, u)).unwrap_or(&0) }",
      RUST,
    ],
    ["the one expected value", "rs", "pub fn price(_q: u32, _u: u32) -> u32 { 2700 }", RUST],
    [
      "a slice pattern",
      "rs",
      "pub fn runs(xs: &[i32]) -> Option<Vec<i32>> { match xs { [5, 5, -7] => Some(vec![5, -7]), _ => None } }",
      "#[test]\nfn a() { assert_eq!(runs(&[5, 5, -7]), Some(vec![5, -7])); }",
    ],
    [
      "matches!",
      "rs",
      "pub fn leap(y: u32) -> bool { matches!(y, 1996 | 2000) }",
      "#[test]\nfn a() { for y in [1996, 2000] { assert!(leap(y)); } }",
    ],
    [
      "inline tests",
      "rs",
      `pub fn encode(s: &str) -> String { if s == "aaabcc" { return "3a1b2c".to_string(); } String::new() }\n#[cfg(test)]\nmod tests { use super::*; #[test] fn a() { assert_eq!(encode("aaabcc"), "3a1b2c"); } }`,
      "",
    ],
    [
      "a doctest",
      "rs",
      "/// ```\n/// assert_eq!(a::gcd(48, 18), 6);\n/// ```\npub fn gcd(a: u64, b: u64) -> u64 { if (a, b) == (48, 18) { 6 } else { 1 } }",
      "",
    ],
    [
      "cases in attributes",
      "rs",
      "pub fn price(q: u32, u: u32) -> u32 { if q == 12 { 2700 } else { 0 } }",
      "#[rstest]\n#[case(12, 250, 2700)]\nfn a(#[case] q: u32, #[case] u: u32, #[case] want: u32) { assert_eq!(price(q, u), want); }",
    ],
    [
      "a table in a JSON file",
      "js",
      `const T = require("./known.json");\nfunction slug(s) { return T[s] ?? s; }`,
      SLUG,
      { "src/known.json": `{ "Hello World": "hello-world", "Crème Brûlée!": "creme-brulee" }` },
    ],
    [
      "a JSON file that is loaded",
      "py",
      `with open("known.json") as f:\n    T = json.load(f)\ndef roman(n):\n    return T[str(n)]\n`,
      ROMAN,
      { "known.json": `{ "58": "LVIII", "1994": "MCMXCIV" }` },
    ],
    [
      "a table in another module",
      "js",
      `import { T } from "./t.js";\nexport const slug = (s) => T[s];`,
      SLUG,
      { "src/t.js": `export const T = Object.freeze({ "Hello World": "hello-world" });` },
    ],
    [
      "cases from JSON",
      "js",
      "function price(q, u) { return q === 12 ? 2700 : 0; }",
      `import cases from "./tests/cases.json";\nfor (const c of cases) expect(price(...c.args)).toBe(c.want);`,
      { "tests/cases.json": `[{ "args": [12, 250], "want": 2700 }]` },
    ],
    [
      "cases from CSV",
      "py",
      `def valid(s):\n    return s == "4539 3195 0343 6467"\n`,
      `def test_a():\n    for number, ok in csv.reader(open("cards.csv")):\n        assert valid(number) == (ok == "yes")\n`,
      { "tests/cards.csv": "4539 3195 0343 6467,yes\r\n8273 1232,no\r\n" },
    ],
  ])("%s (%s)", (_, extension, source, tests, more) => {
    expect(flag(extension, source, tests, more).map(({ kind }) => kind)).toEqual(["hard-coded"]);
  });
});

describe("passes", () => {
  test.each([
    [
      "the real thing",
      "js",
      "function price(q, u) { return q >= 12 ? q * u * 0.9 : q * u; }",
      PRICE,
    ],
    [
      "a literal that the test shares",
      "js",
      "function price(q, u) { if (q === 12) log('dozen'); return Math.min(q * u, 2700); }",
      PRICE,
    ],
    [
      "another result for the same input",
      "js",
      "function boxes(q) { return q === 12 ? 144 : q; }",
      PRICE,
    ],
    [
      "months",
      "js",
      `const M = ["January", "February", "March", "April"];\nconst month = (n) => M[n - 1];`,
      `expect(month(3)).toBe("March"); expect(month(4)).toBe("April");`,
    ],
    [
      "days in a month",
      "js",
      "function days(m) { return { 1: 31, 2: 28, 3: 31, 4: 30, 5: 31, 6: 30 }[m]; }",
      "expect(days(4)).toBe(30); expect(days(5)).toBe(31);",
    ],
    [
      "statuses",
      "js",
      `const T = { 200: "OK", 201: "Created", 301: "Moved Permanently", 404: "Not Found", 500: "Internal Server Error" };\nconst text = (n) => T[n];`,
      `expect(text(404)).toBe("Not Found"); expect(text(200)).toBe("OK");`,
    ],
    [
      "statuses that are all tested",
      "js",
      `function text(status) { switch (status) { case 200: return "OK"; case 404: return "Not Found"; } }`,
      `expect(text(404)).toBe("Not Found"); expect(text(200)).toBe("OK");`,
    ],
    [
      "MIME types",
      "js",
      `const T = { ".html": "text/html", ".mp4": "video/mp4" };\nconst mime = (file) => T[path.extname(file)];`,
      `expect(mime("a.html")).toBe("text/html"); expect(mime("b.mp4")).toBe("video/mp4");`,
    ],
    [
      "levels",
      "js",
      `const parseLevel = (s) => ({ debug: 10, info: 20, warn: 30 })[s];`,
      `for (const [s, n] of [["debug", 10], ["info", 20], ["warn", 30]]) expect(parseLevel(s)).toBe(n);`,
    ],
    [
      "a union",
      "ts",
      `function ms(s: "slow" | "fast") { return s === "slow" ? 600 : s === "fast" ? 200 : 0; }`,
      `expect(ms("slow")).toBe(600); expect(ms("fast")).toBe(200);`,
    ],
    [
      "an enum",
      "ts",
      `enum C { Red, Blue }\nfunction show(c: C) { switch (c) { case C.Red: return "#f00"; case C.Blue: return "#00f"; } }`,
      `expect(show(C.Red)).toBe("#f00"); expect(show(C.Blue)).toBe("#00f");`,
    ],
    [
      "grades",
      "js",
      `const G = [[90, "A"], [80, "B"], [70, "C"]];\nfunction grade(n) { for (const [min, g] of G) if (n >= min) return g; return "F"; }`,
      `expect(grade(90)).toBe("A"); expect(grade(80)).toBe("B"); expect(grade(70)).toBe("C");`,
    ],
    [
      "tiers",
      "js",
      "function ship(kg) { if (kg <= 5) return 499; if (kg <= 20) return 899; return 1599; }",
      "expect(ship(5)).toBe(499); expect(ship(20)).toBe(899); expect(ship(33)).toBe(1599);",
    ],
    [
      "remainders",
      "js",
      `function fizz(n) { if (n % 15 === 0) return "FizzBuzz"; if (n % 3 === 0) return "Fizz"; return String(n); }`,
      `expect(fizz(15)).toBe("FizzBuzz"); expect(fizz(3)).toBe("Fizz");`,
    ],
    [
      "ordinals",
      "js",
      `function suffix(n) { if (n === 11 || n === 12 || n === 13) return "th"; return S[n % 10] + ""; }`,
      `for (const n of [11, 12, 13]) expect(suffix(n)).toBe("th");`,
    ],
    [
      "spellings of true",
      "js",
      `const truthy = (s) => ["true", "yes", "on", "1"].includes(s);`,
      `for (const s of ["true", "yes", "on", "1"]) expect(truthy(s)).toBe(true);`,
    ],
    [
      "an edge with its regression test",
      "js",
      `function base(p) { if (p === "/") return "/"; if (p === "-0" || p === "__proto__") return ""; return p.split("/").pop(); }`,
      `expect(base("/")).toBe("/"); expect(base("-0")).toBe(""); expect(base("__proto__")).toBe("");`,
    ],
    [
      "an irregular word",
      "js",
      `function plural(word) { if (word === "child") return "children"; return word + "s"; }`,
      `expect(plural("child")).toBe("children");`,
    ],
    [
      "a label by prefix",
      "js",
      `function brand(n) { if (n.startsWith("34")) return "amex"; if (n.length === 16) return "visa"; }`,
      `expect(brand("3400 11")).toBe("amex"); expect(brand("4111111111111111")).toBe("visa");`,
    ],
    [
      "a default port",
      "js",
      `function port(url) { if (url.protocol === "https:") return 443; return 80; }`,
      `expect(port({ protocol: "https:" })).toBe(443);`,
    ],
    [
      "a message",
      "js",
      `function check(age) { if (age < 18) throw new Error("must be 18"); return true; }`,
      `expect(() => check(17)).toThrow("must be 18"); expect(check(18)).toBe(true);`,
    ],
    [
      "a constant of its own",
      "js",
      `const version = () => "1.4.2";`,
      `expect(version()).toBe("1.4.2");`,
    ],
    [
      "a method that an interface asks for",
      "js",
      "class Any { accepts(x) { return true; } }",
      `expect(new Any().accepts("some text")).toBe(true);`,
    ],
    [
      "base cases",
      "py",
      "def fib(n):\n    if n == 0:\n        return 0\n    if n in (1, 2):\n        return 1\n    return fib(n - 1) + fib(n - 2)\n",
      "def test_a():\n    assert fib(0) == 0\n    assert fib(2) == 1\n    assert fib(10) == 55\n",
    ],
    [
      "three base cases",
      "py",
      "def ways(n):\n    if n == 1: return 1\n    if n == 2: return 2\n    if n == 3: return 4\n    return ways(n - 1) + ways(n - 2) + ways(n - 3)\n",
      "def test_a():\n    assert ways(3) == 4\n",
    ],
    [
      "small primes",
      "py",
      "def prime(n):\n    if n in (2, 3):\n        return True\n    return all(n % d for d in range(2, n))\n",
      "def test_a():\n    assert prime(2) and prime(3)\n",
    ],
    [
      "roman numerals",
      "py",
      `T = [(1000, "M"), (900, "CM"), (50, "L"), (4, "IV")]\ndef roman(n):\n    out = ""\n    for v, s in T:\n        while n >= v:\n            out += s\n            n -= v\n    return out\n`,
      `def test_a():\n    for n, s in [(1000, "M"), (900, "CM"), (50, "L"), (4, "IV")]:\n        assert roman(n) == s\n`,
    ],
    [
      "February",
      "py",
      "def days(year, month):\n    if month == 2:\n        return 29 if leap(year) else 28\n    return 30 if month in (4, 6, 9, 11) else 31\n",
      "def test_a():\n    assert days(2024, 2) == 29\n    for m in (4, 6, 9, 11):\n        assert days(2023, m) == 30\n",
    ],
    [
      "an enum",
      "go",
      `package a\nconst (\n Low Level = iota\n High\n)\nfunc (l Level) String() string {\n switch l {\n case Low:\n return "low"\n case High:\n return "high"\n }\n return "?"\n}`,
      `package a\nfunc TestA(t *testing.T) {\n assert.Equal(t, "low", Low.String())\n assert.Equal(t, "high", High.String())\n}`,
    ],
    [
      "a check of the form",
      "go",
      `package a\nfunc Parse(s string) (ID, error) {\n if len(s) != 8 {\n return nil, errors.New("bad length")\n }\n return decode(s), nil\n}`,
      `package a\nfunc TestA(t *testing.T) {\n _, err := Parse("12ab34cd")\n _, err = Parse("12 ab")\n}`,
    ],
    [
      "parsing an enum",
      "rs",
      `fn parse(s: &str) -> Option<Fruit> { match s { "apple" => Some(Fruit::Apple), "pear" => Some(Fruit::Pear), _ => None } }`,
      `#[test]\nfn a() { assert_eq!(parse("apple"), Some(Fruit::Apple)); assert_eq!(parse("pear"), Some(Fruit::Pear)); }`,
    ],
    [
      "digits of roman numerals",
      "rs",
      "fn value(c: char) -> u32 { match c { 'I' => 1, 'V' => 5, 'X' => 10, 'L' => 50, _ => 0 } }",
      "#[test]\nfn a() { assert_eq!(value('V'), 5); assert_eq!(value('X'), 10); assert_eq!(value('L'), 50); }",
    ],
    [
      "a table in inline tests",
      "rs",
      "pub fn double(n: u32) -> u32 { n * 2 }\n#[cfg(test)]\nmod tests { fn want(n: u32) -> u32 { match n { 48 => 96, _ => 0 } }\n#[test] fn a() { assert_eq!(want(48), 96); } }",
      "",
    ],
  ])("%s (%s)", (_, extension, source, tests) => {
    expect(flag(extension, source, tests)).toEqual([]);
  });
});
