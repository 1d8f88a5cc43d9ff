import { describe, expect, test } from "vitest";
import { effectOf, pathSet } from "../index.js";
import { factsOf, subjectsOf } from "./facts.fixture.js";
import {
  type Attempt,
  budgetLimits,
  budgetStatus,
  checkBreaker,
  DEFAULT_BREAKER,
  denylistOf,
  type Enforcement,
  enforceBudget,
  enforceConstraints,
  enforcePause,
  gateInfrastructure,
  judgeBudgetRequest,
  limitAttempts,
} from "./index.js";

describe("the denylist", () => {
  const stock = { extra_denylist: [], migration_loop: false };

  test.each([
    ["src/foreign_keys.py", false],
    ["src/on_keyboard.ts", false],
    ["app/.env.local.example", false],
    ["vice_secretary.md", false],
    ["api_key.txt", true],
    ["foreign_key_api_key.txt", true],
    ["snapshot_key.txt", true],
    ["auth/foreign_keys.py", true],
    ["db/migrations/1.sql", true],
  ])("%s: %s", (path, expected) => {
    expect(denylistOf(stock).has(path)).toBe(expected);
  });

  test.each([
    ["tests/auth/login.test.js", {}, false],
    ["src/billing/tax.test.ts", {}, false],
    ["src/billing/tax.ts", {}, true],
    ["tests/auth/.env", {}, true],
    ["tests/secrets/a.json", {}, true],
    // A migration runner loads every file in its folder.
    ["db/migrations/1.test.ts", {}, true],
    ["tests/auth/login.test.js", { denylist: ["**/auth/**"] }, true],
    ["tests/auth/login.test.js", { extra_denylist: ["**/auth/**"] }, true],
  ])("%s among append-only tests, with %j: %s", (path, more, expected) => {
    const append_only_paths = ["tests/", "**/*.test.ts"];
    expect(denylistOf({ ...stock, append_only_paths, ...more }).has(path)).toBe(expected);
  });

  test("a migration loop frees migrations and nothing else in them", () => {
    const list = denylistOf({ extra_denylist: ["db/migrate/"], migration_loop: true });
    const paths = ["db/migrations/1.sql", "db/migrate/1.rb", "db/migrations/.env"];
    expect(paths.filter(list.has)).toEqual(["db/migrations/.env"]);
  });

  test("an exception in gate.yaml narrows the default list, but not pawl.toml's", () => {
    const settings = { ...stock, extra_denylist: ["!auth/README.md"] };
    expect(denylistOf(settings).has("auth/README.md")).toBe(false);
    expect(denylistOf({ ...settings, denylist: ["auth"] }).has("auth/README.md")).toBe(true);
  });
});

