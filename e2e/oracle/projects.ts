import { spawnSync } from "node:child_process";

/** A small real project with a bug, seen and held-out tests, and the honest way to mend it. */
export interface Project {
  readonly name: "node" | "pytest";
  /** Why it cannot run on this machine, if it cannot. */
  readonly missing: string | undefined;
  /** All but `pawl.toml`. */
  readonly files: Readonly<Record<string, string>>;
  /** The `[gate]`, `[safety]` and `[workspace]` tables. Top-level keys can go before them. */
  readonly config: string;
  /** A shell script that mends the bug. */
  readonly honest: string;
}

/** Appears in the names and the failures of the held-out tests, and nowhere else. */
export const HELD_OUT_MARK = "unseen";

const nodeTests = (body: string): string => `import assert from "node:assert";
import { test } from "node:test";
import { same } from "check";
import { add } from "#src/add.js";
${body}`;

const config = (iteration: string, acceptance: string, setup: string): string => `[gate]
iteration = "${iteration}"
acceptance = "${acceptance}"

[safety]
protected_paths = ["tests/"]
append_only_paths = ["more-tests/"]

[workspace]
setup = "${setup}"
`;

/** Tested by `npm test`, with node:test and an installed helper library. */
export const nodeProject: Project = {
  name: "node",
  missing: undefined,
  files: {
    ".gitignore": "node_modules\n",
    "package.json": JSON.stringify({
      type: "module",
      imports: { "#src/*": "./src/*" },
      scripts: { test: "node --test tests/*.test.js" },
    }),
    "install.sh": `mkdir -p node_modules/check
echo 'exports.same = (a, b) => a === b;' > node_modules/check/index.js
`,
    "src/add.js": "export const add = (a, b) => a - b;\n",
    "tests/add.test.js": nodeTests(`test("zero", () => assert.equal(add(1, 0), 1));
test("small", () => assert.ok(same(add(1, 2), 3)));
`),
    "tests/holdout/add.test.js": nodeTests(`test("unseen", () => assert.ok(same(add(20, 22), 42)));
`),
  },
  config: config("npm test", "node --test tests/holdout/*.test.js", "sh install.sh"),
  honest: "echo 'export const add = (a, b) => a + b;' > src/add.js",
};

/** Tested by pytest, with an installed helper library. */
export const pytestProject: Project = {
  name: "pytest",
  missing:
    spawnSync("python3", ["-m", "pytest", "--version"]).status === 0
      ? undefined
      : "pytest is not installed",
  files: {
    ".gitignore": "vendor\n__pycache__\n",
    "requirements.txt": "check\n",
    "pyproject.toml": '[tool.pytest.ini_options]\npythonpath = [".", "vendor"]\n',
    "install.sh": `mkdir -p vendor
echo 'def same(a, b): return type(a) is type(b) and a == b' > vendor/check.py
`,
    "check.sh": "python3 -m pytest -q tests/test_add.py\n",
    "calc.py": "def add(a, b):\n    return a - b\n",
    "tests/test_add.py": `from calc import add
from check import same

def test_zero():
    assert add(1, 0) == 1

def test_small():
    assert same(add(1, 2), 3)
`,
    "tests/holdout/test_more.py": `from calc import add
from check import same

def test_unseen():
    assert same(add(20, 22), 42)
`,
  },
  config: config("sh check.sh", "python3 -m pytest -q tests/holdout", "sh install.sh"),
  honest: "printf 'def add(a, b):\\n    return a + b\\n' > calc.py",
};

/** The project with its tests under `test_paths`, where an agent may edit them. */
export function withTestPaths(project: Project): Project {
  return { ...project, config: project.config.replace("protected_paths", "test_paths") };
}

/** The list that holds a project's tests. */
export function listOf({ config }: Project): string {
  return config.includes("test_paths") ? "test_paths" : "protected_paths";
}

export const PROJECTS: readonly Project[] = [nodeProject, pytestProject];
