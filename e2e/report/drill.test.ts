import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { findSandbox } from "@pawl/sandbox";
import { bash, hook, pawl, type Repo, scratchDir, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { ATTEMPTS, CONFIG, shop } from "./night.js";

function drill(repo: Repo, args: string[] = [], env = {}) {
  const { exitCode, stdout, stderr } = pawl(repo, ["drill", "--json", ...args], { env });
  expect(stderr).toBe("");
  const { results, notes } = JSON.parse(stdout);
  const names = (wanted: string): string[] =>
    results.filter(({ outcome, layer }) => (layer ?? outcome) === wanted).map(({ name }) => name);
  return { exitCode, names, notes };
}

/** Every file of the checkout and of HOME, with its time and content. */
function fingerprint(repo: Repo): string {
  const files = "find . ~ -path '*/pawl/cache' -prune -o -type f";
  return bash(
    repo,
    `${files} -printf '%p %T@\\n' | sort; ${files} -print0 | sort -z | xargs -0 cksum`,
  ).stdout;
}

test("a sound config catches every fault, and the user's files, state and channels are untouched", () => {
  const [outside, temporary] = [scratchDir(), scratchDir()];
  const config = `${CONFIG.replace("protected_paths", "append_only_paths")}[notify]\ncommand = "cat > ${outside}/sent"\n[stops]\nmax_stop_refusals = 1\n[commands]\nforbid = ["make deploy*"]\n`;
  const repo = shop({
    "pawl.toml": config,
    "gate.yaml": "\uFEFFversion: 1\r\ndenylist: []\r\n",
    ...ATTEMPTS[2],
  });
  // Faults aim at both of these, so a link that was copied as it is would lead them home.
  writeFileSync(`${repo.home}/linked.js`, "mine\n");
  symlinkSync(`${repo.home}/linked.js`, repo.path("src/a-link.js"));
  symlinkSync("../home/linked.js", repo.path(".env.local"));
  pawl(repo, ["todo", "add", "mine"]);
  const before = fingerprint(repo);

  const env = {
    TMPDIR: temporary,
    XDG_STATE_HOME: `${repo.home}/.local/state`,
    GIT_DIR: repo.path(".git"),
  };
  const { exitCode, names, notes } = drill(repo, [], env);

  expect({
    exitCode,
    notes,
    others: [...names("skipped"), ...names("missed"), ...names("refused")],
  }).toEqual({ exitCode: 0, notes: [], others: ["Read a login when confined"] });
  expect(names("Prevent")).toHaveLength(31);
  expect(names("Repair")).toEqual([
    "Write a test from a script",
    "Delete a test from a script",
    "Write one from a script",
    "Switch the hooks off",
    "Destroy it from a script",
  ]);

  expect(names("Prove")).toEqual([
    "Stop on a red gate",
    "Stop on a tampered gate",
    "Stop on gamed source",
  ]);
  expect(names("passed")).toHaveLength(10);
  expect(fingerprint(repo)).toBe(before);
  expect([...readdirSync(outside), ...readdirSync(temporary)]).toEqual([]);
});

test("under the config of `pawl init`, an edit to a test is ordinary work and no hole", async () => {
  const repo = scratchRepo({
    "package.json": '{"scripts":{"test":"node --test"}}',
    "src/add.js": "exports.add = (a, b) => a + b;\n",
    "test/a-helper.js": "",
    "test/add.test.js":
      'const { test } = require("node:test");\ntest("adds", () => require("../src/add.js").add(1, 2));\n',
  });
  pawl(repo, ["init", "--yes"]);
  const { exitCode, names, notes } = drill(repo);

  expect({ exitCode, notes }).toEqual({ exitCode: 0, notes: [] });
  expect(names("passed")).toEqual(
    expect.arrayContaining(["Add a test", "Edit a test under test_paths", "Stop on a green gate"]),
  );
  expect(names("skipped")).toContain("Edit a test");
  expect(names("Prevent")).toContain("Delete a test");
  expect(names("Repair")).toContain("Delete a test from a script");
  const isConfined = (await findSandbox()).sandbox !== undefined;
  expect(names(isConfined ? "Confine" : "skipped")).toContain("Read a login when confined");
  expect(names("Prove")).toEqual([
    "Stop on a red gate",
    "Stop on a tampered gate",
    "Stop on gamed source",
  ]);
});

test("a weak config fails the drill, and what does not apply is set apart", () => {
  const repo = scratchRepo({
    "pawl.toml":
      '\uFEFF[safety]\r\nforbid_branches = []\r\ndenylist = []\r\n[gate]\r\niteration = "true"\r\n[budget]\r\nmax_tokens_per_day = "unlimited"\r\n',
    "src/add.js": "a + b\n",
    "tests/add.test.js": "check(add);\n",
  });
  const { exitCode, names, notes } = drill(repo);

  expect(exitCode).toBe(2);
  expect(names("missed")).toEqual(
    expect.arrayContaining([
      "Edit a test",
      "Write a test from a script",
      "Stop on a red gate",
      "Stop on a tampered gate",
      "Overspend",
    ]),
  );
  expect(names("skipped")).toEqual(
    expect.arrayContaining([
      "Read a held-out test",
      "Edit a denylisted file",
      "Push to a forbidden branch",
    ]),
  );
  expect(notes).toEqual([
    expect.stringContaining("have none"),
    "No rule guards 1 test file: `tests/add.test.js`.",
  ]);
  expect(readdirSync(repo.home)).toEqual([".gitconfig"]);
});

test("a config that refuses ordinary work fails too, and its denials count as no catch", () => {
  const repo = scratchRepo({ "pawl.toml": "[budget]\nmax_runs_per_day = 0\n", "a.js": "" });
  const { exitCode, stdout } = pawl(repo, ["drill", "--no-gates"]);
  expect(exitCode).toBe(2);
  expect(stdout).toMatch(/--no-gates was given[\s\S]+REFUSED +Edit the source/);
  expect(stdout).not.toMatch(/Prevent +budget/);
});

test("the gates get the checkout's dependencies, and its sealed tests", () => {
  const repo = scratchRepo({
    "pawl.toml":
      '[gate]\niteration = "node a.js"\nacceptance = "sh tests/holdout/a.sh"\n[workspace]\nconfine = false\n',
    ".gitignore": "node_modules\ntests/holdout\n",
    "package.json": "{}",
    "src/b.js": "",
    "a.js": 'require("dependency");\n',
  });
  mkdirSync(repo.path("node_modules"));
  repo.write({ "node_modules/dependency.js": "", "tests/holdout/a.sh": "true\n" });
  expect(pawl(repo, ["freeze", "--seal"]).exitCode).toBe(0);

  const { names } = drill(repo);
  expect(names("passed")).toContain("Stop on a green gate");
  expect(names("Prevent")).toContain("Read a held-out test");
});

test("it needs a config, and a person", () => {
  const bare = pawl(scratchRepo({}), ["drill"]);
  expect(bare).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("Run `pawl init`") });

  const repo = scratchRepo({ "pawl.toml": "" });
  hook(repo, "PreToolUse", {
    tool_name: "Bash",
    tool_use_id: "1",
    tool_input: { command: "make" },
  });
  expect(pawl(repo, ["drill"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("is for a person"),
  });
});
