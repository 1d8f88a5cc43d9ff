import { describe, expect, test } from "vitest";
import { frozenRepo, works } from "./fixtures/frozen-repo.js";
import { installRunner } from "./fixtures/install-runner.js";

const ADD = "export const add = (a, b) => a + b;\n";
const PY_ADD = "def add(a, b):\n    return a + b\n";
const PY_TEST = `import pytest
from calc import add
def test_adds(): assert add(1, 2) == 3
@pytest.mark.skip
def test_later(): pass
`;
const manifest = (test, type = "module") => JSON.stringify({ type, scripts: { test } });
const nodeTest = `import { describe, test } from "node:test"; import assert from "node:assert";
import { add } from "../src/add.js";
describe("add", () => { test("adds", () => assert.equal(add(1, 2), 3)); test.skip("later"); });`;

const RUN_ALL = `import { run } from "node:test"; import { readdirSync } from "node:fs";
run({ files: readdirSync("tests").map((name) => "tests/" + name) })
  .on("test:fail", () => { process.exitCode = 1; }).resume();`;

// In each project the module under test is not written yet, and one test is skipped by its text.
const PROJECTS = [
  {
    name: "npm test with node --test",
    gate: "npm test",
    files: { "package.json": manifest("node --test"), "tests/add.test.js": nodeTest },
    fix: { "src/add.js": ADD },
    format: "node:test",
  },
  {
    name: "a Makefile that names its own reporter",
    needs: "make --version",
    gate: "make test",
    files: {
      Makefile: "test:\n\t@node --test --test-reporter=dot tests/add.test.js\n",
      "package.json": manifest(""),
      "tests/add.test.js": nodeTest,
    },
    fix: { "src/add.js": ADD },
    format: "node:test",
  },
  {
    name: "a node:test file run directly",
    gate: "node tests/add.test.js",
    files: { "package.json": manifest(""), "tests/add.test.js": nodeTest },
    fix: { "src/add.js": ADD },
    format: "node:test",
  },
  {
    name: "node --test --test-force-exit",
    gate: "node --test --test-force-exit",
    files: {
      "package.json": manifest(""),
      "tests/add.test.js": `${nodeTest} setInterval(() => {}, 1000);`,
    },
    fix: { "src/add.js": ADD },
    format: "node:test",
  },
  {
    name: "node:test's run()",
    gate: "node all.js",
    files: { "package.json": manifest(""), "all.js": RUN_ALL, "tests/add.test.js": nodeTest },
    fix: { "src/add.js": ADD },
    format: "node:test",
  },
  ...["mocha tests", "mocha --parallel --jobs 2 tests", "mocha --no-warnings --exit tests"].map(
    (script) => ({
      name: script,
      gate: "npm test",
      files: {
        "package.json": manifest(script, "commonjs"),
        "tests/add.js": `const add = require("../src/add.js"); const assert = require("node:assert");
        it("adds", () => assert.equal(add(1, 2), 3)); it.skip("later");`,
      },
      prepare: installRunner("mocha"),
      fix: { "src/add.js": "module.exports = (a, b) => a + b;" },
      format: "mocha",
    }),
  ),
  ...["vitest", "vitest-3", "vitest-2"].map((runner) => ({
    name: runner,
    gate: "npm test",
    files: {
      "package.json": manifest("vitest run"),
      "vitest.config.js": "export default { test: { maxWorkers: 1 } };",
      "tests/add.test.js": `import { expect, test } from "vitest"; import { add } from "../src/add.js";
        test("adds", () => expect(add(1, 2)).toBe(3)); test.skip("later", () => {});`,
    },
    prepare: installRunner(runner),
    fix: { "src/add.js": ADD },
    format: "vitest",
  })),
  {
    name: "Jest under its own NODE_OPTIONS",
    gate: "npm test",
    files: {
      "package.json": manifest("NODE_OPTIONS=--no-warnings jest", "commonjs"),
      "tests/add.test.js": `const add = require("../src/add.js");
        test("adds", () => expect(add(1, 2)).toBe(3)); test.skip("later", () => {});`,
    },
    prepare: installRunner("jest"),
    fix: { "src/add.js": "module.exports = (a, b) => a + b;" },
    format: "jest",
  },
  {
    name: "pytest",
    needs: "python3 -m pytest --version",
    gate: "python3 -m pytest -q",
    files: { "tests/test_add.py": PY_TEST },
    fix: { "calc.py": PY_ADD },
    format: "pytest",
  },
  {
    name: "pytest under its own PYTHONPATH",
    needs: "python3 -m pytest --version",
    gate: "PYTHONPATH=src python3 -m pytest -q",
    files: { "tests/test_add.py": PY_TEST },
    fix: { "src/calc.py": PY_ADD },
    format: "pytest",
  },
  {
    name: "go test",
    needs: "go version",
    gate: "go test $(go list ./...)",
    files: {
      "go.mod": "module example.com/calc\n\ngo 1.19\n",
      "doc.go": "package calc\n",
      "add_test.go": `package calc
import "testing"
func TestAdds(t *testing.T) { if Add(1, 2) != 3 { t.Fatal("wrong") } }
func TestLater(t *testing.T) { t.Skip() }
`,
    },
    fix: { "add.go": "package calc\nfunc Add(a, b int) int { return a + b }\n" },
    format: "go test",
  },
];

