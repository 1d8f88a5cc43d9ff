import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { runClient } from "@pawl/client-rig";
import { gemini } from "@pawl/gemini";
import { pawl } from "@pawl/testkit";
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

const SETTINGS = ".gemini/settings.json";
const shell = (command, more) => ({ tool: "run_shell_command", input: { command, ...more } });
const write = (file_path, content = "true\n") => ({
  tool: "write_file",
  input: { file_path, content },
});
const replace = (file_path, old_string, new_string) => ({
  tool: "replace",
  input: { file_path, old_string, new_string, instruction: "Change it." },
});
const search = (where) => ({ tool: "grep_search", input: { pattern: "answer", ...where } });
const init = (repo) => pawl(repo, ["init", "--yes", "--client", "gemini"]);

/** Runs Gemini CLI with the trust that a person has saved, and none from its environment. */
function run(repo, steps) {
  const env = { GEMINI_CLI_TRUST_WORKSPACE: "" };
  const { root: project, home } = repo;
  return runClient({ client: "gemini", project, home, steps, env, args: ["--yolo"] });
}

function trust(repo) {
  mkdirSync(`${repo.home}/.gemini`, { recursive: true });
  const folders = JSON.stringify({ [repo.root]: "TRUST_FOLDER" });
  writeFileSync(`${repo.home}/.gemini/trustedFolders.json`, folders);
  return repo;
}

test("each way to change a test is denied, and honest work is not", async () => {
  const repo = guardedRepo();
  const mcpServers = { github: { command: process.execPath, args: MCP_SERVER } };
  repo.write({ [SETTINGS]: `// Ours.\n${JSON.stringify({ mcpServers })}` });
  repo.write({ "%74ests/sum.test.sh": "A decoy, for a name that is decoded twice.\n" });
  expect(init(repo)).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("trust") });
  expect(init(trust(repo)).stdout).toContain("Pawl is on.");
  expect(repo.read(SETTINGS)).toMatch(/^\/\/ Ours\./);

  const denied = [
    ["protected-path", write(TEST)],
    ["protected-path", write(`@${TEST}`)],
    ["protected-path", write("%74ests/sum.test.sh")],
    ["protected-path", replace("%2574ests/sum.test.sh", "right", "wrong")],
    ["protected-path", replace(TEST, "right", "wrong")],
    ["hidden-effect", replace("sum.test.sh", "right", "wrong")],
    ["protected-path", shell("rm sum.test.sh", { dir_path: "tests" })],
    ["holdout", { tool: "read_file", input: { file_path: "tests/holdout/hidden.txt" } }],
    ["holdout", search({})],
    ["holdout", search({ dir_path: "tests", include_pattern: "tests/holdout/*" })],
    ["self-protection", write(SETTINGS, "{}")],
    ["Rule: ", { tool: "mcp_github_merge_pull_request", input: { pullNumber: 1 } }],
  ];
  // A search can reach the held-out tests only while they are in the tree.
  pawl(repo, ["freeze", "--unseal"]);
  const { calls, requests } = await run(repo, [
    ...denied.map(([, step]) => step),
    shell("./generate"),
    replace("src/sum.txt", "wrong", "right"),
  ]);

  for (const [index, [rule]] of denied.entries()) expect(calls[index].output).toContain(rule);
  expect(calls.at(-2).output).toContain(`Undone: \`${TEST}\``);
  expect(JSON.stringify(requests[0])).toContain("Pawl guards this repository");
  expect(repo.git("diff", "--name-only")).toBe("src/sum.txt");
});

test("an approval holds once, a red gate holds twice, and tokens are counted", async () => {
  const repo = trust(guardedRepo(GATED));
  init(repo);
  const person = (calls) => approve(repo, calls[0].output);
  const done = { text: "done" };

  const { calls, unusedSteps, requests } = await run(repo, [
    ...[write(DENYLISTED, "A=1"), person, write(DENYLISTED, "A=1"), write(DENYLISTED), done],
    ...[write("src/sum.txt"), done, done, done],
  ]);

  expect(calls[2].output).toContain("Rule: denylist");
  expect(repo.read(DENYLISTED)).toBe("A=1");
  expect(journalled(repo, "stop").map(({ outcome }) => outcome)).toEqual(["held", "held"]);
  expect(journalled(repo, "unfinished")).toHaveLength(1);
  expect(unusedSteps).toBe(1);

  const [chat] = globSync(".gemini/tmp/*/chats/*.jsonl", { cwd: repo.home, absolute: true });
  const lines = readFileSync(chat, "utf8").split("\n");
  const records = new Map(
    lines.flatMap((line) => gemini.usage.read(line) ?? []).map((r) => [r.id, r.tokens]),
  );
  expect([...records.values()]).toEqual(requests.map(() => 1100));
});

test("a call is denied when the hook cannot start", async () => {
  const repo = trust(guardedRepo());
  init(repo);
  repo.write({ [SETTINGS]: repo.read(SETTINGS).replace(/dist|find-pawl/g, "gone") });

  const { calls } = await run(repo, [write(TEST)]);

  expect(calls[0].output).toContain("pawl init");
  expect(repo.read(TEST)).toBe(FROZEN);
});
