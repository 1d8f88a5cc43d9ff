import { pathSet } from "@pawl/core";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { surveyRepository } from "../survey.js";

const JS = 'import { test } from "vitest";\ntest("adds", () => {});\n';
const PY = "def test_adds():\n    assert True\n";
const GO = 'package a\n\nimport "testing"\n\nfunc TestAdds(t *testing.T) {}\n';
const JAVA = "class CartTest { @Test void adds() {} }\n";

interface Row {
  readonly name: string;
  readonly product: Record<string, string>;
  readonly tests: Record<string, string>;
  /** Files that are yet to be written. */
  readonly laterTests?: string[];
  readonly laterProduct?: string[];
}

const ROWS: Row[] = [
  {
    name: "product files that are named like tests",
    product: {
      "package.json": '{"bin":{"shop":"src/speed-test.js"}}',
      "src/main.js": 'require("./self-test");\nimport("./test.js");\nimport "@/api.spec";\n',
      "src/self-test.js": 'const assert = require("node:assert");\n',
      "src/speed-test.js": 'require("assert");\n',
      "src/test.ts": "export const test = () => {};\n",
      "src/api.spec.ts": "export default {};\n",
      "src/ab-test.ts": "export const bucket = () => /a/.test('a');\n",
      "app/test/page.tsx": "export default () => null;\n",
      "docker-compose.test.yml": "",
      "specs/design.md": "",
      "spec/openapi.yaml": "",
    },
    tests: { "tests/main.js": "" },
    laterTests: ["tests/b.js", "src/cart.test.ts"],
    laterProduct: ["src/load-test.js", "lib/test.ts", "app/test/layout.tsx"],
  },
  {
    name: "a product file among real tests of the same shape",
    product: { "src/main.js": 'require("./self-test");\n', "src/self-test.js": "" },
    tests: { "src/cart-test.js": JS },
    laterTests: ["src/price-test.js"],
  },
  {
    name: "product folders that are named like tests",
    product: {
      "src/index.ts": 'export * from "./test";\n',
      "src/test/index.ts": 'export * from "./run.js";\n',
      "src/test/run.ts": "",
      "src/spec/parser.ts": "",
      "src/fixtures/league.ts": "",
    },
    tests: { "src/spec/parser.test.ts": JS, "src/test/run.test.ts": JS },
    laterProduct: ["src/spec/lexer.ts", "src/test/report.ts"],
  },
  {
    name: "colocated tests, with their snapshots, mocks, fixtures and helpers",
    product: {
      "package.json": '{"exports":{"./testing":"./dist/test-helpers.js"}}',
      "src/cart.ts": "",
      "src/test-helpers.ts": "",
      "vitest.config.ts": 'import "./src/test/setup";\n',
    },
    tests: {
      "src/cart.spec.ts": `${JS}import "./test-utils";\nimport "./test-helpers";\nread("./fixtures/a.json");\n`,
      "src/test-utils.ts": "",
      "src/test/setup.ts": 'import "@testing-library/jest-dom";\n',
      "src/fixtures/a.json": "",
      "src/__snapshots__/cart.spec.ts.snap": "",
      "src/cart.spec.ts.snapshot": "",
      "src/__mocks__/fs.ts": "",
      "src/ui/__tests__/button.tsx": "",
      "src/ui/__fixtures__/props.json": "",
      "e2e/buy.ts": 'import { test } from "@playwright/test";\n',
      "e2e/page.ts": "",
    },
  },
  {
    name: "a whole package as a fixture, and a script that loads the tests",
    product: {
      "run-tests.js": 'require("./test/helper");\n',
      "scripts/a.js": 'require("../test/helper")',
    },
    tests: {
      "test/helper.js": "",
      "test/fixtures/app/package.json": '{"main":"index.js"}',
      "test/fixtures/app/index.js": "",
      "test/fixtures/maven/src/main/java/A.java": "",
    },
  },
  {
    name: "Python",
    product: {
      "pyproject.toml": "",
      "django/test/__init__.py": "from .testcases import Case\n",
      "django/test/testcases.py": "import unittest\nclass Case(unittest.TestCase): pass\n",
      "django/commands/test.py": "class Command: pass\n",
      "shop/main.py": "\uFEFFfrom shop import (\r\n    cart,\r\n    test_utils,\r\n)\r\n",
      "shop/test_utils.py": "def test_connection(): pass\n",
      "shop/testing.py": "",
      "shop/fixtures/countries.json": "",
    },
    tests: {
      "shop/tests.py": PY,
      "shop/test_cart.py": PY,
      "api/tests/test_a.py": PY,
      "api/tests/data.csv": "",
    },
    laterTests: ["shop/test_price.py"],
    laterProduct: ["django/test/client.py"],
  },
  {
    name: "Go",
    product: {
      "go.mod": "module example.com/shop\n",
      "main.go": 'package main\n\nimport (\n\tt "example.com/shop/pkg/test"\n)\n',
      "pkg/test/run.go": GO,
      "pkg/testing/fake.go": GO,
      "spec/spec.go": "package spec\n",
    },
    tests: {
      "spec/spec_test.go": GO.replace(
        "import",
        'import "example.com/shop/internal/testutil"\nimport',
      ),
      "pkg/test/a_test.go": GO,
      "pkg/testdata/a.txt": "",
      "internal/testutil/repo.go": "",
      "cmd/integration_test/env.go": GO,
      "cmd/integration_test/env_test.go": GO,
    },
  },
  {
    name: "Rust",
    product: {
      "Cargo.toml": "",
      "src/lib.rs": "pub mod test;\n#[cfg(test)]\nmod tests;\n",
      "src/test.rs": "#[test]\nfn inline() {}\n",
    },
    tests: { "src/tests.rs": "#[test]\nfn adds() {}\n", "src/snapshots/a.snap": "" },
    laterTests: ["tests/cart.rs"],
  },
  {
    name: "Java",
    product: {
      "pom.xml": "",
      "core/src/main/java/shop/ABTest.java": "",
      "core/src/main/java/shop/test/BaseTest.java": JAVA,
    },
    tests: {
      "core/src/test/java/CartTest.java": JAVA,
      "core/src/integrationTest/resources/a.sql": "",
    },
    laterTests: ["web/src/test/java/PageTest.java"],
    laterProduct: ["web/src/main/java/SplitTest.java"],
  },
  {
    name: "a JavaScript project with no test yet",
    product: { "package.json": "{}", "src/main.js": 'require("./a.spec")', "src/a.spec.js": "" },
    tests: {},
    laterTests: ["test/a.js", "tests/a.js", "src/a.test.ts", "src/b.spec.js", "src/__tests__/a.js"],
  },
  {
    name: "a repository with no code yet",
    product: { "README.md": "" },
    tests: {},
    laterTests: ["tests/a.rs", "a_test.go", "shop/test_a.py", "a.test.js", "src/test/java/A.java"],
  },
];

test.each(ROWS)("$name", ({ product, tests, laterTests = [], laterProduct = [] }) => {
  const { testPatterns, testFiles } = surveyRepository(scratchRepo({ ...product, ...tests }).root);
  const wanted = [...Object.keys(tests), ...laterTests];
  const all = [...Object.keys(product), ...laterProduct, ...wanted];
  expect(all.filter(pathSet(testPatterns).has)).toEqual(wanted);
  expect(testFiles).toBe(Object.keys(tests).length);
});
