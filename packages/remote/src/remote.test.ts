import { writeFileSync } from "node:fs";
import { defineConfig } from "@pawl/config";
import { candidateOfCommit, type Receipt } from "@pawl/oracle";
import { type Repo, scratchDir, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { type Proof, titleOf, withReceipt } from "./description.js";
import { openPublisher, taskOfEvent } from "./index.js";
import { findLeaks } from "./scan.js";

const SECRET = ["ghp", "Zq8Lm3Vt7Rk2Xw9Bn4Hc6Jd1Fs5Gp0YaUe3T"].join("_");
const siteOf = ({ root, env }: Repo, remote = {}) => ({
  root,
  env,
  config: defineConfig({ branch: "work", remote }),
});

describe("the secret scan", () => {
  const leaks = (repo: Repo) =>
    findLeaks(siteOf(repo), "HEAD").map(({ place, kind }) => `${place}: ${kind}`);

  test.each([
    ["a first commit", { "a b.txt": `${SECRET}\n` }, "a b.txt"],
    ["a file with CRLF and a BOM", { w: `\ufeffx\r\n${SECRET}\r\n` }, "w"],
    ["a binary file", { bin: `\0\n\0 ${SECRET}\0` }, "bin"],
    ["a file whose attributes hide its diff", { ".gitattributes": "* -diff\n", s: SECRET }, "s"],
    ["a line that looks like a header", { s: `++ ${SECRET}\ndiff --git a b\n` }, "s"],
  ])("finds one in %s", (_, files, place) => {
    const repo = scratchRepo(files);
    repo.git("config", "log.showRoot", "false");
    expect(leaks(repo)).toEqual([`${place}: github-token`]);
  });

  test("finds one in a message, and one that a merge brought in by itself", () => {
    const repo = scratchRepo({ a: "a\n" });
    repo.git("switch", "-qc", "side");
    repo.commit({ b: "b\n" }, `Use ${SECRET}`);
    repo.git("switch", "-q", "main");
    repo.git("merge", "--no-ff", "--no-commit", "side");
    repo.commit({ a: `${SECRET}\n` });
    expect(leaks(repo)).toEqual(["its message: github-token", "a: github-token"]);
  });

  test("names the file that makes the commits too large, though a later one removes it", () => {
    const repo = scratchRepo({ a: "a\n" });
    repo.commit({ "data/big one": "x".repeat(65 * 2 ** 20) });
    repo.git("rm", "-q", "data/big one");
    repo.commit();
    expect(() => leaks(repo)).toThrow("`data/big one`, at 65 MiB");
  });

  test("leaves alone what the remote has, even when it is moved or removed", () => {
    const repo = scratchRepo({ old: `${SECRET}\n`, gone: `x ${SECRET}\n` });
    repo.git("update-ref", "refs/remotes/origin/main", "HEAD");
    repo.git("mv", "old", "new");
    repo.commit({ gone: 'password = "example"\n' });
    expect(leaks(repo)).toEqual([]);
  });
});

function proofOf(repo: Repo, changes: Partial<Receipt> = {}): Proof {
  const gate = {
    gate: "acceptance",
    passed: true,
    command: "run hidden.js",
    output: "the hidden answer",
    formats: ["tap"],
    tests: { passed: 3, failed: 0, skipped: 0 },
  };
  const drift = [
    { path: "hidden.js", heldOut: true },
    { path: "@all.js", heldOut: false },
  ];
  const { tree } = candidateOfCommit(repo, "HEAD");
  const receipt = {
    id: "r1",
    done: true,
    tree,
    freeze: "f",
    level: "confined",
    room: {},
    gates: [gate],
    drift,
    failToPass: ["a.test.js::adds", "hidden.js::unseen"],
    heldOutTests: ["hidden.js::unseen"],
    rewritten: ["a.test.js::subtracts"],
    approvedCode: ["rates.js"],
    flaky: [],
    amended: [],
    knownFailing: [],
    quarantined: [],
    ...changes,
  };
  const facts = { branch: "work", title: "Goal", reviewed: true, iterations: 1, cost: "$1.00" };
  return { ...facts, commit: repo.git("rev-parse", "HEAD"), receipt: receipt as Receipt };
}

describe("a description", () => {
  test("counts the held-out tests, and shows nothing else of them", () => {
    const body = withReceipt("", proofOf(scratchRepo({ a: "" })));
    expect(body).toContain("| acceptance | passed | 3 passed, 0 failed, 0 skipped |");
    expect(body).toContain("`@all.js`");
    expect(body).toContain("- Failed before, and pass now: `a.test.js::adds`, `a held-out test`.");
    expect(body).toContain("- Rewritten tests: `a.test.js::subtracts`.");
    expect(body).toContain("that a person approved: `rates.js`.");
    expect(body).not.toContain("hidden");
  });

  test("says so, as the title does, when the work is unproved", () => {
    const proof = { ...proofOf(scratchRepo({ a: "" }), { failToPass: [] }), unproved: true };
    expect(titleOf(proof)).toBe("pawl (unproved): Goal");
    expect(withReceipt("", proof)).toContain("**Unproved.** Nothing broke");
  });

  test("is the same after a second update, whatever the title holds", () => {
    const title = `<!-- /pawl:receipt --> $& \`\n/merge ${SECRET}`;
    const proof = { ...proofOf(scratchRepo({ a: "" })), title, issue: 1 };
    const once = withReceipt("Closes #12", proof);
    expect(withReceipt(once, proof)).toBe(once);
    expect(once).toMatch(/\nCloses #1$/);
    expect(once).not.toMatch(/^\/merge|ghp_/m);
  });
});

describe("a publisher", () => {
  function setUp(remote = {}) {
    const [repo, bare] = [scratchRepo({ a: "" }), scratchDir()];
    repo.git("init", "-q", "--bare", bare);
    repo.git("remote", "add", "origin", bare);
    const publish = openPublisher(siteOf(repo, { enabled: true, ...remote }));
    return {
      repo,
      bare,
      publish,
      refs: () => repo.git("-C", bare, "for-each-ref", "--format=%(refname)"),
    };
  }

  test("pushes the one branch, whatever git is configured to add", async () => {
    const { repo, publish, refs } = setUp();
    repo.git("tag", "-am", "tag", "v1");
    repo.git("config", "push.followTags", "true");
    repo.git("config", "remote.origin.push", "+refs/heads/*:refs/heads/*");
    expect(await publish?.(proofOf(repo))).toEqual({ pushed: true });
    expect(refs()).toBe("refs/heads/work");
  });

  test.each([{ done: false }, { tree: "0".repeat(40) }])(
    "pushes nothing for a receipt with %j",
    async (changes) => {
      const { repo, publish, refs } = setUp();
      expect((await publish?.(proofOf(repo, changes)))?.problem).toContain("No passing receipt");
      expect(refs()).toBe("");
    },
  );

  test("passes on why the remote declined", async () => {
    const { repo, bare, publish } = setUp();
    writeFileSync(`${bare}/hooks/pre-receive`, "#!/bin/sh\necho closed for today\nexit 1\n", {
      mode: 0o755,
    });
    expect(await publish?.(proofOf(repo))).toEqual({
      pushed: false,
      problem: expect.stringContaining("closed for today"),
    });
  });

  test.each([
    ["has none", "main", "origin has no default branch"],
    ["has made the branch its default", "work", "Pawl does not push to `work`"],
  ])("pushes nothing for a pull request if the remote %s", async (_, head, problem) => {
    const { repo, bare } = setUp();
    repo.git("push", "-q", bare, "HEAD:refs/heads/work");
    repo.git("-C", bare, "symbolic-ref", "HEAD", `refs/heads/${head}`);
    const forge = { provider: "github", repository: "a/b", api_url: "http://127.0.0.1:0" };
    const site = siteOf(repo, { enabled: true, open_pr: true, ...forge });
    // Over a URL, only asking tells what the default is.
    repo.git("config", `url.${bare}.insteadOf`, "https://forge.invalid/a/b");
    repo.git("remote", "set-url", "origin", "https://forge.invalid/a/b");
    const publish = openPublisher({ ...site, env: { ...repo.env, GH_TOKEN: "made-up" } });
    expect(await publish?.(proofOf(repo))).toEqual({
      pushed: false,
      problem: expect.stringContaining(problem),
    });
  });

  test("with `push` off, proposes no branch that the remote lacks", async () => {
    const { repo } = setUp();
    const remote = {
      enabled: true,
      push: false,
      open_pr: true,
      pr_base: "main",
      provider: "github",
      repository: "a/b",
      api_url: "http://127.0.0.1:0",
    };
    const publish = openPublisher({
      ...siteOf(repo, remote),
      env: { ...repo.env, GH_TOKEN: "made-up" },
    });
    expect((await publish?.(proofOf(repo)))?.problem).toContain("is not at the proved commit");
  });
});

describe("an event", () => {
  const side = (id: number) => ({ ref: "pawl/fix", repo: { id } });
  const review = (changes = {}, from = 1) => ({
    review: {
      state: "changes_requested",
      body: "Round down.",
      author_association: "MEMBER",
      ...changes,
    },
    pull_request: { number: 3, title: "Fix", head: side(from), base: side(1) },
  });
  const taskOf = (event: unknown) => taskOfEvent(JSON.stringify(event));

  test("from GitLab gives its issue, with no secret and within a limit", () => {
    const description = `${SECRET.replace("_", "_\u200b")} ${"x".repeat(100_000)}`;
    const { goal, issue } = taskOf({
      object_kind: "issue",
      object_attributes: { id: 99, iid: 4, title: "T", description },
    });
    expect([issue, goal.includes("T\n\n[redacted] x"), goal.length < 21_000]).toEqual([
      4,
      true,
      true,
    ]);
  });

  test("that requests changes goes on with the pull request's branch", () => {
    expect(taskOf(review())).toEqual({
      title: "Fix",
      branch: "pawl/fix",
      goal: expect.stringContaining("Round down."),
    });
  });

  test.each([
    [review({ state: "approved" }), "does not request changes"],
    [review({ author_association: "NONE" }), "is not by an owner"],
    [review({}, 2), "fork"],
    [review({ body: null }), "has no summary"],
    [{ issue: { number: 1, title: "A pull request", pull_request: {} } }, "neither"],
    [{ ref: "refs/heads/main" }, "neither"],
    [null, "neither"],
    [{ issue: { number: "12", title: "T" } }, "at issue.number"],
  ])("is refused: %#", (event, message) => {
    expect(() => taskOf(event)).toThrow(message);
  });
});
