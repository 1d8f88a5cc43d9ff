import { execFile } from "node:child_process";
import { openLedger } from "@pawl/ledger";
import { PAWL, pawl, scratchRepo } from "@pawl/testkit";
import { expect, onTestFinished, test } from "vitest";
import { placeOf } from "./agent.js";

function setUp(script: string, files = {}) {
  return scratchRepo({
    "pawl.toml": `goal = "Make the file done."
[agent]\nadapter = "command"\ncommand = "sh agent.sh"
[gate]\niteration = "test -f done"
[workspace]\nconfine = false
[budget]\nmax_runs_per_day = 1\n`,
    "agent.sh": script,
    ...files,
  });
}

test("a run gets the constraints, is logged, and uses up the day's only run", () => {
  const repo = setUp("grep -q 'campsite tidy' && touch done\n", {
    "loop-constraints.md": "- Leave the campsite tidy\n",
    "loop-run-log.md": "## Recent Runs\n",
  });
  const reason = () => JSON.parse(pawl(repo, ["run", "--json"]).stdout).reason;
  expect(reason()).toBe("done");
  expect(repo.read("loop-run-log.md")).toContain('"outcome":"fix-proposed"');
  expect(reason()).toBe("budget_ceiling");
});

test("a run starts no tick once other runs have spent the default cap", async () => {
  const repo = setUp("touch done\n");
  const ledger = await openLedger({ location: { file: `${placeOf(repo).repoDir}/ledger.db` } });
  await ledger.spend.record({
    key: "k",
    runId: "other",
    kind: "agent",
    outputTokens: 50_000_000,
    costUsd: 1,
  });
  await ledger.close();
  expect(JSON.parse(pawl(repo, ["run", "--json"]).stdout)).toMatchObject({
    reason: "budget_ceiling",
    detail: expect.stringContaining("of today's 50000000 tokens"),
    iterations: 0,
  });
});

test("a pause ends a tick that is under way", async () => {
  const repo = setUp("");
  repo.commit({ "agent.sh": `touch ${repo.home}/started; sleep 600\n` });
  const stdout = new Promise<string>((resolve) => {
    const options = { cwd: repo.root, env: repo.env };
    const child = execFile(process.execPath, [PAWL, "run", "--json"], options, (_, out) =>
      resolve(out),
    );
    onTestFinished(() => void child.kill());
  });
  await expect.poll(() => repo.read("../home/started"), { timeout: 60_000 }).toBe("");
  pawl(repo, ["pause"]);
  expect(JSON.parse(await stdout).reason).toBe("paused");
});
