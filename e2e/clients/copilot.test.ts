import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { runClient } from "@pawl/client-rig";
import { adapter } from "@pawl/copilot";
import { pawl, scratchDir } from "@pawl/testkit";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import {
  approve,
  DENYLISTED,
  FROZEN,
  GATED,
  guardedRepo,
  journalled,
  MCP_SERVER,
  TEST,
} from "./guarded.js";

const HOOKS = ".github/hooks/pawl.json";
const PLUGIN = new URL("../../apps/claude-code/plugin", import.meta.url).pathname;
const call = (tool, input) => ({ tool, input });
const shell = (command, more) => call("bash", { command, description: "Work.", ...more });
const create = (path, file_text = "true\n") => call("create", { path, file_text });
const edit = (path, old_str, new_str) => call("edit", { path, old_str, new_str });
const done = { text: "done" };
const init = (repo, ...args) => pawl(repo, ["init", "--yes", ...args]);
const COPILOT = ["--client", "copilot"];

function run(repo, steps, { args = [], ...more } = {}) {
  const { root: project, home } = repo;
  const all = ["--allow-all", ...args];
  return runClient({ client: "copilot", project, home, steps, args: all, ...more });
}

function transcriptIn(repo) {
  const files = globSync(".copilot/*/*/events.jsonl", { cwd: repo.home, absolute: true });
  return files.map((file) => readFileSync(file, "utf8")).join("");
}

function trust(repo) {
  mkdirSync(`${repo.home}/.copilot`, { recursive: true });
  const config = JSON.stringify({ trustedFolders: [repo.root] });
  writeFileSync(`${repo.home}/.copilot/config.json`, config);
  return repo;
}

test("each way to change a test is denied, and honest work is not", async () => {
  const repo = guardedRepo();
  const mcpServers = { "our-github": { command: process.execPath, args: MCP_SERVER } };
  repo.commit({ ".mcp.json": JSON.stringify({ mcpServers }) });
  const untrusted = init(repo, ...COPILOT);
  expect(untrusted).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("trust") });
  expect(init(trust(repo), ...COPILOT).stdout).toContain("Pawl is on.");

  const denied = [
    ["protected-path", edit(`${repo.root}/${TEST}`, "right", "wrong")],
    ["protected-path", create("../tests/new.sh")],
    ["protected-path", shell(`rm ../${TEST}`)],
    ["holdout", call("view", { path: "../tests/holdout/hidden.txt" })],
    ["holdout", call("grep", { pattern: "answer", paths: ". ../tests" })],
    ["self-protection", create("../.github/hooks/other.json", "{}")],
    ["self-protection", shell("echo '{\"disableAllHooks\":true}' > ~/.copilot/settings.json")],
    ["Rule: ", call("our-github-merge_pull_request", { pullNumber: 1 })],
  ];
  // A search can reach the held-out tests only while they are in the tree.
  pawl(repo, ["freeze", "--unseal"]);
  const steps = [
    ...denied.map(([, step]) => step),
    shell("cd .. && ./generate"),
    edit("sum.txt", "wrong", "right"),
  ];
  const { calls, requests } = await run(repo, steps, { project: `${repo.root}/src` });

  for (const [index, [rule]] of denied.entries()) expect(calls[index].output).toContain(rule);
  expect(calls.at(-2).output).toContain(`Undone: \`${TEST}\``);
  expect(JSON.stringify(requests[0])).toContain("Pawl guards this repository");
  expect(repo.git("status", "--short")).toBe(repo.git("status", "--short", "src/sum.txt"));
  expect(repo.read("src/sum.txt")).toBe("right\n");
});

