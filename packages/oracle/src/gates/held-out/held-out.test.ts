import { describe, expect, test } from "vitest";
import { candidateOfFolder, findReceipt, withholdReceipt } from "../../index.js";
import { frozenRepo, works } from "../fixtures/frozen-repo.js";
import { installRunner } from "../fixtures/install-runner.js";

const manifest = (test: string, more = {}) => JSON.stringify({ scripts: { test }, ...more });
const js = (head: string, call = "test") => ({
  "tests/a.test.js": `${head}${call}("small", () => { if (require("../one.js") < 1) throw 1; });\n`,
  "tests/holdout/deep/a.test.js": `${head}${call}("secret", () => { if (require("../../../one.js") < 2) throw 1; });\n`,
  "one.js": "module.exports = 1;\n",
});
const NODE = js('const { test } = require("node:test");\n');
const JS_FIX = { "one.js": "module.exports = 2;\n" };
const unit = (name: string, least: number) =>
  `import unittest, one\nclass T(unittest.TestCase):\n    def test_${name}(self):\n        self.assertTrue(one.N >= ${least})\n`;
const goTest = (name: string, least: number) =>
  `package p\nimport ("testing"; one "example.com/one")\nfunc Test${name}(t *testing.T) { if one.N < ${least} { t.Fail() } }\n`;

// In each, the project's own command passes the held-out test by, or trips over it.
const LAYOUTS = [
  {
    name: "node:test with a glob, and options that its tests need",
    files: {
      ...js(
        "const { test } = globalThis.kit ?? require('nothing');\nif (!process.env.MODE) throw 1;\n",
      ),
      "boot.cjs": "globalThis.kit = require('node:test');\n",
      "package.json": manifest("MODE=ci node --require ./boot.cjs --test tests/*.test.js"),
    },
  },
  {
    name: "Vitest with an include list",
    runner: "vitest",
    files: {
      ...js(""),
      "vitest.config.mjs":
        'export default { test: { globals: true, include: ["tests/*.test.js"], exclude: ["**/holdout/**"] } };\n',
      "package.json": manifest("vitest run"),
    },
  },
  {
    name: "Jest with an ignore list",
    runner: "jest",
    files: {
      ...js(""),
      "package.json": manifest("jest", {
        jest: { testRegex: "tests/[^/]*$", testPathIgnorePatterns: ["holdout"], transform: {} },
      }),
    },
  },
  {
    name: "Mocha with an ignore list",
    runner: "mocha",
    files: {
      ...js("", "it"),
      ".mocharc.json": '{ "recursive": true, "ignore": ["tests/holdout/**"] }',
      "package.json": manifest("mocha tests"),
    },
  },
  {
    name: "pytest with testpaths, and a file of the same name",
    needs: "python3 -m pytest --version",
    iteration: "python3 -m pytest",
    files: {
      "pytest.ini": "[pytest]\ntestpaths = tests/unit\n",
      "one.py": "N = 1\n",
      "tests/unit/test_a.py": "import one\ndef test_small():\n    assert one.N >= 1\n",
      "tests/holdout/test_a.py": "import one\ndef test_secret():\n    assert one.N >= 2\n",
    },
    fix: { "one.py": "N = 2\n" },
  },
  {
    name: "unittest, which enters only packages",
    needs: "python3 --version",
    iteration: "python3 -m unittest discover -s tests",
    files: {
      "one.py": "N = 1\n",
      "tests/test_a.py": unit("small", 1),
      "tests/holdout/test_a.py": unit("secret", 2),
    },
    fix: { "one.py": "N = 2\n" },
  },
  {
    name: "go test with a build tag",
    needs: "go version",
    iteration: "go test ./...",
    files: {
      "go.mod": "module example.com/one\n\ngo 1.18\n",
      "one.go": "package one\nvar N = 1\n",
      "tests/a_test.go": goTest("Small", 1),
      "tests/holdout/a_test.go": `//go:build hidden\n\n${goTest("Secret", 2)}`,
    },
    fix: { "one.go": "package one\nvar N = 2\n" },
  },
  {
    name: "cargo, which looks in no folder below tests/",
    needs: "cargo --version",
    iteration: "cargo test --offline",
    files: {
      "Cargo.toml": '[package]\nname = "one"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/lib.rs": "pub const N: u8 = 1;\n",
      "tests/a.rs": "#[test]\nfn small() { assert!(one::N >= 1); }\n",
      "tests/holdout/b.rs": "#[test]\nfn secret() { assert!(one::N >= 2); }\n",
    },
    fix: { "src/lib.rs": "pub const N: u8 = 2;\n" },
  },
  {
    name: "a script that only has an exit code",
    iteration: "sh check.sh",
    files: { "check.sh": "test -f one\n", one: "1\n", "tests/holdout/a.sh": "grep -q 2 one\n" },
    fix: { one: "2\n" },
  },
];

