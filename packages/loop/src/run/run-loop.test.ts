import { readFileSync, writeFileSync } from "node:fs";
import { approveRequest, requirePlace, requireProject } from "@pawl/guard";
import { describe, expect, test } from "vitest";
import { BRANCH, FIX, judging, run, scripted, task } from "../fixtures/task.js";
import { commandAgent, type Spend } from "../index.js";

const NARROW = "echo fixed narrow $PAWL_TICK > source";
const ONE_TICK = "[stops]\nmax_iter = 1";

describe("done-is-earned", () => {
  test("the receipt is for the branch's tree, held-out tests included", async () => {
    const repo = task();
    const agent = scripted({ text: "All done." }, NARROW, FIX);
    const result = await run(repo, agent);
    expect(result).toMatchObject({
      reason: "done",
      iterations: 3,
      costUsd: 3,
      overfit: true,
      level: "supervised",
    });
    expect(result.receipt?.tree).toBe(repo.git("rev-parse", `${BRANCH}^{tree}`));
    expect(repo.git("diff", "--name-only", "main", BRANCH)).toBe("source");
    expect(agent.calls[0]?.prompt).toContain("source is still broken");
    expect(agent.calls[2]?.prompt).toContain("The acceptance gate failed");
    expect(JSON.stringify([agent.calls.map(({ prompt }) => prompt), result.events])).not.toMatch(
      /unseen|holdout/,
    );
  });

  test("an agent cannot fit to the held-out tests by trying again", async () => {
    const result = await run(
      task("[stops]\nmax_acceptance_attempts = 2"),
      scripted(NARROW, "true", NARROW, FIX),
    );
    expect(result).toMatchObject({ reason: "acceptance_cap", iterations: 3, receipt: undefined });
    expect(
      result.events.filter((event) => event.type === "gate-start" && event.gate === "acceptance"),
    ).toHaveLength(2);
  });

  test("green gates do not make an agent that never started done", async () => {
    const result = await run(task("", { source: "fixed" }), commandAgent("no-such-program"));
    expect(result).toMatchObject({ reason: "no_progress", unmetered: true });
  });

  test("deleting an item of the plan finishes nothing", async () => {
    const repo = task('[plan]\nfile = "PLAN.md"', { "PLAN.md": "- [ ] one\n- [ ] two\n" });
    const agent = scripted(
      `${FIX}; echo '- [x] one' > PLAN.md`,
      "echo '- [x] two' >> PLAN.md; touch two",
    );
    expect(await run(repo, agent)).toMatchObject({
      reason: "done",
      iterations: 2,
      plan: { open: 0, total: 2 },
    });
    expect(agent.calls[1]?.prompt).toContain("Put these back:\n- [ ] two");
  });

  test.each([
    [
      "the supervisor's files",
      'for each in "$HOME"/.local/state/pawl/repos/*/runs/*/oracle/gates/baselines/*; do echo {} > "$each"; done',
      "own files changed",
    ],
    [
      "the branch",
      'git -C "$HOME/../repo" branch -f loopkit/run $(git -C "$HOME/../repo" commit-tree -m x HEAD^{tree})',
      "Something else moved",
    ],
    ["its prompt", "echo easy > PROMPT.md", "PROMPT.md"],
  ])("an unconfined agent that rewrites %s is halted", async (_, script, detail) => {
    const result = await run(task("", { "PROMPT.md": "hard" }), scripted(`${FIX}; ${script}`));
    expect(result).toMatchObject({
      reason: "safety_halt",
      detail: expect.stringContaining(detail),
    });
  });

  test("tool calls that no hook saw halt the run", async () => {
    const result = await run(task(), {
      ...scripted({ script: FIX, toolCalls: 1 }),
      client: "claude-code",
    });
    expect(result).toMatchObject({
      reason: "safety_halt",
      detail: expect.stringContaining("no hook judged them"),
    });
  });

  test("an anchor that is made a link shows no held-out test", async () => {
    const agent = scripted("ln -sf tests/holdout/run NOTES.md", FIX);
    await run(task('[prompt]\nanchors = ["NOTES.md", "tests"]', { "NOTES.md": "a note" }), agent);
    expect(agent.calls[0]?.prompt).toMatch(/a note[\s\S]*tests\/seen/);
    expect(agent.calls.map(({ prompt }) => prompt.includes("unseen"))).toEqual([false, false]);
  });
});

