import { scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { readSourceFiles } from "../source-files.js";
import { surveyRepository } from "../survey.js";
import { findSuite } from "./find-suite.js";

type Files = Record<string, string>;
type Row = [name: string, files: Files, gate?: string, setup?: string];

const PLACEHOLDER = 'echo "Error: no test specified" && exit 1';
const manifest = (scripts: Files, more = {}): string =>
  JSON.stringify({ scripts, devDependencies: { prettier: "3" }, ...more }, undefined, 2);
const node = (scripts: Files, more = {}): Files => ({
  "package.json": manifest(scripts, more),
  "test/a.test.js": "",
});
const JEST = node({ test: "jest" });
const PYTHON = { "pyproject.toml": "", "tests/test_a.py": "def test_a(): pass\n" };
const LOCKED = '[[package]]\nname = "pytest"\n';
const GO = { "go.mod": "module a\n", "a_test.go": "" };
const JAVA = { "src/test/java/ATest.java": "" };
const SPEC = { "spec/a_spec.rb": "RSpec.describe A do\nend\n" };
const member = (test?: string): string => manifest(test === undefined ? {} : { test });

const KINDS: Record<string, Row[]> = {
  "package managers": [
    ["no lockfile", JEST, "npm test"],
    ["npm", { ...JEST, "package-lock.json": "" }, "npm test", "npm ci"],
    [
      "an ignored lockfile",
      { ...JEST, "package-lock.json": "", ".gitignore": "*lock*" },
      "npm test",
    ],
    [
      "nothing to install",
      { ...node({ test: "node --test" }, { devDependencies: {} }), "package-lock.json": "" },
      "npm test",
    ],
    [
      "pnpm, with a stray lockfile",
      { ...JEST, "pnpm-lock.yaml": "", "package-lock.json": "" },
      "pnpm test",
      "pnpm install --frozen-lockfile",
    ],
    [
      "`packageManager` over a lockfile",
      { ...node({ test: "jest" }, { packageManager: "pnpm@10.0.0" }), "yarn.lock": "" },
      "pnpm test",
    ],
    ["Yarn 1", { ...JEST, "yarn.lock": "" }, "yarn test", "yarn install --frozen-lockfile"],
    [
      "Yarn 4",
      { ...JEST, "yarn.lock": "", ".yarnrc.yml": "nodeLinker: node-modules\n" },
      "yarn test",
      "yarn install --immutable",
    ],
    ["Plug'n'Play", { ...JEST, "yarn.lock": "__metadata:\n" }, "yarn test"],
    ["Bun", { ...JEST, "bun.lock": "" }, "bun run test", "bun install --frozen-lockfile"],
  ],
  scripts: [
    ["npm's placeholder", node({ test: PLACEHOLDER })],
    ["a placeholder that passes", node({ test: "echo 'no tests; yet'; exit 0" })],
    ["an echo before the tests", node({ test: "echo go && jest" }), "npm test"],
    [
      "a placeholder, and another script",
      node({ test: PLACEHOLDER, "test:unit": "jest" }),
      "npm run test:unit",
    ],
    [
      "a placeholder, and node:test",
      { ...node({ test: PLACEHOLDER }), "test/a.test.js": 'require("node:test")' },
      "node --test",
    ],
    [
      "no script, and a runner",
      node({}, { devDependencies: { vitest: "3" } }),
      "npx --no-install vitest run",
    ],
    ["broken JSON", { ...JEST, "package.json": '{"scripts":' }],
    ["odd JSON", { ...JEST, "package.json": '{"scripts":{"test":7},"workspaces":null}' }],
  ],
  watchers: [
    ["vitest", node({ test: "tsc && vitest" }), "npm test -- --run"],
    ["vitest run", node({ test: "tsc -w=false && vitest run" }), "npm test"],
    [
      "react-scripts",
      { ...node({ test: "react-scripts test" }), "bunfig.toml": "" },
      "bun run test --watchAll=false",
    ],
    ["switched off", node({ test: "jest --watchAll=false -w 2" }), "npm test"],
    [
      "with a script for CI",
      node({ test: "jest --watch", "test:ci": "jest --ci" }),
      "npm run test:ci",
    ],
    [
      "jest",
      node({ pretest: "tsc", test: "jest --watchAll --silent" }),
      "npm run pretest && npx --no-install jest --silent",
    ],
    ["node", node({ test: "node --test --watch" }), "node --test"],
    [
      "behind another script",
      node({ test: "npm run unit", unit: "mocha -w" }),
      "npx --no-install mocha",
    ],
    ["nodemon", node({ test: 'nodemon --exec "mocha test"' }), "npx --no-install mocha test"],
    [
      "in a longer line",
      node({ test: "tsc && vitest watch" }),
      `PATH="$PWD/node_modules/.bin:$PATH" sh -c 'tsc && vitest --run'`,
    ],
  ],
  workspaces: [
    [
      "npm",
      {
        ...node({}, { workspaces: ["p/*"] }),
        "p/a/package.json": member("jest"),
        "p/b/package.json": member(),
      },
      "npm test --workspaces --if-present",
    ],
    [
      "pnpm",
      {
        ...node({}),
        "pnpm-workspace.yaml": "packages:\n  # ours\n  - 'p/*'\n  - '!p/b'\ncatalog:\n  a: b\n",
        "p/a/package.json": member("jest"),
        "p/b/package.json": member(PLACEHOLDER),
      },
      "pnpm -r test",
    ],
    [
      "a member's placeholder",
      {
        ...node({}, { workspaces: { packages: ["./p/*"] } }),
        "p/a/package.json": member("jest"),
        "p/b/package.json": member(PLACEHOLDER),
      },
      "(cd p/a && npm test)",
    ],
    [
      "projects in folders",
      {
        "api/go.mod": "",
        "api/a_test.go": "",
        "web/package.json": member("jest"),
        "web/a.test.js": "",
        "web/package-lock.json": "",
      },
      "(cd api && go test ./...) && (cd web && npm test)",
      "(cd web && npm ci)",
    ],
  ],
  "two languages": [
    [
      "tooling in Python",
      { ...PYTHON, "package.json": member("prettier -c ."), "package-lock.json": "" },
      "python3 -m pytest",
    ],
    ["tooling in Go", { ...GO, "package.json": member(PLACEHOLDER) }, "go test ./..."],
    [
      "tooling in Rust",
      { "Cargo.toml": "", "Cargo.lock": "", "package.json": member("prettier -c .") },
      "cargo test",
    ],
    [
      "Python as tooling",
      { ...JEST, "pyproject.toml": "[tool.ruff]\n", "test/fixtures/test_a.py": "" },
      "npm test",
    ],
    ["tests in both", { ...GO, ...JEST }, "go test ./... && npm test"],
  ],
  Python: [
    ["no manifest", { "test_a.py": "def test_a(): pass\n" }, "python3 -m pytest"],
    ["no test yet", { "requirements-dev.txt": "pytest\n" }, "python3 -m pytest"],
    ["no sign of tests", { "pyproject.toml": "" }],
    ["a src layout", { ...PYTHON, "src/a/__init__.py": "" }, "python3 -m pytest -o pythonpath=src"],
    [
      "its own pythonpath",
      { ...PYTHON, "src/a.py": "", "pytest.ini": "[pytest]\npythonpath = src lib\n" },
      "python3 -m pytest",
    ],
    [".venv", { ...PYTHON, ".gitignore": ".venv", ".venv/pyvenv.cfg": "" }, "python3 -m pytest"],
    [
      "another virtualenv",
      { ...PYTHON, ".gitignore": "env", "env/pyvenv.cfg": "" },
      "env/bin/python -m pytest",
    ],
    [
      "uv",
      { ...PYTHON, "uv.lock": LOCKED, "pyproject.toml": '[dependency-groups]\ndev = ["pytest"]\n' },
      "python3 -m pytest",
      "uv sync --frozen",
    ],
    [
      "uv, with a group",
      {
        ...PYTHON,
        "uv.lock": LOCKED,
        "pyproject.toml": '[dependency-groups]\ntest = ["pytest>=8"]\n',
      },
      "python3 -m pytest",
      "uv sync --frozen --group test",
    ],
    [
      "uv, with an extra",
      {
        ...PYTHON,
        "uv.lock": LOCKED,
        "pyproject.toml": '[project.optional-dependencies]\ndev = ["pytest"]\n',
      },
      "python3 -m pytest",
      "uv sync --frozen --extra dev",
    ],
    ["a lockfile without pytest", { ...PYTHON, "uv.lock": "" }, "python3 -m pytest"],
    [
      "Poetry",
      { ...PYTHON, "poetry.lock": LOCKED },
      "python3 -m pytest",
      "POETRY_VIRTUALENVS_IN_PROJECT=true poetry install",
    ],
    [
      "unittest",
      { "setup.py": "", "tests/test_a.py": "import unittest\n" },
      "python3 -m unittest discover -s tests",
    ],
    [
      "Django",
      {
        "manage.py": "",
        "shop/tests.py": "from django.test import TestCase\nclass A(TestCase): pass\n",
      },
      "python3 manage.py test",
    ],
  ],
  compiled: [
    ["Go", { ...GO, "go.sum": "" }, "go test ./...", "go mod download"],
    ["vendored Go", { ...GO, "go.sum": "", "vendor/modules.txt": "" }, "go test ./..."],
    [
      "a Go workspace",
      { "go.work": "use (\n\t./a\n\t./b\n)\n", "a/go.mod": "", "b/go.mod": "" },
      "go test ./a/... ./b/...",
    ],
    [
      "Cargo with no lockfile",
      { "Cargo.toml": "[workspace]\n" },
      "cargo test --workspace --offline",
    ],
    ["Maven", { ...JAVA, "pom.xml": "" }, "mvn test --batch-mode --offline"],
    ["mvnw", { ...JAVA, "pom.xml": "", mvnw: "#!/bin/sh\n" }, "./mvnw test --batch-mode --offline"],
    ["Gradle", { ...JAVA, "build.gradle.kts": "" }, "gradle test --no-daemon --offline"],
    [
      "gradlew that is not executable",
      { ...JAVA, "settings.gradle": "", gradlew: "" },
      "sh gradlew test --no-daemon --offline",
    ],
  ],
  "Ruby and shell": [
    ["RSpec", SPEC, "rspec"],
    ["Bundler", { ...SPEC, Gemfile: "" }, "bundle exec rspec"],
    ["no spec yet", { Gemfile: "gem 'rspec-rails'\n" }, "bundle exec rspec"],
    ["Minitest's specs", { Gemfile: "gem 'minitest'\n", "spec/a_spec.rb": "describe A do\n" }],
    ["bats", { "test/a.bats": "", "test/cli/b.bats": "" }, "bats test test/cli"],
    [
      "bats as a submodule",
      {
        "test/a.bats": "",
        ".gitmodules": `[submodule "a"]\n\tpath = test/assert\n\turl = ../bats-assert.git
[submodule "b"]\n\tpath = test/bats\n\turl = ../bats-core.git\n`,
      },
      "test/bats/bin/bats test",
    ],
    [
      "a copy of bats",
      { "a.bats": "", "lib/bats/bin/bats": "", "lib/bats/test/own.bats": "" },
      "lib/bats/bin/bats .",
    ],
    ["bats from npm", { "test/a.bats": "", "package.json": member("bats test") }, "npm test"],
    ["bats beside another suite", { ...GO, "e2e/a.bats": "" }, "go test ./..."],
  ],
  Make: [
    ["test", { Makefile: "all:\n\tcc a.c\n\nlint test: all # both\n\t./a.out\n" }, "make test"],
    [
      "check, in an included file",
      { GNUmakefile: "include rules.mk\n", "rules.mk": "check:: ; ./a.out\n" },
      "make check",
    ],
    [
      "no test target",
      { Makefile: ".PHONY: test\ntest := 1\ntest-data:\n\techo test: a\n# test:\n" },
    ],
    ["no test target, in Go", { ...GO, Makefile: "build:\n\tgo build\n" }, "go test ./..."],
    [
      "around the runner",
      { ...GO, "go.sum": "", Makefile: "test: unit\nunit:\n\tgo test \\\n\t -tags x ./...\n" },
      "make test",
      "go mod download",
    ],
    [
      "around a container",
      { ...GO, Makefile: "test: up\n\tgo test ./...\nup:\n\tdocker compose up\n" },
      "go test ./...",
    ],
    ["beside a script", { ...JEST, Makefile: "test:\n\tnpm test\n" }, "npm test"],
  ],
};

const fromWindows = (files: Files): Files =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [
      path,
      text.startsWith("#!") || path === ".gitignore"
        ? text
        : `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    ]),
  );

describe.each(Object.entries(KINDS))("%s", (_, rows) => {
  test.for(rows)("%s", ([, files, gate, setup]) => {
    const repo = scratchRepo();
    for (const written of [files, fromWindows(files)]) {
      repo.write(written);
      expect(surveyRepository(repo.root).suite).toEqual(gate && { gate, setup });
    }
  });
});

test("a manifest that cannot be parsed is named", () => {
  const { root } = scratchRepo({ "package.json": "[]", "pyproject.toml": "[project" });
  expect(surveyRepository(root).problems).toEqual([
    expect.stringContaining("package.json is not a JSON object"),
    expect.stringContaining("pyproject.toml is not valid TOML"),
  ]);
});

test.each([
  ["src/lib.rs", true, "cargo nextest run && cargo test --doc"],
  ["src/main.rs", true, "cargo nextest run"],
  ["src/lib.rs", false, "cargo test"],
])("nextest's config beside %s, installed: %s", (root, isInstalled, gate) => {
  const files = { "Cargo.toml": "", "Cargo.lock": "", ".config/nextest.toml": "", [root]: "" };
  const found = { ...readSourceFiles(scratchRepo(files).root), hasProgram: () => isInstalled };
  expect(findSuite(found, [])?.gate).toBe(gate);
});
