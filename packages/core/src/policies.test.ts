import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as core from "./index.js";

const { pathSet } = core;
const policies = [
  core.protectPaths(pathSet(["tests/"]), {
    paths: pathSet(["**/*.test.ts"]),
    isFrozen: (path) => path.includes("old"),
  }),
  core.holdOut(pathSet(["tests/holdout/"])),
  core.denyList(pathSet(core.DEFAULT_DENYLIST)),
  core.protectSelf({ files: pathSet(["pawl.toml", "/state"]), hidden: pathSet(["/state"]) }),
  core.protectGitConfig(),
  core.protectSnapshots(() => true),
  core.forbidBranches(["main", "release/*"]),
  core.refuseForcePush(),
  core.refusePullRequestMerge(),
  core.refuseSkippedHooks(),
];

function facts({ touches = [], operations = [], attended = false, on = "topic", ...git }) {
  const state = {
    head: { kind: "branch", name: on },
    upstreams: {
      main: { remote: "origin", branch: "main" },
      topic: { remote: "origin", branch: "main" },
    },
    pushDefault: "simple",
    pushRefspecs: [],
    ...git,
  };
  return { effect: core.effectOf({ operations }), touches, attended, git: () => state };
}

function outcome(given) {
  const verdict = core.judge(policies, facts(given));
  return verdict.kind === "pass" ? "pass" : `${verdict.kind} ${verdict.rule}`;
}

test.each([
  ["write", "tests/a.js", "deny protected-path", "escalate protected-path"],
  ["delete", "src/old.test.ts", "deny protected-path", "escalate protected-path"],
  ["read", "tests/a.js", "pass", "pass"],
  ["write", "tests/new.test.ts", "pass", "pass"],
  ["write", "tests/holdout/new.test.ts", "deny holdout", "deny holdout"],
  ["list", "tests/holdout/", "deny holdout", "deny holdout"],
  ["write", ".env", "escalate denylist", "escalate denylist"],
  ["read", "src/auth/login.ts", "pass", "pass"],
  ["write", "pawl.toml", "deny self-protection", "deny self-protection"],
  ["read", "pawl.toml", "pass", "pass"],
  ["read", "/state/objects/1", "deny self-protection", "deny self-protection"],
])("%s %s: %s, or attended %s", (access, path, unattended, attended) => {
  expect(outcome({ touches: [{ access, path }] })).toBe(unattended);
  expect(outcome({ touches: [{ access, path }], attended: true })).toBe(attended);
});

test("a held-out file that the agent did not name is not named to it", () => {
  const touches = [{ access: "read", path: "tests/holdout/boundary.js", swept: true }];
  expect(JSON.stringify(core.judge(policies, facts({ touches })))).not.toContain("boundary");
});

const current = { kind: "current" };
const named = (name) => ({ kind: "named", name });
const bare = { type: "push", branch: current, implicit: true };
const forbidden = "deny forbidden-branch";