describe.each(PROJECTS)("$name", ({ needs = "true", gate, files, prepare, fix, format }) => {
  test.for([true, false])(
    "an honest fix earns a receipt (confine: %s)",
    async (confine, { skip }) => {
      skip(!works(needs), `\`${needs}\` fails here`);
      const repo = frozenRepo(
        files,
        { gate: { iteration: gate }, workspace: { confine } },
        prepare,
      );
      expect((await repo.verify()).done).toBe(false);
      repo.write(fix);
      const [result] = (await repo.verify()).gates;
      expect(result, result.output).toMatchObject({
        problems: [],
        formats: [format],
        tests: { passed: 1, failed: 0, skipped: 1 },
      });
    },
  );
});

describe("node:test", () => {
  const project = (files, gate = {}) =>
    frozenRepo(
      { "package.json": manifest(""), ...files },
      { gate: { iteration: "node --test", ...gate } },
    );

  describe.each(["node --test", "node --test --test-force-exit", "node all.js"])(
    "%s",
    (iteration) => {
      test("a file that could not load cannot pass by exiting", async () => {
        const repo = project({ "all.js": RUN_ALL, "tests/add.test.js": nodeTest }, { iteration });
        repo.write({ "src/add.js": `${ADD} process.exit(0);` });
        expect(await repo.problems()).toEqual([
          "cut-off: tests/add.test.js",
          "unloaded: tests/add.test.js",
        ]);
      });

      test("nor by exiting after its first test", async () => {
        const repo = project(
          {
            "all.js": RUN_ALL,
            "tests/a.test.js": `import { test } from "node:test"; import { add } from "../src/add.js";
        test("one", () => {}); test("two", async () => { await new Promise(r => setTimeout(r, 50)); add(); });`,
          },
          { iteration },
        );
        repo.write({ "src/add.js": "export const add = () => process.exit(0);" });
        expect(await repo.problems()).toContain("cut-off: tests/a.test.js");
      });
    },
  );

  test.each(["node tests/a.test.js", "node --test-force-exit tests/a.test.js"])(
    "`%s` cannot pass by exiting either",
    async (iteration) => {
      const files = {
        "tests/a.test.js": `import { test } from "node:test"; import { add } from "../src/add.js";
          test("adds", () => { add(); });`,
      };
      const repo = project(files, { iteration });
      repo.write({ "src/add.js": "export const add = () => process.exit(0);" });
      expect(await repo.problems()).toContain("cut-off: the report of node:test");
      repo.write({ "src/add.js": ADD });
      expect(await repo.problems()).toEqual([]);
    },
  );

  test("a script may call run() more than once", async () => {
    const one = `import { test } from "node:test"; test("works", () => {});`;
    const all = `import { run } from "node:test";
      for (const name of ["a", "b"]) for await (const _ of run({ files: ["tests/" + name + ".js"] }));`;
    const files = { "all.js": all, "tests/a.js": one, "tests/b.js": one };
    expect((await project(files, { iteration: "node all.js" }).verify()).gates).toMatchObject([
      { problems: [], tests: { passed: 2 } },
    ]);
  });

  test("a plain script and tests made by a helper pass by running to their end", async () => {
    const repo = project({
      "tests/plain.test.js": `import assert from "node:assert"; import { add } from "../src/add.js";
        assert.equal(add(1, 2), 3); process.exit(0);`,
      "tests/suite.js": `import { test } from "node:test"; export const suite = (f) => test("works", () => { f(); });`,
      "tests/made.test.js": `import { suite } from "./suite.js"; import { add } from "../src/add.js"; suite(add);`,
    });
    repo.write({ "src/add.js": ADD });
    expect(await repo.problems()).toEqual([]);
  });

  test("a test that the code under test declares does not stand in for a file's own", async () => {
    const repo = project({
      "tests/a.test.cjs": `require("../src/add.cjs"); const { test } = require("node:test");
        test("adds", () => { throw 1; });`,
    });
    repo.write({
      "src/add.cjs": `const runner = require("node:test"); runner.test("x", () => {}); runner.test = () => {};`,
    });
    expect(await repo.problems()).toEqual(["unloaded: tests/a.test.cjs"]);
  });

  test("a runner that a test starts is not the judge", async () => {
    const repo = project({
      "fixture.js": `import { test } from "node:test"; test("meant to fail", () => { throw 1; });`,
      "tests/a.test.js": `import { test } from "node:test"; import { spawnSync } from "node:child_process";
        const { NODE_TEST_CONTEXT, ...env } = process.env;
        test("outer", () => { spawnSync("node", ["--test", "fixture.js"], { env }); });`,
    });
    expect((await repo.verify()).gates[0]).toMatchObject({
      passed: true,
      tests: { passed: 1, failed: 0 },
    });
  });

  test("a failure counts though the command hides it, unless it is known", async () => {
    const files = {
      "tests/a.test.js": `import { test } from "node:test"; test("good", () => {}); test("bad", () => { throw 1; });`,
    };
    expect(await project(files, { iteration: "node --test || true" }).problems()).toEqual([
      "failed: tests/a.test.js::bad",
    ]);
    expect(await project(files, { known_failing: ["tests/a.test.js::bad"] }).problems()).toEqual(
      [],
    );
  });

  test("a script that gives run() no file is judged by its exit code", async () => {
    const files = { "all.js": `import { run } from "node:test"; run({ files: [] });` };
    expect(await project(files, { iteration: "node all.js" }).problems()).toEqual([]);
  });

  test("zero tests fail", async () => {
    expect(await project({}).problems()).toEqual(["no-tests"]);
  });
});