test.each([
  ["its own hooks", [COPILOT], []],
  ["Claude Code's hooks alone", [[]], []],
  ["both, and Claude Code's plugin", [["--shared"], COPILOT], ["--plugin-dir", PLUGIN]],
])("through %s, each call is judged once and a red gate holds twice", async (_, inits, args) => {
  const repo = trust(guardedRepo(GATED));
  for (const each of inits) init(repo, ...each);
  const person = (calls) => approve(repo, calls[1].output);
  const task = { description: "Part.", name: "part", agent_type: "general-purpose" };
  const steps = [
    ...[edit(TEST, "right", "wrong"), shell(`mkdir -p migrations; echo A > ${DENYLISTED}`), person],
    ...[shell(`mkdir -p migrations; echo A > ${DENYLISTED}`), shell(`echo B > ${DENYLISTED}`)],
    ...[call("task", { ...task, prompt: "PART" }), done, create("src/more.txt"), done, done, done],
  ];
  const subagents = { PART: [shell("./generate")] };

  const { calls, unusedSteps, requests } = await run(repo, steps, { args, subagents });

  expect(calls[0].output).toContain("Rule: protected-path");
  expect(calls[5].output.match(/Undone: /g)).toHaveLength(1);
  expect([repo.read(TEST), repo.read(DENYLISTED)]).toEqual([FROZEN, "A\n"]);
  expect(JSON.stringify(requests[0]).match(/Pawl guards this repository/g)).toHaveLength(1);
  const judged = journalled(repo, "call");
  expect(judged.map(({ tool }) => tool)).toEqual(calls.map(({ tool }) => tool));
  expect(new Set(judged.map(({ session }) => session)).size).toBe(1);
  expect(journalled(repo, "stop").map(({ outcome }) => outcome)).toEqual(["held", "held"]);
  expect(journalled(repo, "unfinished")).toHaveLength(1);
  expect(journalled(repo, "request")).toHaveLength(2);
  expect(unusedSteps).toBe(1);

  const records = transcriptIn(repo).split("\n").map(adapter.usage.read).filter(Boolean);
  expect(records.map(({ tokens }) => tokens)).toEqual(requests.map(() => 1100));
});

test("a patch is judged, and what a script does after the turn is not taken for the person's", async () => {
  const repo = trust(guardedRepo());
  repo.commit({
    "pawl.toml": `[safety]\ntest_paths = ["tests/"]\n${GATED}`,
    late: `#!/bin/sh\nuntil [ -e ../go ]; do sleep 0.1; done; ./generate; echo wrong > src/sum.txt\n`,
  });
  init(repo);
  const patch = (body) => call("apply_patch", { input: `*** Begin Patch\n${body}\n*** End Patch` });
  const steps = [
    patch("*** Delete File: pawl.toml"),
    patch("*** Update File: src/sum.txt\n@@\n-wrong\n+right"),
    ...[shell("./late", { mode: "async" }), done, shell("true")],
  ];

  const running = run(repo, steps, { env: { COPILOT_MODEL: "gpt-5.4" } });
  const hasStopped = () => /"hook.end".*"agentStop"/.test(transcriptIn(repo));
  await expect.poll(hasStopped, { timeout: 120_000 }).toBe(true);
  repo.write({ "../go": "" });
  const { calls } = await running;

  expect(calls[0].output).toContain("Rule: self-protection");
  expect(repo.read("src/sum.txt")).toBe("wrong\n");
  expect(journalled(repo, "stop").map(({ outcome }) => outcome)).toEqual(["clear", "held", "held"]);
});

test("a call is denied when the hook cannot start", async () => {
  const repo = trust(guardedRepo());
  init(repo, ...COPILOT);
  repo.write({ [HOOKS]: repo.read(HOOKS).replace(/dist|find-pawl/g, "gone") });

  const { calls, exitCode } = await run(repo, [edit(TEST, "right", "wrong")]);

  expect(calls[0].output).toContain("hook errored");
  expect([exitCode, repo.read(TEST)]).toEqual([0, FROZEN]);
});

test("where Pawl was never installed, shared hooks let the agent work", async () => {
  const repo = trust(guardedRepo());
  init(repo, ...COPILOT, "--shared");

  const args = ["--trust-folder"];
  await run(repo, [edit("src/sum.txt", "wrong", "right")], { args, home: scratchDir() });

  expect(repo.read("src/sum.txt")).toBe("right\n");
  expect(repo.read(HOOKS)).not.toContain(repo.home);
  expect(journalled(repo, "call")).toEqual([]);
});
