import { execSync } from "node:child_process";
import * as fs from "node:fs";
import { findSandbox, removeWithStandIns } from "@pawl/sandbox";
import { describe, expect, onTestFinished, test } from "vitest";
import { candidateOfFolder, runGate } from "../index.js";
import { frozenRepo, works } from "./fixtures/frozen-repo.js";
import { installRunner } from "./fixtures/install-runner.js";
import { environmentDigest, toolVariables } from "./room/environment.js";
import { explainRoom } from "./room/explain-room.js";

const { sandbox } = await findSandbox();
const iterate = (oracle) => runGate(oracle, candidateOfFolder(oracle), "iteration");

/** An oracle whose state is where a user's is. */
function underDotFolder(repo, name = "one") {
  const state = `${repo.home}/.local/state`;
  onTestFinished(() => removeWithStandIns(state));
  return { ...repo.oracle(), dir: `${state}/${name}`, hidden: [state], env: repo.env };
}

describe.each([true, false])("with state under a dot folder (confine: %s)", (confine) => {
  test("the room has none in its path, is private, is reused and links dependencies", async () => {
    const repo = frozenRepo(
      { "node_modules/a": "" },
      { gate: { iteration: "pwd -P | tr / :" }, workspace: { confine } },
    );
    const oracle = underDotFolder(repo);
    const [first, second] = [await iterate(oracle), await iterate(oracle)];
    const room = first.output.trim().replaceAll(":", "/");
    expect(room).not.toContain("/.");
    expect(second.output).toBe(first.output);
    expect(fs.statSync(`${room}/../../..`).mode & 0o777).toBe(0o700);
    expect(fs.statSync(repo.path("node_modules/a")).nlink).toBe(2);
    removeWithStandIns(oracle.dir);
    expect(fs.existsSync(room)).toBe(false);
  });
});

test("the rooms may be deleted between runs", async () => {
  const repo = frozenRepo(
    { "src/a": "source ", "node_modules/b/c/d": "package " },
    { gate: { iteration: "cat src/a node_modules/b/c/d; git ls-files src" } },
  );
  const oracle = underDotFolder(repo);
  await iterate(oracle);
  fs.rmSync(`${repo.home}/pawl-rooms`, { recursive: true });
  expect((await iterate(oracle)).output).toBe("source package src/a\n");
});

test.skipIf(!sandbox)("confined (needs a sandbox), a gate cannot read another room", async () => {
  const other = frozenRepo({ file: "secret" }, { gate: { iteration: "pwd -P | tr / :" } });
  const room = (await iterate(underDotFolder(other))).output.trim().replaceAll(":", "/");
  const repo = frozenRepo({}, { gate: { iteration: `cat ${room}/file` } });
  const { output } = await iterate(underDotFolder({ ...repo, home: other.home }, "two"));
  expect([fs.readFileSync(`${room}/file`, "utf8"), output]).toEqual([
    "secret",
    expect.not.stringContaining("secret"),
  ]);
});

describe("the terminal's variables", () => {
  const iteration = String.raw`printf '\033[31m%s\033[0m' "$TERM/$NO_COLOR/$FORCE_COLOR"`;

  test("reach a gate as they are, and colour does not reach its result", async () => {
    const repo = frozenRepo({}, { gate: { iteration } });
    const outputUnder = async (more) =>
      (await iterate({ ...repo.oracle(), env: { ...repo.env, ...more } })).output;
    expect(await outputUnder({})).toBe("//");
    expect(await outputUnder({ TERM: "xterm", NO_COLOR: "y", FORCE_COLOR: "0" })).toBe("xterm/y/0");
  });

  test("are the client's to choose, and no part of a receipt's environment", () => {
    const settings = { gate: {} };
    const terminal = { PATH: "/bin", TERM: "xterm", NO_COLOR: "1" };
    expect(environmentDigest({ settings, env: terminal })).toBe(
      environmentDigest({ settings, env: { PATH: "/bin" } }),
    );
    expect(toolVariables(terminal)).toEqual(terminal);
  });
});

// Each suite prints what its test can see, and the project's own reporter leaves a file.
const SEEN = `process.getBuiltinModule("fs").writeFileSync("seen",
  JSON.stringify([process.argv.slice(2), process.execArgv, process.env], null, 1))`;