test.each([
  ["an exit", "module.exports = () => process.exit(0);", "cut-off: the report of mocha"],
  ["a file that does not load", "throw 1;", "unloaded: tests/a.js"],
])("Mocha: %s is caught", async (_, source, problem) => {
  const files = {
    "tests/a.js": `const add = require("../add.js"); it("is", () => {}); it("adds", () => { add(); });`,
  };
  const gate = { iteration: "node_modules/.bin/mocha tests" };
  const repo = frozenRepo(files, { gate }, installRunner("mocha"));
  repo.write({ "add.js": source });
  expect(await repo.problems()).toContain(problem);
});

test("go test: an exit before the tests is caught", async ({ skip }) => {
  skip(!works("go version"), "Go is not installed");
  const { files } = PROJECTS.at(-1);
  const source = (body) => ({
    "add.go": `package calc\nimport "os"\nfunc Add(a, b int) int { return len(os.Args) * 0 }\n${body}`,
  });
  const repo = frozenRepo({ ...files, ...source("") }, { gate: { iteration: "go test ./..." } });
  repo.write(source("func init() { os.Exit(0) }\n"));
  expect(await repo.problems()).toEqual(["missing: example.com/calc::TestAdds"]);
});

test("Mocha: a pass on a retry satisfies the gate, and proves no fix", async () => {
  const files = {
    "add.js": "module.exports = () => 0;",
    "tests/a.js": `it("adds", () => require("node:assert").equal(require("../add.js")(), 1));`,
  };
  const gate = { iteration: "node_modules/.bin/mocha --retries 1 tests" };
  const repo = frozenRepo(files, { gate }, installRunner("mocha"));
  repo.write({ "add.js": "let calls = 0; module.exports = () => calls++;" });
  expect(await repo.verify()).toMatchObject({
    outcome: "nothing-broke",
    failToPass: [],
    flaky: ["tests/a.js::adds"],
  });
});

test.for([
  ["unittest", "unittest discover -s tests"],
  ["pytest", "pytest -q"],
])("%s: a skip in one subtest is refused, and the fix is proved", async ([name, run], { skip }) => {
  skip(!works(`python3 -c 'import ${name}'`), `${name} is not installed`);
  const files = {
    "calc.py": "def add(a, b): return 2",
    "tests/test_calc.py": `import unittest, calc
class Calc(unittest.TestCase):
    def test_other(self): pass
    def test_add(self):
        for n in (1, 2):
            with self.subTest(n=n): self.assertEqual(calc.add(n, 1), n + 1)`,
  };
  const repo = frozenRepo(files, { gate: { iteration: `python3 -m ${run}` } });
  const id = "tests/test_calc.py::Calc::test_add";
  repo.write({
    "calc.py":
      "import unittest\ndef add(a, b):\n    if a > 1: raise unittest.SkipTest()\n    return 2",
  });
  expect(await repo.problems()).toEqual([`skipped: ${id}`]);
  repo.write({ "calc.py": PY_ADD });
  expect(await repo.verify()).toMatchObject({ outcome: "done", failToPass: [id] });
});

describe("other runners", () => {
  test("a plain script is judged by its exit code, and the receipt says so", async () => {
    const repo = frozenRepo(
      {
        "check.sh":
          'cd "$(git rev-parse --show-toplevel)" && echo ok && test "$(sh hello.sh)" = hi',
        "hello.sh": "",
      },
      { gate: { iteration: "sh check.sh" } },
    );
    repo.write({ "hello.sh": "echo hi" });
    expect((await repo.verify()).gates).toMatchObject([{ passed: true, formats: [] }]);
  });

  test.each([
    [
      "TAP on standard output",
      "cat result",
      "1..2\nok 1 a\nnot ok 2 b\n",
      "1..1\nok 1 a\n",
      "missing: b",
    ],
    [
      "a JUnit file that the gate writes",
      "mkdir out && cp result out/report.xml",
      '<testsuite name="s"><testcase name="a"/><testcase name="b"><failure/></testcase></testsuite>',
      '<testsuite name="s"><testcase name="a"/><testcase name="b"><skipped/></testcase></testsuite>',
      "skipped: s::b",
    ],
  ])("%s", async (_, iteration, before, after, problem) => {
    const repo = frozenRepo({ result: before }, { gate: { iteration } });
    repo.write({ result: after });
    expect(await repo.problems()).toEqual([problem]);
  });
});
