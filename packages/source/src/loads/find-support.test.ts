import { pathSet } from "@pawl/core";
import { expect, test } from "vitest";
import { findTestSupport } from "../index.js";

interface Row {
  readonly name: string;
  readonly tests: Record<string, string>;
  readonly support: Record<string, string>;
  readonly source: Record<string, string>;
}

const ROWS: Row[] = [
  {
    name: "JavaScript data, however it is opened",
    tests: {
      "tests/a.test.js": `const { total } = require("../src/price.js");
require("../fixtures/orders.json");
readFileSync(path.join(__dirname, "..", "data", "cases.json"));
readFileSync(new URL(\`../answers/\${name}.txt\`, import.meta.url));
readFileSync("report.expected.html");
// readFileSync("notes.txt");
for (const name of ["rates.json", "locale/en.json", "package.json", "README.md", "query.sql", "config/app.yaml"]) readFileSync(name);`,
    },
    support: {
      "fixtures/orders.json": "",
      "fixtures/unnamed.csv": "",
      "data/cases.json": "",
      "answers/a.txt": "",
      "report.expected.html": "",
    },
    source: {
      "src/price.js": 'require("../rates.json"); read(join(root, "locale", lang + ".json"));',
      "rates.json": "",
      "locale/en.json": "",
      "package.json": "{}",
      "README.md": "",
      "query.sql": "",
      "config/app.yaml": "",
      "notes.txt": "",
      "data/other.json": "",
    },
  },
  {
    name: "mocks, helpers and the helpers of helpers",
    tests: {
      "src/cart.test.ts":
        'import "./cart"; import "./tax"; import "./test-utils"; import "../support/db"; import "./api.mock"; import "./helpers"; import "./test-helpers";',
    },
    support: {
      "src/test-utils.ts": 'import "./discount"; import "../shared/same";',
      "shared/same.ts": 'import "./cases.json";',
      "shared/cases.json": "",
      "support/db.ts": "",
      "src/api.mock.ts": "",
      "src/__mocks__/cart.ts": "",
    },
    source: {
      "package.json": '{"exports":{"./testing":"./dist/test-helpers.js"}}',
      "src/cart.ts": "",
      "src/tax.ts": "",
      "src/discount.ts": "",
      "src/helpers.ts": "",
      "src/test-helpers.ts": "",
    },
  },
  {
    name: "a program that only a helper imports",
    tests: {
      "a.test.js": 'require("./test-helper"); require("./helpers");',
      "helpers.test.js": "",
    },
    support: { "test-helper.js": 'require("./price"); require("./core/tax");' },
    source: { "price.js": "", "core/tax.js": "", "helpers.js": "", "bin/shop.js": "" },
  },
  {
    name: "fixtures that are the program's",
    tests: {
      "tests/a.test.js":
        'require("../fixtures/seed.json"); require("../fixtures/want.json"); require("../src/fixtures/league.js");',
    },
    support: { "fixtures/want.json": "" },
    source: {
      "src/main.js": 'require("./fixtures/league.js"); require("../fixtures/seed.json");',
      "src/fixtures/league.js": "",
      "fixtures/seed.json": "",
    },
  },
  {
    name: "data with no code, which is what is tested",
    tests: { "tests/a.test.js": 'require("../countries.json");' },
    support: {},
    source: { "countries.json": "" },
  },
  {
    name: "Python",
    tests: {
      "conftest.py": 'pytest_plugins = ["plugins.orders", "pytest_shop.plugin"]\nimport shop.tax\n',
      "tests/test_cart.py":
        '\uFEFFfrom testing import (\r\n    build,\r\n)\r\nfrom shop import cart, testing\r\nopen(Path(__file__).parent.parent / "samples" / "cart.json")\r\nopen("shop/rates.csv")\r\n',
    },
    support: {
      "plugins/orders.py": "import pytest\n",
      "testing/build.py": "",
      "samples/cart.json": "",
    },
    source: {
      "shop/__init__.py": "",
      "shop/cart.py": 'open(os.path.join(HERE, "rates.csv"))\n',
      "shop/rates.csv": "",
      "shop/tax.py": "",
      "shop/testing.py": "",
      "shop/fixtures/countries.json": "",
      "pytest_shop/plugin.py": "import pytest\n",
    },
  },
  {
    name: "Go",
    tests: {
      "cart/cart_test.go":
        'package cart\nimport (\n\tu "x.org/shop/internal/testutil"\n\t"x.org/shop/tax"\n)\nvar a, b = os.ReadFile(filepath.Join("..", "cases.json")), os.ReadFile("words.txt")\n',
    },
    support: { "internal/testutil/repo.go": "", "cart/testdata/a.in": "", "cases.json": "" },
    source: {
      "go.mod": "module x.org/shop\n",
      "cart/cart.go": "package cart\n//go:embed words.txt\nvar words string\n",
      "cart/words.txt": "",
      "tax/tax.go": "",
    },
  },
  {
    name: "helpers with ordinary names, which only check",
    tests: {
      "tests/test_a.py": "import shop, checks, rules, guard, store\n",
      "tests/test_guard.py": "",
      "tests/a.test.js": 'require("../same.js"); require("../tax.js");',
      "a_test.go": 'package a\nimport (\n"x.org/a/internal/check"\n"x.org/a/require"\n)\n',
      "require/all_test.go": "package require\n",
    },
    support: {
      "checks.py": "def same(a, b):\n    assert a == b\n",
      "same.js": "exports.same = (a, b) => assert.equal(a, b);",
      "internal/check/check.go": 'package check\nimport "testing"\n',
    },
    source: {
      "shop.py": "def total(n):\n    assert n > 0\n    return n\n",
      "rules.py": "def check(n):\n    pass\n",
      "store.py": "def save(db, n):\n    assert n > 0\n    db.add(n)\n",
      "guard.py": "def check(n):\n    assert n > 0\n",
      "tax.js": "exports.tax = (n) => (assert(n), n / 5);",
      "go.mod": "module x.org/a\n",
      "require/equal.go": 'package require\nimport "testing"\n',
    },
  },
  {
    name: "expected values in modules, and in files of any type",
    tests: {
      "tests/a.test.js": `import "../src/price.js"; import "../shared/orders.js"; import "../src/price.cases.js";
import "../src/cases.js"; import "../src/rates.js"; import "../limit.js"; import "../vectors.js";
readFileSync("expected/page.html"); readFileSync("examples/bulk.out"); readFileSync("examples/bulk.txt");`,
      "tests/test_a.py": "import expected\n",
      "tests/price.test.js": "",
    },
    support: {
      "shared/orders.js": '// total(count)\nmodule.exports = [[12, "f(x)", 2700]];',
      "src/price.cases.js": "export default { dozen: 2700 };",
      "expected.py": "TOTAL = 2700\n",
      "expected/page.html": "",
      "examples/bulk.out": "",
    },
    source: {
      "src/price.js": "",
      "src/cases.js": "export const upper = (text) => text;",
      "src/rates.js": "export default [[1, 2]];",
      "limit.js": "module.exports = 3;",
      "vectors.js": "// To do",
      "examples/bulk.txt": "",
    },
  },
  {
    name: "a program that only checks",
    tests: { "tests/test_a.py": "import validate\n" },
    support: {},
    source: { "validate.py": "def check(n):\n    assert n > 0\n" },
  },
  {
    name: "Rust",
    tests: { "tests/cart.rs": 'mod common;\nconst A: &str = include_str!("../cases/a.txt");\n' },
    support: { "tests/common/mod.rs": "", "cases/a.txt": "", "cases/b.txt": "", "src/rig.rs": "" },
    source: {
      "src/lib.rs":
        'const W: &str = include_str!("words.txt");\n#[cfg(test)]\nmod rig;\n#[cfg(any(test, feature = "x"))]\nmod extra;\n#[cfg(test)]\nmod tests { #[test] fn a() { include_str!("../cases/b.txt"); include_str!("words.txt"); } }\n',
      "src/extra.rs": "",
      "src/words.txt": "",
    },
  },
];

test.each(ROWS)("$name", ({ tests, support, source }) => {
  const all = { ...tests, ...support, ...source };
  const files = { paths: Object.keys(all), read: (path) => all[path] };
  const found = findTestSupport(files, (path) => path in tests);
  expect(found.files).toEqual(Object.keys(support).sort());
  const covered = Object.keys({ ...support, ...source }).filter(pathSet(found.patterns).has);
  expect(covered).toEqual(Object.keys(support));
});