const LEAVES = `process.getBuiltinModule("fs").writeFileSync("reported", "")`;
const nodeTest = { "tests/a.test.js": `require("node:test").test("sees", () => { ${SEEN} });` };
const nodeReporter = `module.exports = async function* (all) { for await (const _ of all); ${LEAVES} };`;
const jestTest = {
  "tests/a.test.js": `test("sees", () => { ${SEEN.replace("process.getBuiltinModule", "require")} });`,
};
const SUITES = [
  {
    format: "node:test",
    command: "node --test --test-reporter=./own.js",
    files: { ...nodeTest, "own.js": nodeReporter },
  },
  {
    format: "node:test",
    command: "node --test-reporter=./own.js tests/a.test.js",
    files: { ...nodeTest, "own.js": nodeReporter },
  },
  {
    format: "jest",
    runner: "jest",
    command: "node_modules/.bin/jest --runInBand",
    files: {
      ...jestTest,
      "package.json": JSON.stringify({ jest: { transform: {}, reporters: ["./own.js"] } }),
      "own.js": `module.exports = class { onRunComplete() { ${LEAVES} } };`,
    },
  },
  ...["vitest", "vitest-3", "vitest-2"].map((runner) => ({
    format: "vitest",
    runner,
    command: "node_modules/.bin/vitest run",
    files: {
      "vitest.config.mjs": `if (process.argv.length > 3) throw new Error(process.argv.join(" "));
        export default { test: { reporters: [{ onInit() { ${LEAVES} } }] } };`,
      "tests/a.test.js": `import { test } from "vitest"; test("sees", () => { ${SEEN} });`,
    },
  })),
  {
    format: "mocha",
    runner: "mocha",
    command: "node_modules/.bin/mocha tests",
    files: {
      ".mocharc.json": JSON.stringify({ reporter: "./own.js" }),
      "own.js": `module.exports = function () { ${LEAVES} };`,
      "tests/a.js": `it("sees", () => { ${SEEN} });`,
    },
  },
  {
    format: "pytest",
    needs: "python3 -m pytest --version",
    command: "python3 -m pytest -q -p no:cacheprovider",
    files: {
      "pytest.ini": "[pytest]\naddopts = --junitxml=reported\n",
      "tests/test_a.py": `import json, os, sys
def test_sees():
    with open("seen", "w") as out: json.dump([sys.argv[1:], [], dict(os.environ)], out, indent=1)
`,
    },
  },
];

test.for(SUITES)(
  "$format $runner `$command`: a test sees no probe, and the project's reporter runs",
  async ({ format, runner, command, files, needs = "true" }, { skip }) => {
    skip(!works(needs), `\`${needs}\` fails here`);
    skip(sandbox?.name !== "bubblewrap", "only bubblewrap lets a gate keep /tmp for its own");
    const iteration = `${command} >log 2>&1 && test -f reported && cat seen || cat log`;
    const repo = frozenRepo(files, { gate: { iteration } }, runner && installRunner(runner));
    const env = toolVariables({ ...process.env, ...repo.env });
    const result = await iterate({ ...repo.oracle(), env });
    expect(result, result.output).toMatchObject({ formats: [format], tests: { passed: 1 } });

    const placeless = (text) => {
      const [argv, execArgv, { PWD, OLDPWD, ...variables }] = JSON.parse(text);
      const { PYENV_DIR, ...rest } = variables;
      return [argv, execArgv, rest];
    };
    const inCheckout = execSync(iteration, { cwd: repo.root, env, encoding: "utf8" });
    expect(placeless(result.output)).toEqual(placeless(inCheckout));
  },
);

describe("a gate that passes only in the checkout", () => {
  const explain = async (iteration, { files = {}, env = {}, ...options } = {}) => {
    const repo = frozenRepo(
      { "tests/holdout/h": "HELD_OUT_NAME", ...files },
      { gate: { iteration } },
    );
    repo.write({ ".env": "A=1", "../home/notes": "" });
    const oracle = { ...repo.oracle(), env: { ...repo.env, HELD_OUT_NAME: "1", ...env } };
    return { repo, lines: await explainRoom(oracle, await iterate(oracle), options) };
  };

  test.for([
    ["cat .env", /^- Likely the cause: It lacks ignored files: `\.env`/],
    ['test -n "$DB_HOST"', /^- Likely the cause: It lacks variables .*: `DB_HOST`\./],
    ["git log", /^- Likely the cause: .* no commits/],
    ["test -e ~/notes", /^- Likely the cause: Of your home folder .*`workspace\.readable`/],
  ])("`%s` is explained, and leaves no trace", async ([command, cause], { skip }) => {
    skip(!sandbox?.discards, "needs overlays");
    const { repo, lines } = await explain(`touch litter; ${command}`, { env: { DB_HOST: "db" } });
    expect(lines[2]).toMatch(cause);
    expect(lines.join("\n")).not.toMatch(/HELD_OUT_NAME|holdout/);
    expect(repo.read("litter")).toBeUndefined();
  });

  test("is run there for good when a person asks", async () => {
    const { repo, lines } = await explain("touch litter; cat .env", { asked: true });
    expect(lines[0]).toBe(
      "The iteration gate passes in your checkout and fails in the clean room.",
    );
    expect(repo.read("litter")).toBe("");
  });

  test("is not one that fails in both, or whose tests were edited", async () => {
    expect((await explain("false", { asked: true })).lines).toBeUndefined();
    for (const safety of [{}, { protected_paths: [], test_paths: ["tests/"] }]) {
      const repo = frozenRepo({ "tests/a": "false" }, { gate: { iteration: ". tests/a" }, safety });
      repo.write({ "tests/a": "true" });
      const oracle = repo.oracle();
      expect(await explainRoom(oracle, await iterate(oracle), { asked: true })).toBeUndefined();
    }
  });
});