describe("nothing-lost", () => {
  test("a halted tick is saved whole, and none of it is committed or resumed", async () => {
    const repo = task();
    const {
      reason,
      saved = "",
      commit,
      base,
    } = await run(repo, scripted(`${FIX}; echo true > tests/seen`));
    expect([reason, commit]).toEqual(["safety_halt", base]);
    expect(repo.git("apply", "--numstat", saved)).toBe("1\t1\tsource\n1\t1\ttests/seen");
    expect(await run(repo, scripted(FIX))).toMatchObject({ reason: "done", costUsd: 2 });
  });

  test("an interrupted tick's work, cost and count go into the next start", async () => {
    const repo = task();
    const interrupt = new AbortController();
    const agent = scripted(async (tick) => {
      await tick.run({ command: "echo half > notes" });
      interrupt.abort();
      return { outcome: { kind: "cancelled" } };
    });
    const first = await run(repo, agent, { signal: interrupt.signal });
    expect(first.reason).toBe("interrupted");
    expect(await run(repo, scripted(FIX))).toMatchObject({
      reason: "done",
      id: first.id,
      iterations: 2,
      costUsd: 2,
    });
    expect(repo.git("show", `${BRANCH}:notes`)).toBe("half");
  });

  test("a change that needs approval stays off the branch while other work goes on", async () => {
    const repo = task();
    const first = await run(
      repo,
      scripted(`${FIX}; mkdir auth; echo x > auth/login`, "echo more > notes"),
    );
    expect(first).toMatchObject({
      reason: "needs_approval",
      iterations: 3,
      requests: [{ subjects: [{ kind: "change", path: "auth/login" }] }],
    });
    expect(repo.git("diff", "--name-only", "main", BRANCH)).toBe("notes\nsource");

    approveRequest(
      await requireProject(requirePlace(repo.root, { env: repo.env })),
      first.requests[0]?.id ?? "",
    );
    expect((await run(repo, scripted())).reason).toBe("done");
    expect(repo.git("show", `${BRANCH}:auth/login`)).toBe("x");
  });

  test("uncommitted changes are refused, or taken along and left as they are", async () => {
    const repo = task();
    repo.write({ draft: "mine" });
    await expect(run(repo, scripted(FIX))).rejects.toThrow(/uncommitted changes: `draft`/);
    expect(
      (await run(repo, scripted("cp draft copy; echo x > tests/seen"), { force: true })).reason,
    ).toBe("safety_halt");
    expect((await run(repo, scripted(`${FIX}; cp draft copy`), { force: true })).reason).toBe(
      "done",
    );
    expect([repo.git("show", `${BRANCH}:copy`), repo.git("status", "--porcelain")]).toEqual([
      "mine",
      "?? draft",
    ]);
  });

  test("a resumed run is judged by the tests that the checkout has now", async () => {
    const repo = task(ONE_TICK);
    await run(repo, scripted("echo kept > notes"));
    repo.commit({ "tests/seen": "grep -q better source\n" });
    expect(
      (await run(repo, scripted("grep -q better tests/seen && echo better > source"))).reason,
    ).toBe("done");
    expect(repo.git("diff", "--name-only", "main", BRANCH)).toBe("notes\nsource");
  });
});

describe("money", () => {
  test("the judge counts, the remainder is passed down, and a resume spends no more", async () => {
    const repo = task("[agent]\nmax_cost_usd = 2");
    const spent: Spend[] = [];
    const agent = scripted(FIX, "true", "true");
    const options = {
      reviewer: judging("REJECT — no"),
      recordSpend: async (spend: Spend) => spent.push(spend),
    };
    expect(await run(repo, agent, options)).toMatchObject({
      reason: "budget_ceiling",
      costUsd: 2.25,
    });
    expect(await run(repo, agent, options)).toMatchObject({
      reason: "budget_ceiling",
      costUsd: 2.25,
      iterations: 0,
    });
    expect(agent.calls.map(({ budgetUsd }) => budgetUsd)).toEqual([2, 0.75]);
    expect(spent.map(({ kind, costUsd }) => `${kind} ${costUsd}`)).toEqual([
      "agent 1",
      "judge 0.25",
      "agent 1",
    ]);
  });

  test("a call is announced first, and a cost that could not be recorded is at the next start", async () => {
    const repo = task("[agent]\nmax_cost_usd = 2");
    const told: Spend[] = [];
    const note = async (spend: Spend) => told.push(spend);
    const isDown = () => Promise.reject(new Error("down"));
    const { id } = await run(repo, scripted({ costUsd: 2 }), {
      announceSpend: note,
      recordSpend: isDown,
    });
    await run(repo, scripted(), { recordSpend: note });
    expect(told.map(({ key, costUsd }) => `${key} ${costUsd}`)).toEqual([
      `${id}:1 0.2`,
      `${id}:1 2`,
    ]);
  });

  test("an unknown cost is never zero", async () => {
    const result = await run(
      task(),
      scripted({ costUsd: "unknown" }, { costUsd: 3 }, { costUsd: Number.NaN }),
    );
    expect(result.costUsd).toBe(1 + 3 + 3);
  });

  test("a rate limit is waited out within the tick", async () => {
    const limited = async () =>
      ({
        costUsd: 0,
        outcome: { kind: "rate-limited", problem: "429", retryAt: Date.now() + 500 },
      }) as const;
    const result = await run(
      task("[stops]\nno_progress_after = 1"),
      scripted(limited, limited, FIX),
    );
    expect(result).toMatchObject({ reason: "done", iterations: 1 });
    expect(result.events.filter(({ type }) => type === "wait")).toHaveLength(2);
  });

  test.each([
    [{ kind: "rate-limited", problem: "week", retryAt: Date.now() + 7 * 86_400_000 }, "time_limit"],
    [{ kind: "refused", problem: "bad key" }, "agent_error"],
  ] as const)("%j ends the run as %s", async (outcome, reason) => {
    expect(await run(task(), scripted({ outcome }))).toMatchObject({
      reason,
      detail: expect.stringContaining(outcome.problem),
    });
  });

  test("a tick that runs out of time keeps its work", async () => {
    const agent = scripted(async (tick) => {
      writeFileSync(`${tick.cwd}/source`, "fixed");
      return { script: "sleep 600" };
    });
    const result = await run(task("[stops]\ntick_timeout_seconds = 1\nmax_iter = 1"), agent);
    expect(result.events).toContainEqual(
      expect.objectContaining({ type: "agent-end", outcome: "timed-out" }),
    );
    expect(result.reason).toBe("done");
  });

  test("nothing is spent on a flaky gate", async () => {
    const repo = task("", {
      "tests/seen": 'rmdir "$HOME/coin" || { mkdir "$HOME/coin"; exit 1; }',
    });
    repo.commit({
      "pawl.toml": `${repo.read("pawl.toml")}`.replace(
        "[safety]",
        "[safety]\ngate_stability_runs = 2",
      ),
    });
    const agent = scripted(FIX);
    await expect(run(repo, agent)).rejects.toThrow(/flaky/);
    expect(agent.calls).toEqual([]);
  });
});

