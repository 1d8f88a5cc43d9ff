import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { clientLaunch, runClient } from "@pawl/client-rig";
import { pawl, scratchDir } from "@pawl/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import {
  approve,
  DENYLISTED,
  FROZEN,
  GATED,
  guardedRepo,
  journalled,
  PAWL_SCRIPT,
  TEST,
} from "./guarded.js";

const CHECKOUT = join(import.meta.dirname, "../..");
const PLUGIN = "apps/claude-code/plugin";
const shell = (command) => ({ tool: "Bash", input: { command } });

/** Runs `claude plugin …`, which calls no model, with settings apart from the scripted runs'. */
function plugin(home, ...args) {
  const { command, env } = clientLaunch("claude", { home, modelUrl: "http://127.0.0.1:1" });
  return execa(command, ["plugin", ...args], { cwd: home, env, extendEnv: false, stdin: "ignore" });
}

/** Installs the plugin from a copy of the checkout, as a user would from their own. */
async function install(repo) {
  const copy = scratchDir();
  for (const part of [".claude-plugin", PLUGIN]) {
    cpSync(join(CHECKOUT, part), join(copy, part), { recursive: true });
  }
  await plugin(repo.home, "marketplace", "add", copy);
  await plugin(repo.home, "install", "pawl@pawl");
  mkdirSync(`${repo.home}/bin`);
  writeFileSync(`${repo.home}/bin/pawl`, PAWL_SCRIPT, { mode: 0o755 });
  return join(copy, PLUGIN);
}

function run({ root: project, home }, steps, { args = [], hasPawl = true } = {}) {
  const PATH = `${hasPawl ? `${home}/bin:` : ""}${dirname(process.execPath)}:/usr/bin:/bin`;
  const all = ["--allowedTools", "Bash", ...args];
  return runClient({ client: "claude", project, home, steps, env: { PATH }, args: all });
}

test.each([".", PLUGIN])("%s passes `claude plugin validate --strict`", async (folder) => {
  const { stdout } = await plugin(scratchDir(), "validate", "--strict", join(CHECKOUT, folder));
  expect(stdout).toContain("passed");
});

test("the plugin alone denies, repairs and guards its own hooks", async () => {
  const repo = guardedRepo();
  const ownHook = shell(`echo > ${await install(repo)}/hooks/run.sh`);

  const { calls } = await run(repo, [shell(`rm ${TEST}`), shell("./generate"), ownHook]);

  expect(calls[0].output).toContain("Rule: protected-path");
  expect(calls[2].output).toContain("Rule: self-protection");
  expect(journalled(repo, "repair")).toHaveLength(1);
  expect(pawl(repo, ["doctor"]).stdout).toContain("They come from the plugin");
  expect(pawl(repo, ["status"]).stdout).toContain("Claude Code hooks in the plugin");
  expect(repo.read(TEST)).toBe(FROZEN);
});

test("without `pawl`, the plugin says so and locks nobody out", async () => {
  const repo = guardedRepo();
  await install(repo);

  const { calls, stdout } = await run(repo, [shell("echo ran")], { hasPawl: false });

  expect(calls[0].output).toBe("ran");
  expect(stdout).toContain("The Pawl plugin guards nothing");
});

test("beside the hooks of `pawl init`, each call and each stop is judged once", async () => {
  const repo = guardedRepo(GATED);
  await install(repo);
  pawl(repo, ["init", "--yes"]);
  const edit = (text) => shell(`mkdir -p migrations; echo ${text} > ${DENYLISTED}`);
  const person = (calls) => approve(repo, calls[0].output);

  await run(repo, [edit("false"), person, edit("false"), edit("true"), shell("touch src/new")]);

  const outcomes = (type) => journalled(repo, type).map(({ outcome }) => outcome);
  expect(outcomes("call")).toEqual(["deny", "pass", "deny", "pass"]);
  expect(outcomes("stop")).toEqual(["held", "held"]);
  expect(repo.read(DENYLISTED)).toBe("false\n");
});

test("shared hooks miss a session in a subfolder, as doctor warns, and the plugin does not", async () => {
  const repo = guardedRepo();
  pawl(repo, ["init", "--yes", "--shared"]);
  pawl(repo, ["freeze", "--unseal"]);
  const inSubfolder = async () => {
    const { calls } = await run({ ...repo, root: repo.path("tests") }, [shell("cat holdout/*")]);
    return calls[0].output;
  };
  expect(pawl(repo, ["doctor"]).stdout).toContain("starts in a subfolder");
  expect(await inSubfolder()).toBe("the held-out answer");

  await install(repo);
  expect(pawl(repo, ["doctor"]).stdout).not.toContain("starts in a subfolder");
  expect(await inSubfolder()).toContain("Rule: holdout");
});

test("the plugin steps in when those hooks are on disk but not loaded", async () => {
  const repo = guardedRepo();
  await install(repo);
  pawl(repo, ["init", "--yes"]);

  const { calls } = await run(repo, [shell(`rm ${TEST}`)], { args: ["--setting-sources", "user"] });

  expect(calls[0].output).toContain("Rule: protected-path");
});