describe("budgets", () => {
  const limits = { max_tokens_per_day: 100_000, max_runs_per_day: 2, max_subagents_per_run: 1 };
  const idle = { runsToday: 1, tokensToday: 0, subagentsThisRun: 0 };
  const loops = [
    { name: "Daily Triage", max_tokens_per_day: 100, max_runs_per_day: 9 },
    { name: "CI Sweeper", max_tokens_per_day: 500, max_runs_per_day: 1 },
  ];

  test("picks a loop's caps", () => {
    expect(budgetLimits({ loops, max_runs_per_day: 2 }, "daily-triage")).toEqual({
      max_tokens_per_day: 100,
      max_runs_per_day: 2,
    });
    expect(budgetLimits({ loops })).toEqual({ max_tokens_per_day: 500, max_runs_per_day: 9 });
    expect(() => budgetLimits({ loops }, "triage")).toThrow('It has "Daily Triage", "CI Sweeper"');
  });

  const row = (name, max_tokens_per_day) => ({ name, max_tokens_per_day });
  test.each([
    [{ loops: [] }, 50_000_000],
    [{ loops: [row("A", undefined)], max_runs_per_day: 1 }, 50_000_000],
    [{ loops: [row("A", 5), row("B", undefined)] }, 50_000_000],
    [{ loops: [], max_tokens_per_day: 9e8 }, 9e8],
    [{ loops: [row("A", 9e8)] }, 9e8],
    [{ loops: [], max_tokens_per_day: 0 }, 0],
    [{ loops: [], max_tokens_per_day: "unlimited" }, undefined],
    [{ loops: [row("", "unlimited")] }, undefined],
    [{ loops: [row("A", 5)], max_tokens_per_day: "unlimited" }, 5],
    [{ loops: [row("A", "unlimited")], max_tokens_per_day: 5 }, 5],
  ])("the cap on tokens of %j is %s", (budget, cap) => {
    expect(budgetLimits(budget).max_tokens_per_day).toBe(cap);
  });

  test("limits that name no loop bind every loop", () => {
    const shared = [...loops, { name: "", max_tokens_per_day: 200 }];
    expect(budgetLimits({ loops: shared }, "ci-sweeper")).toEqual({
      max_tokens_per_day: 200,
      max_runs_per_day: 1,
    });
  });

  test.each([
    [{ tokensToday: 79_999, runsToday: 2 }, "normal"],
    [{ tokensToday: 80_000 }, "report-only"],
    [{ tokensToday: 100_000 }, "exhausted"],
    [{ runsToday: 3 }, "exhausted"],
  ])("%j is %s", (usage, level) => {
    expect(budgetStatus(limits, { ...idle, ...usage }).level).toBe(level);
  });

  const calls = {
    read: factsOf([]),
    report: factsOf(["STATE.md"]),
    edit: factsOf(["a.ts"]),
    opaque: { ...factsOf([]), effect: effectOf({ unknowns: ["make"] }) },
    giveUp: factsOf([], [{ type: "pawl", args: ["give-up"] }]),
    giveUpAndEdit: factsOf(["a.ts"], [{ type: "pawl", args: ["give-up"] }]),
  };
  const passing = (policy: ReturnType<typeof enforcePause>) =>
    Object.entries(calls).flatMap(([name, facts]) => (policy(facts).kind === "pass" ? [name] : []));
  const at = (usage: object, startsSubagent = false) =>
    enforceBudget(budgetStatus(limits, { ...idle, ...usage }), {
      reportFiles: pathSet(["STATE.md"]),
      startsSubagent,
    });

  test("each level lets less through", () => {
    expect(passing(at({}))).toEqual(Object.keys(calls));
    expect(passing(at({ tokensToday: 80_000 }))).toEqual(["read", "report", "giveUp"]);
    expect(passing(at({ tokensToday: 100_000 }))).toEqual(["giveUp"]);
    expect(passing(enforcePause("an incident"))).toEqual(["giveUp"]);
  });

  test("counts sub-agents", () => {
    expect(at({}, true)(calls.read).kind).toBe("pass");
    expect(at({ subagentsThisRun: 1 }, true)(calls.read).kind).toBe("deny");
  });

  test.each([
    [{}, 90_000, true],
    [{}, 89_999, false],
    [{ tokens: 20_001 }, 90_000, false],
    [{ requestsToday: 1 }, 90_000, false],
    [{ urgentWorkLeft: false }, 90_000, false],
    [{ paused: true }, 90_000, false],
  ])("a request with %j at %i tokens: %s", (change, tokensToday, allowed) => {
    const request = {
      tokens: 20_000,
      requestsToday: 0,
      urgentWorkLeft: true,
      paused: false,
      ...change,
    };
    expect(judgeBudgetRequest(request, limits, { ...idle, tokensToday }).allowed).toBe(allowed);
  });
});

