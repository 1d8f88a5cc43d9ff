import { treeFileOf } from "@pawl/git";
import { describe, expect, test } from "vitest";
import { findGateFiles } from "./find-gate-files.js";
import { withFrozenParts } from "./shared-files.js";

const scripts = (table) => JSON.stringify({ scripts: table });
const patternsOf = (iteration, files, safety) => {
  const tree = new Map(Object.entries(files).map(([path, text]) => [path, treeFileOf(text)]));
  return findGateFiles(tree, { gate: { iteration }, safety });
};

describe("the files that define a gate", () => {
  test.each([
    ["sh check.sh", { "check.sh": "" }, ["check.sh"]],
    ["CI=1 timeout 60 ./run.sh 2>&1 | tee log", { "run.sh": "" }, ["run.sh"]],
    ["sh run.sh > log", { "run.sh": "" }, ["run.sh"]],
    ["cd web && bash -c './verify'", { "web/verify": "" }, ["web/verify"]],
    ["uv run python grade.py", { "grade.py": "" }, ["grade.py"]],
    [
      "make test",
      { Makefile: "include x.mk\ntest:\n\t@sh ci/all.sh\n", "x.mk": "", "ci/all.sh": "" },
      ["x.mk", "ci/all.sh", "GNUmakefile", "Makefile"],
    ],
    [
      "sh check.sh",
      { "check.sh": '. "$(dirname "$0")/check-lib.sh"\r\n', "check-lib.sh": "" },
      ["check-lib.sh"],
    ],
    ["cd api && cargo nextest run", {}, ["**/.cargo/config.toml", "**/.config/nextest.toml"]],
    ["./mvnw test", { mvnw: "" }, ["mvnw", "**/.mvn/*.config"]],
    ["gradle test", {}, ["**/src/*/resources/junit-platform.properties"]],
    ["bundle exec rake spec", {}, ["**/.rspec", "**/spec_helper.rb"]],
    ["test/bats/bin/bats test", {}, ["**/setup_suite.bash"]],
    ["node run.js", { "run.js": "" }, ["run.js"]],
    ["sh all.sh", { "all.sh": "scripts/one.sh", "scripts/one.sh": "" }, ["scripts/one.sh"]],
    [
      "npm test",
      {
        "package.json": scripts({ pretest: "npm run gen", gen: "node scripts/gen.js" }),
        "scripts/gen.js": "",
      },
      ["scripts/gen.js", ".npmrc"],
    ],
    [
      "npm test",
      { "package.json": scripts({ test: "node --import=./boot.js --test" }), "boot.js": "" },
      ["boot.js"],
    ],
    [
      "pnpm -r test",
      {
        "a/package.json": scripts({ test: "vitest" }),
        "a/vitest.config.ts": "setupFiles: ['./src/setup.ts']",
        "a/src/setup.ts": "",
      },
      ["**/vitest.config.*", "a/src/setup.ts"],
    ],
    ["python -m pytest", {}, ["**/conftest.py", "**/pytest.ini", "pytest.py"]],
  ])("%s", (gate, files, expected) => {
    expect(patternsOf(gate, files)).toEqual(expect.arrayContaining(expected));
  });

  test.each([
    ["python solve.py | diff - want.txt", "solve.py"],
    ['test "$(sh hello.sh)" = hi', "hello.sh"],
    ["node src/check.js", "src/check.js"],
    ["sh make.sh > out && diff out want", "make.sh"],
    ["node app.js", "app.js"],
    ["sh check.sh", "hello.sh"],
    ["sh check.sh", "validate.js"],
    ["sh check.sh", "lib.sh"],
    ["grep -f notes.txt out", "notes.txt"],
    ["pip install -r requirements.txt", "requirements.txt"],
    ["python -m py_compile validate.py", "validate.py"],
    ["node --check check.js", "check.js"],
  ])("%s leaves %s editable", (gate, path) => {
    const check = 'sh hello.sh\n[ "$(node validate.js)" = ok ]\n. ./lib.sh\n';
    expect(patternsOf(gate, { "check.sh": check, [path]: "" })).not.toContain(path);
  });

  test.each([
    ["node --test", {}, false],
    ["cd demo && npm test", {}, true],
    ["npm --prefix demo test", {}, true],
    ["lerna run test", { "lerna.json": "{}" }, true],
  ])("with the test script %j, an inner package's runner counts: %j %s", (line, more, counts) => {
    const files = {
      "package.json": scripts({ test: line }),
      "demo/package.json": scripts({ test: "jest" }),
      ...more,
    };
    expect(patternsOf("npm test", files).includes("**/jest.config.*")).toBe(counts);
  });

  test("an exception in protected_paths frees a file", () => {
    const patterns = patternsOf("sh run.sh", { "run.sh": "" }, { protected_paths: ["!run.sh"] });
    expect(patterns).toEqual(["run.sh", "!run.sh"]);
  });
});

describe("files that are frozen in part", () => {
  test("package.json keeps its frozen scripts and its new dependencies", () => {
    const current = JSON.stringify({
      scripts: { test: "true" },
      jest: {},
      dependencies: { a: "1" },
    });
    const merged = withFrozenParts("package.json", scripts({ test: "jest" }), current);
    expect(JSON.parse(merged)).toEqual({ scripts: { test: "jest" }, dependencies: { a: "1" } });
  });

  test.each([
    [
      "pyproject.toml",
      undefined,
      '[project]\nname = "a"\n[tool.pytest.ini_options]\naddopts = "-k x"\n',
      '[project]\nname = "a"\n\n[tool]\n',
    ],
    [
      "setup.cfg",
      "[tool:pytest]\nx = 1\n",
      "[metadata]\nname = a\n[tool:pytest]\nx = 2\n",
      "[metadata]\nname = a\n\n[tool:pytest]\nx = 1\n",
    ],
    ["setup.cfg", "[flake8]\nx = 1\n", "[flake8] \n \nx = 1 \n", "[flake8] \n \nx = 1 \n"],
    ["setup.cfg", "[flake8]\nx = 1\n", "[flake8]\r\nx = 1\r\n", "[flake8]\r\nx = 1\r\n"],
    [
      "pyproject.toml",
      "[tool.ruff]\na = '''\nb\n'''",
      "[tool.ruff]\r\na = '''\r\nb\r\n'''",
      "[tool.ruff]\r\na = '''\r\nb\r\n'''",
    ],
    ["package.json", "{}", '{ "name": "a" }', '{ "name": "a" }'],
    ["package.json", "{}", "{ broken", "Pawl cannot read this file\n{ broken"],
    ["package.json", "{ broken", '{ "scripts": {} }', '{ "scripts": {} }'],
  ])("%s: %j then %j", (path, frozen, current, expected) => {
    expect(withFrozenParts(path, frozen, current)).toBe(expected);
  });
});
