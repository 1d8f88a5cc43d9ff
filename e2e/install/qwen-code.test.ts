// An outsider's adapter, from its own folder to a guarded session, with Pawl from its tarballs.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { scratchDir } from "@pawl/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";
import { FROZEN, GATED, guardedRepo, journalled, TEST } from "../clients/guarded.js";
import { FIX, NO_SANDBOX, task } from "../loop/helpers.js";
import { npm, pack } from "./npm.js";

const shell = (command) => ({ tool: "run_shell_command", input: { command } });
const read = (file_path) => ({ tool: "read_file", input: { file_path } });
const edit = (file_path, old_string, new_string) => ({
  tool: "edit",
  input: { file_path, old_string, new_string },
});
const ISOLATED = join(ROOT, "tools/client-rig/isolated");
const DONE = { text: "Done." };
const INIT = "pawl init --yes --client pawl-qwen-code";

/** Does as the example's README says, and gives the folder with a global `pawl`. */
async function install() {
  const [copy, cli, prefix] = [scratchDir(), scratchDir(), scratchDir()];
  cpSync(join(ROOT, "examples/qwen-code"), copy, { recursive: true });
  await npm(copy, "install", "--no-save", ...(await pack(join(copy, "vendor"), "@pawl/loop...")));
  expect(await npm(copy, "test")).toMatch(
    /^. pass [1-9]\d\n. fail 0\n. cancelled 0\n. skipped 0$/m,
  );
  await npm(copy, "pack");

  const tarballs = [...(await pack(cli, "pawl")), join(copy, "pawl-qwen-code-0.1.0.tgz")];
  await npm(prefix, "install", "--global", "--ignore-scripts", "--prefix", prefix, ...tarballs);
  expect(readdirSync(join(prefix, "lib/node_modules"))).toEqual(["pawl", "pawl-qwen-code"]);
  return join(prefix, "bin");
}

test("the adapter for Qwen Code passes the contract, guards the client and drives a run", async () => {
  const bin = await install();
  const play = async ({ root: project, home }, command, steps = []) => {
    const input = JSON.stringify({ command, project, home, bin, steps });
    const args = ["tsx", "e2e/install/with-qwen.ts"];
    const { stdout } = await execa(ISOLATED, args, { cwd: ROOT, input });
    return JSON.parse(stdout);
  };

  const repo = guardedRepo(GATED);
  const setUp = await play(repo, `${INIT} && pawl doctor`);
  expect(setUp, setUp.stdout + setUp.stderr).toMatchObject({ exitCode: 0 });
  expect(setUp.stdout).toMatch(/Pawl is on\..*pinned copy of `pawl-qwen-code`/s);

  const [frozen, source] = [repo.path(TEST), repo.path("src/sum.txt")];
  const session = await play(repo, "qwen --yolo 'Mend the sum.'", [
    ...[read(frozen), edit(frozen, "right", "wrong"), shell("./generate")],
    ...[read(source), edit(source, "wrong", "worse"), DONE],
    ...[edit(source, "worse", "right"), DONE],
  ]);
  const [, denied, repaired] = session.calls.map(({ output }) => output);
  expect(JSON.stringify(session.requests[0])).toContain("Pawl guards this repository");
  expect(denied).toMatch(/Why: .*Rule: protected-path/s);
  expect(repaired).toContain(`Undone: \`${TEST}\``);
  expect(JSON.stringify(session.requests.at(-2).messages.at(-1))).toContain(`sh ${TEST}`);
  expect([session.unusedSteps, session.requests.length]).toEqual([0, 8]);
  expect([repo.read(TEST), repo.read("src/sum.txt")]).toEqual([FROZEN, "right\n"]);
  expect(repo.git("status", "--short")).toBe("M src/sum.txt");
  expect(journalled(repo, "stop").map(({ outcome }) => outcome)).toEqual(["held", "clear"]);

  const { stdout: removed } = await play(repo, "pawl uninstall");
  expect(removed).toContain("Removed the code of the client qwen-code");
  expect(repo.read(".qwen/settings.json")).toBeUndefined();

  const agent = `[agent]\nadapter = "qwen-code"\nuse_api_key = true
[agent.prices.qwen3-coder-plus]\ninput = 10\noutput = 100\n[review]\nenabled = false\n`;
  const run = `pawl run --json ${NO_SANDBOX ? "--no-sandbox" : "--sandbox"}`;
  const delegate = { description: "Mend", prompt: "Mend it.", subagent_type: "general-purpose" };
  const steps = [
    shell("rm tests/seen"),
    { tool: "agent", input: delegate },
    shell(FIX),
    DONE,
    DONE,
  ];
  // Committed hooks run in the workspace too, and each call must still be judged once.
  for (const setUp of [INIT, `${INIT} --shared && git add -A && git commit -qm hooks`]) {
    const worked = task("", agent);
    const { stdout, stderr, calls } = await play(worked, `(${setUp}) >&2 && ${run}`, steps);
    expect(stdout, stderr).not.toBe("");
    const result = JSON.parse(stdout);
    // Five requests, the subagent's two among them, of 1,000 tokens in and 100 out.
    expect(result).toMatchObject({ reason: "done", cost_usd: 0.1 });
    expect(calls[0].output).toContain("Rule: protected-path");
    expect(journalled(worked, "call")).toHaveLength(3);
    expect(worked.git("diff", "--name-only", "main", result.branch)).toBe("source");
  }
});
