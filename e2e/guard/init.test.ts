import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { bash, PAWL, pawl, type Repo, scratchDir, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";

const nodeTest = (name: string, body = ""): string =>
  `require("node:test")("${name}", () => { ${body} });\n`;
const SHOP = {
  "package.json": '{"scripts":{"test":"node --test"}}',
  "test/a.test.js": nodeTest("adds"),
};
const RED = { ...SHOP, "test/b.test.js": nodeTest("rounds", "throw new Error();") };
const OLD = '\uFEFF# Ours.\r\n[safety]\r\nappend_only_paths = ["test/"] # all\r\n';

const init = (repo: Repo, env = {}) =>
  JSON.parse(pawl(repo, ["init", "--yes", "--json"], { env }).stdout);
const works = (command: string): boolean => spawnSync("sh", ["-c", command]).status === 0;

/** Runs `pawl init` at a terminal, and gives each answer when its question appears. */
function initAtTerminal(repo: Repo, answers: [question: string, key: string][]): Promise<string> {
  const command = `stty cols 400; node "${PAWL}" init`;
  const child = spawn("script", ["-qec", command, "/dev/null"], { cwd: repo.root, env: repo.env });
  let shown = "";
  child.stdout.on("data", (piece) => {
    shown += piece;
    if (answers[0] && shown.includes(answers[0][0])) child.stdin.write(answers.shift()[1]);
  });
  return new Promise((resolve) => child.on("close", () => resolve(shown)));
}

describe("the gate that init writes earns a receipt with no edit", () => {
  const RUSTUP_HOME = process.env.RUSTUP_HOME ?? `${homedir()}/.rustup`;
  test.for([
    ["npm --version", "npm test", SHOP],
    [
      "npm --version",
      "node --test",
      { ...SHOP, "package.json": '{"scripts":{"test":"node --test --watch"}}' },
    ],
    [
      "npm --version",
      "npm test --workspaces --if-present",
      {
        "package.json": '{"workspaces":["p/*"]}',
        "p/a/package.json": SHOP["package.json"],
        "p/a/a.test.js": nodeTest("adds"),
        "p/b/package.json": "{}",
      },
    ],
    [
      "python3 -m pytest --version",
      "python3 -m pytest -o pythonpath=src",
      {
        "pyproject.toml": "",
        "src/shop/__init__.py": "PRICE = 1\n",
        "tests/test_a.py": "import shop\ndef test_price(): assert shop.PRICE\n",
      },
    ],
    [
      "python3 --version",
      "python3 -m unittest discover -s tests",
      {
        "shop.py": "",
        "tests/test_a.py":
          "import unittest, shop\nclass A(unittest.TestCase):\n  def test_a(self): pass\n",
      },
    ],
    [
      "go version",
      "go test ./...",
      {
        "go.mod": "module shop\n",
        "a_test.go": 'package shop\nimport "testing"\nfunc TestA(t *testing.T) {}\n',
      },
    ],
    [
      "cargo --version",
      "cargo test --offline",
      {
        "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\n',
        "src/lib.rs": "#[test]\nfn adds() {}\n",
      },
    ],
    ["make --version", "make check", { Makefile: "check:\n\ttest -f Makefile\n" }],
  ] as const)("$1", ([needs, command, files], { skip }) => {
    skip(!works(needs), `\`${needs}\` fails here`);
    const repo = scratchRepo(files);
    const env = { RUSTUP_HOME };
    expect(init(repo, env).gate).toMatchObject({ command, run: { ending: { code: 0 } } });
    expect(pawl(repo, ["verify"], { env }).exitCode).toBe(0);
  });
});

test("it runs the suite once, and with --yes only names the tests that fail", () => {
  const log = `${scratchDir()}/runs`;
  const repo = scratchRepo({
    ...RED,
    "pawl.toml": `[gate]\niteration = "echo >> ${log}; npm test"\n[workspace]\nconfine = false\n`,
  });
  const config = repo.read("pawl.toml");
  const { stdout, exitCode } = pawl(repo, ["init", "--yes"]);
  expect(exitCode).toBe(0);
  expect(stdout).toContain("has 2 tests, 1 already failing: `test/b.test.js::rounds`");
  expect(stdout).toContain("`known_failing`");
  expect([repo.read("pawl.toml"), readFileSync(log, "utf8")]).toEqual([config, "\n"]);
});

test("a gate that cannot run, or runs too long, is kept", () => {
  const repo = scratchRepo({ "package.json": '{"scripts":{"test":"no-such-runner"}}' });
  expect(pawl(repo, ["init", "--yes"]).stdout).toContain("`npm test` cannot run here");
  expect(repo.read("pawl.toml")).toContain('\niteration = "npm test"');

  repo.write({ "pawl.toml": '[gate]\niteration = "sleep 600"\ntimeout_seconds = 1\n' });
  expect(pawl(repo, ["init", "--yes"]).stdout).toContain("raise `timeout_seconds`");
});

describe("setup", () => {
  const LOCKED = {
    ".gitignore": "node_modules\n",
    "package.json": '{"scripts":{"test":"node --test"},"dependencies":{"money":"file:money"}}',
    "money/package.json": '{"name":"money","version":"1.0.0"}',
    "money/index.js": "",
    "test/a.test.js": `require("money");\n${nodeTest("adds")}`,
  };
  // npm refuses this before it asks any registry.
  const BROKEN = { ...LOCKED, "package-lock.json": "{" };

  test("is kept where it works", () => {
    const repo = scratchRepo(LOCKED);
    bash(repo, "npm install --package-lock-only --offline");
    expect(init(repo).gate).toMatchObject({ setup: "npm ci", run: { tests: 1, failing: 0 } });
  });

  test("is left out where only the checkout's dependencies work", () => {
    const repo = scratchRepo(BROKEN);
    repo.write({ "node_modules/money.js": "" });
    expect(pawl(repo, ["init", "--yes"]).stdout).toContain("left out: `npm ci` does not work here");
    expect(repo.read("pawl.toml")).not.toContain("[workspace]");
    expect(pawl(repo, ["verify"]).exitCode).toBe(0);
  });

  test("is kept where nothing works, and from then on is the person's own", () => {
    const repo = scratchRepo(BROKEN);
    expect(pawl(repo, ["init", "--yes"]).stdout).toContain("`npm ci` failed here");
    repo.write({ "node_modules/money.js": "" });
    expect(init(repo).gate).toEqual({ command: "npm test", setup: "npm ci" });
  });
});

describe("a config that exists", () => {
  test("is told of a gate and of test_paths by --yes and by doctor, and is not changed", () => {
    const repo = scratchRepo({ ...SHOP, "pawl.toml": OLD });
    for (const args of [["init", "--yes"], ["doctor"]]) {
      const { stdout, exitCode } = pawl(repo, args);
      expect(exitCode).toBe(0);
      expect(stdout).toContain('set `iteration = "npm test"` under [gate]');
      expect(stdout).toContain("move `test/` from `append_only_paths` to `test_paths`");
    }
    expect(repo.read("pawl.toml")).toBe(OLD);
  });

  test("gets the same gate from --loop", () => {
    const repo = scratchRepo({
      ...SHOP,
      "bun.lock": "",
      "pawl.toml": "[gate]\ntimeout_seconds = 9\n",
    });
    pawl(repo, ["init", "--yes", "--loop"]);
    expect(repo.read("pawl.toml")).toContain('[gate]\niteration = "bun run test"\ntimeout_seconds');
  });
});

describe.skipIf(!works("script -qec true /dev/null"))("at a terminal", () => {
  test("each yes edits the config, and the result earns a receipt", async () => {
    const repo = scratchRepo({ ...RED, "pawl.toml": OLD });
    const shown = await initAtTerminal(repo, [
      ["Shall Pawl set", "y"],
      ["Shall Pawl move", "y"],
      ["Shall Pawl excuse", "y"],
    ]);
    expect(shown).toContain("Running `npm test`");
    expect(repo.read("pawl.toml")).toBe(
      `${OLD.replace("append_only", "test")}\r\n[gate]\r\nknown_failing = ["test/b.test.js::rounds"]\r\niteration = "npm test"\r\n`,
    );
    expect(pawl(repo, ["verify"]).exitCode).toBe(0);
  });

  test("a no changes nothing, and a cancel takes back an earlier yes", async () => {
    const repo = scratchRepo({ ...SHOP, "pawl.toml": OLD });
    await initAtTerminal(repo, [
      ["Shall Pawl set", "y"],
      ["Shall Pawl move", "\x03"],
    ]);
    expect(existsSync(repo.path(".claude"))).toBe(false);
    await initAtTerminal(repo, [
      ["Shall Pawl set", "n"],
      ["Shall Pawl move", "n"],
    ]);
    expect(repo.read("pawl.toml")).toBe(OLD);
  });
});