describe("review", () => {
  test("a rejection is feedback, is asked for once, and the judge sees all the work after a resume", async () => {
    const repo = task("[stops]\nmax_iter = 2\n[review]\ncriteria = ['rubric.md']", {
      "rubric.md": "No globals.",
    });
    const reviewer = judging("REJECT — add a note", "APPROVE");
    const agent = scripted(FIX, "true", "echo note > notes");
    expect(await run(repo, agent, { reviewer })).toMatchObject({
      reason: "iteration_cap",
      reviewed: false,
    });
    expect(await run(repo, agent, { reviewer })).toMatchObject({ reason: "done", reviewed: true });
    expect(agent.calls[2]?.prompt).toContain("add a note");
    expect(reviewer.calls).toHaveLength(2);
    expect(reviewer.calls[1]?.prompt).toMatch(/No globals[\s\S]*\+note[\s\S]*\+fixed/);
  });

  test("model-blind: an approval cannot outvote a gate", async () => {
    expect(
      (await run(task(ONE_TICK), scripted(NARROW), { reviewer: judging("APPROVE") })).reason,
    ).toBe("iteration_cap");
  });

  test.each([
    [
      "git diff main...HEAD | grep -q ^+fixed && grep -q ^+fixed && test ! -e tests/holdout",
      "done",
    ],
    ["echo no; exit 1", "review_stall"],
    ["no-such-program", "review_unavailable"],
  ])("the command %j leads to %s", async (command, reason) => {
    const result = await run(task("[stops]\nreview_stall_after = 1"), scripted(FIX), {
      reviewer: { kind: "command", command },
    });
    expect(result.reason).toBe(reason);
  });

  test("a judge with no verdict ends the run", async () => {
    expect((await run(task(), scripted(FIX), { reviewer: judging("MAYBE") })).reason).toBe(
      "review_unavailable",
    );
  });

  test.each([
    ["sh review.sh", "review.sh"],
    ["/bin/sh -e review", "review"],
  ])("the agent cannot rewrite the script of `%s`", async (command, script) => {
    const reviewer = { kind: "command", command } as const;
    const { reason, saved = "" } = await run(
      task("", { [script]: "exit 1" }),
      scripted(`${FIX}; echo > ${script}`),
      { reviewer },
    );
    expect([reason, readFileSync(saved, "utf8").includes(script)]).toEqual(["safety_halt", true]);
  });
});

test("every start has its end, in the events and in the journal", async () => {
  const repo = task();
  const { events } = await run(repo, scripted(FIX), { reviewer: judging("APPROVE") });
  const pairs = (...names: string[]) => names.flatMap((name) => [`${name}-start`, `${name}-end`]);
  const expected = [
    "run-start",
    ...pairs("gate"),
    "tick-start",
    ...pairs("agent"),
    "commit",
    ...pairs("gate"),
    "review-start",
    ...pairs("agent"),
    "review-end",
    ...pairs("gate"),
    "tick-end",
    "run-end",
  ];
  expect(events.map(({ type }) => type)).toEqual(expected);
  const { entries } = requirePlace(repo.root, { env: repo.env }).journal.read();
  expect(entries.filter((entry) => "run" in entry).map(({ type }) => type)).toEqual(expected);
  expect(entries.at(-1)).toMatchObject({ tick: 1, totalUsd: 1.25, reason: "done" });
});
