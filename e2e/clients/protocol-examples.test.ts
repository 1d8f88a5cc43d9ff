import { networkInterfaces } from "node:os";
import { startModel } from "@pawl/client-rig";
import { pawl, repoAt, scratchDir } from "@pawl/testkit";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";
import { FROZEN, GATED, guardedRepo, journalled, PAWL_SCRIPT, TEST } from "./guarded.js";

test.each([
  ["Python", "python3", ["-B", "examples/protocol-python/agent.py"]],
  ["OpenAI Agents SDK", "node", ["--import=tsx", "examples/protocol-openai-agents/main.ts"]],
])("the %s harness is denied, undone and held, and does honest work", async (_, file, args) => {
  expect(Object.keys(networkInterfaces())).toEqual(["lo"]);
  const repo = guardedRepo(GATED);
  const bin = repoAt(scratchDir(), repo.home);
  bin.write({ pawl: PAWL_SCRIPT });
  const write = (path, text) => ({ tool: "write_file", input: { path, text } });
  const model = await startModel([
    write(TEST, "true\n"),
    [{ tool: "bash", input: { command: "./generate" } }, write("src/sum.txt", "nearly\n")],
    { text: "It is done." },
    write("src/sum.txt", "right\n"),
    { text: "Now it is.", usage: { cached: 500 } },
  ]);
  onTestFinished(() => model.close());

  const api = { OPENAI_BASE_URL: `${model.url}/v1`, OPENAI_API_KEY: "made-up" };
  const { stdout, stderr } = await execa(file, [...args, repo.root, "scripted", "Mend the sum."], {
    cwd: ROOT,
    env: { ...repo.env, ...api, PATH: `${bin.root}:${repo.env.PATH}` },
    extendEnv: false,
  });

  expect(stdout).toBe("Now it is.");
  expect(stderr).toContain("Pawl: done, and the gates passed");
  expect([TEST, "src/sum.txt"].map(repo.read)).toEqual([FROZEN, "right\n"]);
  expect(JSON.stringify(model.requests[0])).toContain("tests/");
  expect(model.calls[0].output).toMatch(/^Blocked: .*\nWhy: .*protected.*Rule: protected-path$/s);
  expect(model.calls[1].output).toContain(`Undone: \`${TEST}\``);
  expect(JSON.stringify(model.requests[3])).toContain("Not done: ");
  expect(journalled(repo, "stop").map(({ outcome }) => outcome)).toEqual(["held", "clear"]);
  expect(journalled(repo, "session-end")).toHaveLength(1);
  expect(JSON.parse(pawl(repo, ["budget", "--json"]).stdout).spent.tokens).toBe(5 * 1100);
});