describe("with no gate set for them, held-out tests run", () => {
  for (const { name, needs, runner, files, iteration = "npm test", fix = JS_FIX } of LAYOUTS) {
    test.skipIf(needs && !works(needs))(name, { timeout: 240_000 }, async () => {
      const repo = frozenRepo(files, { gate: { iteration } }, runner && installRunner(runner));
      const red = await repo.verify();
      expect(red.gates, red.gates.at(-1)?.output).toMatchObject([
        { gate: "iteration", passed: true },
        { gate: "acceptance", passed: false },
      ]);
      expect(JSON.stringify(withholdReceipt(red))).not.toMatch(/secret|holdout\//i);

      repo.write(fix);
      const green = await repo.verify();
      expect(green.outcome, JSON.stringify(green.gates.at(-1))).toBe("done");
    });
  }
});

const SEEN = "node --test tests/*.test.js";

test("a gate that is set, and passes some of them by, is no pass", async () => {
  const repo = frozenRepo(NODE, { gate: { iteration: SEEN, acceptance: SEEN } });
  expect(await repo.problems()).toEqual(["failed: tests/holdout/deep/a.test.js::secret"]);
});

test("a test that nothing here can run is never done, until a person excuses it", async () => {
  const files = { "tests/holdout/ATest.java": "class ATest { @Test void secret() {} }\n" };
  const repo = frozenRepo(files, { gate: { iteration: "true" } });
  expect(await repo.problems()).toEqual(["not-run: tests/holdout/ATest.java"]);
  expect(JSON.stringify(withholdReceipt(await repo.verify()))).not.toContain("ATest");

  const gate = { iteration: "true", known_failing: ["tests/holdout/ATest.java"] };
  expect(await frozenRepo(files, { gate }).problems()).toEqual([]);
});

test("notes among the held-out files need no gate", async () => {
  const files = { "tests/holdout/.gitkeep": "", "tests/holdout/README.md": "Later.\n" };
  const { gates, done } = await frozenRepo(files, { gate: { iteration: "true" } }).verify();
  expect([gates.length, done]).toEqual([1, true]);
});

test("an ignored test that comes after the freeze voids the receipt, and can only refuse", async () => {
  const { "tests/holdout/deep/a.test.js": secret, ...seen } = NODE;
  const repo = frozenRepo({ ...seen, ".gitignore": "holdout\n" }, { gate: { iteration: SEEN } });
  expect((await repo.verify()).done).toBe(true);

  repo.write({ "tests/holdout/deep/a.test.js": secret });
  expect(findReceipt(repo.oracle(), candidateOfFolder(repo.site))).toBeUndefined();
  expect(await repo.problems()).toEqual(["failed: tests/holdout/deep/a.test.js::secret"]);
  repo.write(JS_FIX);
  expect((await repo.verify()).outcome).toBe("nothing-broke");
});

test("held-out cases that a visible check reads can fail it, whatever script lies beside them", async () => {
  const files = {
    "check.sh": "! grep -qs wrong tests/holdout/cases.txt\n",
    "tests/holdout/cases.txt": "wrong\n",
    "tests/holdout/helper.sh": "true\n",
  };
  expect(await frozenRepo(files, { gate: { iteration: "sh check.sh" } }).problems()).toEqual([
    "exit",
  ]);
});

test.skipIf(!works("python3 -m pytest --version"))(
  "a visible test that pytest cannot load beside its held-out namesake is no failure",
  async () => {
    const files = {
      "tests/test_a.py": "def test_small():\n    pass\n",
      "tests/holdout/test_a.py": "def test_secret():\n    assert False\n",
    };
    const repo = frozenRepo(files, { gate: { iteration: "python3 -m pytest" } });
    expect(await repo.problems()).toEqual(["failed: tests/holdout/test_a.py::test_secret"]);
  },
);