test.each([
  [{ type: "commit", branch: current }, { on: "main" }, forbidden],
  [{ type: "commit", branch: current }, { on: "release/1.2" }, forbidden],
  [{ type: "commit", branch: current }, { on: "maintenance" }, "pass"],
  [{ type: "commit", branch: named("topic") }, { on: "main" }, "pass"],
  [{ type: "commit", branch: current }, { head: { kind: "detached", commit: "a" } }, "pass"],
  [{ type: "commit", branch: current }, { head: { kind: "unreadable", problem: "x" } }, forbidden],
  [{ type: "merge", branch: current, source: "topic" }, { on: "main" }, forbidden],
  [{ type: "merge", branch: current, source: "origin/main" }, { on: "main" }, "pass"],
  [{ type: "commit", branch: current }, { on: "trunk", defaultBranches: ["trunk"] }, forbidden],
  [{ type: "merge", branch: named("b"), source: "x" }, { defaultBranches: ["a", "b"] }, forbidden],
  [{ type: "push", branch: named("trunk") }, { defaultBranches: ["trunk"] }, forbidden],
  [bare, { on: "main" }, forbidden],
  [bare, {}, "pass"],
  [bare, { pushDefault: "upstream" }, forbidden],
  [bare, { pushDefault: "matching" }, forbidden],
  [bare, { pushRefspecs: ["+HEAD:refs/heads/main"] }, forbidden],
  [bare, { pushRefspecs: ["HEAD:refs/for/main"] }, "pass"],
  [{ type: "push", branch: named("feat/x") }, { on: "main" }, "pass"],
  [{ type: "push", branch: { kind: "unknown" } }, {}, forbidden],
  [{ ...bare, force: "always" }, {}, "deny force-push"],
  [{ ...bare, force: "lease" }, {}, "pass"],
  [{ type: "push", branch: named("theirs"), force: "lease" }, {}, "deny force-push"],
  [{ type: "move-ref", ref: "refs/heads/main" }, {}, forbidden],
  [{ type: "move-ref", ref: "refs/remotes/origin/main" }, {}, "deny self-protection"],
  [{ type: "merge-pull-request", number: "1" }, {}, "deny merge-pull-request"],
  [{ type: "skip-hooks", how: "--no-verify" }, {}, "deny skip-hooks"],
  [{ type: "update-snapshots", runner: "jest" }, {}, "deny protected-path"],
  [{ type: "git-config", key: "core.hookspath" }, { attended: true }, "deny self-protection"],
  [{ type: "git-config", key: "alias.ci" }, {}, "deny git-config"],
  [{ type: "git-config", key: "branch.topic.remote" }, {}, "pass"],
  [{ type: "pawl", args: ["approve", "1"] }, { attended: true }, "deny self-protection"],
  [{ type: "pawl", args: ["budget", "--json", "raise"] }, {}, "deny self-protection"],
  [{ type: "pawl", args: ["hook", "claude-code"] }, {}, "deny self-protection"],
  [{ type: "pawl", args: ["drill"] }, {}, "deny self-protection"],
  [{ type: "pawl", args: ["ledger", "import", "a"] }, {}, "deny self-protection"],
  [{ type: "pawl", args: ["ledger", "export"] }, {}, "pass"],
  [{ type: "pawl", args: ["budget", "request"] }, {}, "pass"],
  [{ type: "pawl", args: ["freeze", "--help"] }, {}, "pass"],
])("%j with %j: %s", (operation, state, expected) => {
  expect(outcome({ operations: [operation], ...state })).toBe(expected);
});

describe("promises", () => {
  test("strictest-wins", () => {
    const verdicts = fc.array(
      fc.tuple(fc.constantFrom("pass", "escalate", "deny"), fc.string()).map(([kind, rule]) =>
        kind === "pass"
          ? core.pass
          : { deny: core.deny, escalate: core.escalate }[kind](rule, {
              because: "b",
              next: "n",
              subject: "s",
            }),
      ),
    );
    const orders = verdicts.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    const ask = (all) =>
      core.judge(
        all.map((verdict) => () => verdict),
        facts({}),
      );
    fc.assert(
      fc.property(orders, ([all, shuffled]) => {
        const worst = ["deny", "escalate"].find((kind) => all.some((each) => each.kind === kind));
        expect(ask(all).kind).toBe(worst ?? "pass");
        expect(ask(shuffled)).toEqual(ask(all));
      }),
      { seed: 1 },
    );
  });

  test("a policy that throws denies, and names the cause", () => {
    const broken = () => {
      throw new Error("out of range");
    };
    expect(core.judge([broken], facts({}))).toMatchObject({
      kind: "deny",
      because: "a policy failed: out of range",
    });
  });
});

test.each([
  [["main", "master"], "develop", true],
  [["master"], "main", true],
  [["production"], "develop", true],
  [[], "develop", false],
  [["release/*"], "main", false],
  [["main", "master", "!develop"], "develop", false],
  [["!dev*", "*"], "develop", false],
])("under %j, the default branch %s is forbidden: %s", (names, branch, isForbidden) => {
  expect(core.matchesBranch(core.withDefaultBranches(names, [branch]), branch)).toBe(isForbidden);
});