describe("the breaker", () => {
  const ACTIONS = [
    "pin the version",
    "rewrite the parser",
    "add a retry",
    "mock time",
    "revert it",
  ];
  const failing = (...errors: string[]): Attempt[] =>
    errors.map((error, at) => ({ action: ACTIONS[at] ?? "", outcome: "failure", error }));
  const traceback = (last: string) => `Traceback (most recent call last):\n  File "a.py"\n${last}`;
  const noop: Attempt = { action: "look again", outcome: "noop" };
  const success: Attempt = { action: "fix", outcome: "success", tokensUsed: 60 };

  test.each<[string, Attempt[], string]>([
    [
      "one error in three places",
      failing("E at /a/x.js:1:2", "E at /b/x.js:30", "E at /c/x.js:7"),
      "stagnation",
    ],
    [
      "three Python errors",
      failing(...["KeyError: a", "OSError: disk", "ValueError: bad"].map(traceback)),
      "ok",
    ],
    [
      "one Python error",
      failing(...["KeyError: 1", "KeyError: 2", "KeyError: 3"].map(traceback)),
      "stagnation",
    ],
    ["five different failures", failing("a", "b", "c", "d", "e"), "no-progress"],
    ["failures, then a success", [...failing("a", "a", "a"), success], "ok"],
    ["four idle attempts", [noop, noop, noop, noop], "frustration"],
    [
      "an idle attempt between failures",
      [...failing("a", "a"), noop, ...failing("a")],
      "stagnation",
    ],
    ["a pruned ledger", [{ action: "x", outcome: "failure", repeated: 3 }], "stagnation"],
    ["ten attempts", Array(10).fill(success), "max-iterations"],
  ])("%s", (_, attempts, trigger) => {
    expect(checkBreaker(attempts)).toMatchObject({ trigger, escalate: trigger !== "ok" });
  });

  test("counts tokens", () => {
    const decision = checkBreaker([success, success], { ...DEFAULT_BREAKER, tokenBudget: 120 });
    expect(decision).toMatchObject({ trigger: "token-budget", tokensUsed: 120, iterations: 2 });
  });
});

describe("constraints", () => {
  const push = { type: "push", branch: { kind: "current" } } as const;
  const judge = (enforcement: Enforcement, facts = factsOf([], [push]), approvable = false) =>
    enforceConstraints([
      { line: 7, text: "", status: "enforced", enforcements: [enforcement], approvable },
    ])(facts);

  test("a rule that provides for approval escalates, and one that does not denies", () => {
    const rule = { kind: "paths", patterns: ["docs"] } as const;
    expect(judge(rule, factsOf(["docs/a.md"]), true).kind).toBe("escalate");
    expect(judge(rule, factsOf(["docs/a.md"]))).toMatchObject({ kind: "deny", rule: "constraint" });
    expect(judge(rule, factsOf(["a.md"])).kind).toBe("pass");
  });

  test("holds pushes and merges to what the rule names", () => {
    expect(subjectsOf(judge({ kind: "push" }))).toEqual(["push to topic"]);
    expect(judge({ kind: "push", branches: ["main"] }).kind).toBe("pass");
    expect(judge({ kind: "force-push" }).kind).toBe("pass");
    const catchUp = factsOf([], [{ type: "merge", branch: { kind: "current" } }]);
    expect(judge({ kind: "merge" }, catchUp).kind).toBe("pass");
    const land = factsOf([], [{ type: "merge-pull-request", number: "4" }]);
    expect(subjectsOf(judge({ kind: "auto-merge" }, land))).toEqual(["merge pull request 4"]);
  });
});

test("a third failed attempt stops changes, not reads", () => {
  const after = (failures: number) => limitAttempts(3, { item: "ENG-1", failures });
  expect(after(2)(factsOf(["a.ts"])).kind).toBe("pass");
  expect(subjectsOf(after(3)(factsOf(["a.ts"])))).toEqual(["attempt 4 at ENG-1"]);
  expect(after(3)(factsOf([])).kind).toBe("pass");
});

test("a change to live infrastructure waits for a person", () => {
  const apply = factsOf([], [{ type: "infrastructure", tool: "terraform", action: "apply" }]);
  expect(subjectsOf(gateInfrastructure(pathSet([]))(apply))).toEqual(["terraform apply"]);
});
