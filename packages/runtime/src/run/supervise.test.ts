import { requirePlace } from "@pawl/guard";
import { commandAgent } from "@pawl/loop";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { ensureConfigured, pauseAgents, publishRun, superviseRun, withLedger } from "../index.js";

const CONFIG = {
  goal: "Make the file done.",
  gate: { iteration: "test -f done" },
  notify: { command: "cat >>../inbox" },
};

function setUp() {
  const repo = scratchRepo({ a: "", "loop-run-log.md": "## Recent Runs\n" });
  const base = { root: repo.root, env: repo.env, config: CONFIG, sandbox: false };
  return { repo, base, place: requirePlace(repo.root, base) };
}

/** An agent that does the work, and reports what it used. */
function paidAgent(output) {
  const agent = commandAgent("touch done");
  const tokens = { input: 100, output, cacheWrite: 10, cacheRead: 5000 };
  const work = async (tick) => ({ ...(await agent.work(tick)), costUsd: 0.5, tokens });
  return { ...agent, unmetered: false, work };
}

test("two runs at once each have their own work, spend, log line and message", async () => {
  const { repo, base, place } = setUp();
  const outcomes = await Promise.all(
    [1, 2].map((n) => superviseRun({ ...base, branch: `pawl/task-${n}`, agent: paidAgent(n) })),
  );
  expect(outcomes).toMatchObject([
    { reason: "done", branch: "pawl/task-1", costUsd: 0.5, reviewed: false },
    { reason: "done", branch: "pawl/task-2", costUsd: 0.5, reviewed: false },
  ]);
  const spent = await withLedger(await ensureConfigured(place), ({ spend }) => spend.byRun());
  expect(outcomes.map(({ id }) => spent.get(id).costUsd)).toEqual([0.5, 0.5]);
  const logged = repo.read("loop-run-log.md").match(/(?<="tokens_estimate":)\d+/g);
  expect(logged.sort()).toEqual(["111", "112"]);
  expect(
    repo
      .read("../inbox")
      .match(/^Run done.*/gm)
      .sort(),
  ).toEqual(["Run done in `repo`, on `pawl/task-1`", "Run done in `repo`, on `pawl/task-2`"]);
});

test("finished work is pushed, and can be pushed again with no run", async () => {
  const { repo, base } = setUp();
  const origin = `${repo.home}/origin.git`;
  repo.git("init", "-q", "--bare", origin);
  repo.git("remote", "add", "origin", origin);
  repo.git("push", "-q", "origin", "main");
  const config = { ...CONFIG, branch: "pawl/task", remote: { enabled: true, open_pr: false } };
  const outcome = await superviseRun({ ...base, config, agent: commandAgent("touch done") });
  const pushed = () => repo.git("-C", origin, "rev-parse", "pawl/task");
  expect(outcome).toMatchObject({ commit: pushed(), publication: { pushed: true } });

  repo.git("-C", origin, "branch", "-D", "pawl/task");
  await publishRun({ root: repo.root, env: repo.env, config });
  expect(pushed()).toBe(outcome.commit);
});

test("neither a failed validation nor a pause lets the agent start", async () => {
  const { repo, base, place } = setUp();
  const options = { ...base, agent: commandAgent(`touch ${repo.home}/started`) };
  expect(await superviseRun({ ...options, validate: "echo no key; false" })).toMatchObject({
    reason: "validate_failed",
    detail: expect.stringContaining("no key"),
  });
  await pauseAgents(place, "bad merge");
  expect(await superviseRun(options)).toMatchObject({ reason: "paused", iterations: 0 });
  expect(repo.read("../home/started")).toBeUndefined();
});

test.each([
  [{ maxCost: 1 }, "There is no option `maxCost`"],
  [{ root: "/no/such/folder" }, "root must be a folder"],
  [{ config: undefined }, "There is no pawl.toml"],
  [{ adapter: "codex" }, "There is no adapter `codex`"],
])("%j is refused", async (change, problem) => {
  await expect(superviseRun({ ...setUp().base, ...change })).rejects.toThrow(problem);
});
