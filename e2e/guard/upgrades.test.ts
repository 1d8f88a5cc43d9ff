import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bash, claudePayload, PAWL, pawl, repoAt, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";

const LOCAL = ".claude/settings.local.json";
const CALL = { tool_name: "Bash", tool_input: { command: "rm tests/a.js" }, tool_use_id: "1" };
const JUDGED = { exitCode: 2, stderr: expect.stringContaining("Rule: protected-path") };
const ONE_SENTENCE = expect.stringMatching(/^Pawl [^\n]*pawl init`?\.\n$/);
const RUNS_PAWL = `#!/bin/sh\nexec node '${PAWL}' "$@"\n`;

/** A repository that was set up by a copy of Pawl in `folder`, with a PATH that holds only git. */
function installed(args = [], folder = "../old pawl's") {
  const repo = scratchRepo({ "tests/a.js": "", ".gitignore": "node_modules\n" });
  const copy = repo.path(folder);
  cpSync(dirname(PAWL), copy, { recursive: true });
  const init = [join(copy, "pawl.cjs"), "init", "--yes", ...args];
  expect(spawnSync(process.execPath, init, { cwd: repo.root, env: repo.env }).status).toBe(0);
  const bin = join(repo.home, "bin");
  mkdirSync(bin);
  symlinkSync(bash(repo, "command -v git").stdout.trim(), join(bin, "git"));
  const add = (name, target) => symlinkSync(target, join(bin, name));
  return { repo, bin, add, removePawl: () => rmSync(copy, { recursive: true }) };
}

/** Runs the installed hook for an event. `node` stands for the Node that the command names. */
function fire(repo, event, PATH, { file = LOCAL, node = process.execPath, env = {} } = {}) {
  const { command } = JSON.parse(repo.read(file)).hooks[event][0].hooks[0];
  const input = JSON.stringify(claudePayload(repo, event, event === "PreToolUse" ? CALL : {}));
  const args = ["-c", command.replace(process.execPath, node)];
  const all = { ...repo.env, PATH, CLAUDE_PROJECT_DIR: repo.root, ...env };
  const ran = spawnSync("/bin/sh", args, { cwd: repo.root, env: all, input, encoding: "utf8" });
  return { exitCode: ran.status, stdout: ran.stdout, stderr: ran.stderr };
}

function expectSaysHowToMend(repo, PATH, options) {
  expect(fire(repo, "PreToolUse", PATH, options)).toEqual({
    exitCode: 2,
    stdout: "",
    stderr: ONE_SENTENCE,
  });
  for (const event of ["UserPromptSubmit", "Stop", "ConfigChange"]) {
    const { exitCode, stdout } = fire(repo, event, PATH, options);
    expect([exitCode, `${JSON.parse(stdout).systemMessage}\n`]).toEqual([0, ONE_SENTENCE]);
  }
}

test("with Node and Pawl gone, the hook says how to mend it, and takes new ones from the PATH", () => {
  const { repo, bin, add, removePawl } = installed();
  removePawl();
  const gone = { node: "/gone/node" };
  expectSaysHowToMend(repo, bin, gone);

  repo.write({ "../home/old/node": "#!/bin/sh\nexit 1\n", "../home/old/pawl": "#!/bin/sh\n" });
  add("node", process.execPath);
  add("pawl", PAWL);
  expect(fire(repo, "PreToolUse", `${repo.home}/old:${bin}`, gone)).toMatchObject(JUDGED);
  expect(pawl(repo, ["doctor"]).stdout).toContain("old pawl's/pawl.cjs`, which is gone");

  pawl(repo, ["init", "--yes"]);
  expect(pawl(repo, ["doctor"]).stdout).not.toContain("Installation");
});

test("nothing in the repository stands in for them, but a package manager's shim does", () => {
  const { repo, bin, add, removePawl } = installed();
  removePawl();
  const planted = `#!/bin/sh\necho ran >'${repo.path("ran")}'\nexit 2\n`;
  for (const name of ["pawl", "node", "cat", "readlink"])
    repo.write({ [`node_modules/.bin/${name}`]: planted, [name]: planted });
  add("pawl", repo.path("pawl"));
  const PATH = `.::node_modules/.bin:${repo.path("node_modules/.bin")}:${bin}:${repo.home}/shims`;
  expectSaysHowToMend(repo, PATH, { node: "/gone/node" });

  repo.write({ "../home/shims/pawl": RUNS_PAWL });
  expect(fire(repo, "PreToolUse", PATH)).toMatchObject(JUDGED);
  expect(repo.read("ran")).toBeUndefined();
});

test("`pawl init` in one repository mends the hooks, git hooks and schedule of another", () => {
  const { repo, bin, add, removePawl } = installed(["--git-hooks"]);
  add("cat", "/bin/cat");
  symlinkSync(join(dirname(PAWL), "../node_modules"), repo.path("../node_modules"));
  const { stdout } = bash(repo, `node "../old pawl's/pawl.cjs" tick --install cron`);
  const tick = `PATH=${bin}; ${stdout.split("* * * * ")[1]}`;
  const commit = () => bash(repo, `PATH=${bin} git commit -q --allow-empty -m next`);
  repo.git("switch", "-qc", "work");
  removePawl();
  expect(commit()).toMatchObject({ exitCode: 1, stderr: ONE_SENTENCE });
  expect(bash(repo, tick)).toMatchObject({ exitCode: 1, stderr: ONE_SENTENCE });

  repo.git("init", "-q", "../other");
  cpSync(dirname(PAWL), repo.path("../new"), { recursive: true });
  bash(repo, "node ../new/pawl.cjs init --yes ../other");
  expect(fire(repo, "PreToolUse", bin)).toMatchObject(JUDGED);
  expect(commit().exitCode).toBe(0);
  expect(bash(repo, tick).exitCode).toBe(0);

  pawl(repo, ["init", "--yes"]);
  expect(repo.read(".git/hooks/pre-commit")).toContain(PAWL);
});

test("a Pawl that was installed in the repository is found after a rename", () => {
  const { repo, bin } = installed([], "node_modules/pawl/dist");
  const moved = repoAt(`${repo.root}-renamed`, repo.home);
  renameSync(repo.root, moved.root);
  expect(fire(moved, "PreToolUse", bin)).toMatchObject(JUDGED);
});

test("with Pawl's state gone too, a call is refused and the agent may stop", () => {
  const { repo, bin, removePawl } = installed();
  removePawl();
  rmSync(join(repo.home, ".local"), { recursive: true });
  expect(fire(repo, "PreToolUse", bin)).toMatchObject({ exitCode: 2, stderr: ONE_SENTENCE });
  expect(fire(repo, "Stop", bin)).toMatchObject({ exitCode: 1, stderr: ONE_SENTENCE });
});

test("shared hooks go quiet only for someone who never had Pawl", () => {
  const { repo, bin, removePawl } = installed(["--shared"]);
  const file = ".claude/settings.json";
  removePawl();
  expectSaysHowToMend(repo, bin, { file });
  const elsewhere = { CLAUDE_PLUGIN_ROOT: "/plugin", CLAUDE_PROJECT_DIR: repo.home };
  expect(fire(repo, "PreToolUse", bin, { file, env: elsewhere }).exitCode).toBe(0);

  rmSync(join(repo.home, ".local/state/pawl/bin"), { recursive: true });
  expect(fire(repo, "PreToolUse", bin, { file })).toMatchObject({ exitCode: 2 });
  const env = { HOME: join(repo.home, "teammate") };
  expect(fire(repo, "PreToolUse", bin, { file, env })).toMatchObject({ exitCode: 0, stderr: "" });
});

test("a Pawl that is half replaced, or a Node that is too old, does not trap the agent", () => {
  const { repo, bin } = installed();
  writeFileSync(join(repo.home, "old.cjs"), "delete process.getBuiltinModule");
  expectSaysHowToMend(repo, bin, { env: { NODE_OPTIONS: `--require ${repo.home}/old.cjs` } });

  rmSync(repo.path("../old pawl's/hook"), { recursive: true });
  expectSaysHowToMend(repo, bin);
});
