// Today's CLI opens the state that the first release wrote. README.md says how that was made.
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hook, pawl, type Repo, repoAt, scratchDir, scratchRepo } from "@pawl/testkit";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { unpack } from "./archive.js";
import { type Call, KINDS, MANY_FILES, OPEN_CALL, shell, write } from "./calls.js";

const PERSON = { permission_mode: "default" };
let calls = 0;

function released(name: string, { hoursAgo = 0, renamed = false } = {}): Repo {
  const archive = readFileSync(join(import.meta.dirname, `fixtures/${name}.txt`), "utf8");
  const repo = unpack(archive, scratchDir(), hoursAgo * 3_600_000);
  if (!renamed) return repo;
  renameSync(repo.root, `${repo.root}-renamed`);
  return repoAt(`${repo.root}-renamed`, repo.home);
}

/** What a command prints, on one line. It must have nothing to complain of. */
function said(repo: Repo, ...args: string[]): string {
  const { stdout, stderr } = pawl(repo, args);
  expect(stderr).toBe("");
  return stdout.replace(/\s+/g, " ");
}

function expectAll(text: string, parts: readonly string[]): void {
  const missing = parts.filter((part) => !text.includes(part));
  expect(missing, text).toEqual([]);
}

/** Approves the request whose line in the list holds this text. */
function approve(repo: Repo, text: string): string {
  const list = said(repo, "approve");
  expect(list).toContain(text);
  const id = /pawl approve (\w+)/.exec(list.slice(list.indexOf(text)))?.[1];
  return said(repo, "approve", `${id}`);
}

function passes(repo: Repo, session_id: string, call: Call, attended = false): boolean {
  const fields = { ...call, session_id, tool_use_id: `new-${++calls}`, ...(attended && PERSON) };
  const { exitCode, stdout, stderr } = hook(repo, "PreToolUse", fields);
  const isPassed = exitCode === 0 && !stdout.includes('"ask"');
  // A hook that could not read the state refuses too, but by no rule of the policy.
  if (!isPassed) expect(stdout + stderr).toMatch(/Rule: (?!error|state)/);
  return isPassed;
}

const stateFile = (repo: Repo, name: string): string =>
  globSync(`.local/state/pawl/repos/*/${name}`, { cwd: repo.home, absolute: true })[0] ?? name;

describe("requests", () => {
  test.for(Object.entries(KINDS))("to %s cover that and no more", ([, { call, attended }]) => {
    const repo = released("requests");
    const index = Object.values(KINDS).findIndex((kind) => kind.call === call);
    const ids = [...said(repo, "approve").matchAll(/pawl approve (\w+)/g)].map(([, id]) => id);
    expect(said(repo, "approve", ids[index])).toContain("Approved");

    const tried = ["other", "waiting", "approved", "approved"];
    const passed = tried.map((name) => passes(repo, "later", call(name, repo.root), attended));
    expect(passed).toEqual([false, true, true, false]);
  });

  test("are not filed again when the agent asks again", () => {
    const repo = released("requests");
    const before = said(repo, "approve");
    for (const { call, attended } of Object.values(KINDS)) {
      if (!attended) expect(passes(repo, "waiting", call("waiting", repo.root))).toBe(false);
    }
    expect(said(repo, "approve")).toBe(before);
  });

  test("for more files can be approved", () => {
    const repo = released("requests");
    approve(repo, "the limit is 25");
    expect(passes(repo, "wide", shell("npm install other"))).toBe(false);
    expect(passes(repo, "wide", MANY_FILES)).toBe(true);
  });

  test("that were approved for a session hold for that session alone", () => {
    const repo = released("requests");
    const commit = shell("git commit --no-verify -m more");
    const passed = ["trusted", "trusted", "later"].map((id) => passes(repo, id, commit, true));
    expect(passed).toEqual([true, true, false]);
  });

  test("that were approved two days ago have lapsed", () => {
    const repo = released("requests", { hoursAgo: 48 });
    expect(passes(repo, "later", shell("npm install @shop/approved@2"))).toBe(false);
  });

  test("that were approved let the work be committed", () => {
    const repo = released("requests");
    const check = (path: string) => {
      repo.git("reset", "-q");
      repo.write({ [path]: "x\n" });
      repo.git("add", path);
      return pawl(repo, ["git-hook", "pre-commit"]).exitCode;
    };
    expect([check("auth/approved page.js"), check("auth/waiting page.js")]).toEqual([0, 2]);
  });

  test("read as they did, in the report and in the log", () => {
    const repo = released("requests");
    const asked = [
      "change auth/waiting page.js",
      "delete billing/waiting.js",
      "change secrets/waiting",
      "add or upgrade @shop/waiting",
      "upgrade npm packages",
      "terraform apply",
      "skip src/cart.test.js::waiting one",
      "focus on src/cart.test.js::waiting one",
      "delete src/cart.test.js::waiting one",
      "use notion: create_waiting_page (write)",
      "use slack: slack_post_message (post #waiting)",
      "merge pull request 1",
      "push to release/waiting",
      "force push to waiting",
      "git config alias.waiting",
      "change more than 25 files",
    ];
    expectAll(said(repo, "report", "--all"), asked);
    expectAll(said(repo, "log", "--limit", "200"), [...asked, "skip git hooks", "never closed"]);
  });
});

test.for([
  ["requests", 101],
  ["night", 44],
  ["run", 38],
  ["skill", 20],
  ["brakes", 30],
] as const)("the journal of %s opens whole", ([name, count]) => {
  const repo = released(name);
  expect(JSON.parse(said(repo, "log", "--all", "--limit", "500", "--json"))).toHaveLength(count);
  for (const command of [["log", "--limit", "500"], ["report"]]) {
    expect(said(repo, ...command, "--all")).not.toMatch(/damaged line|undefined|\[object/);
  }
});

describe("after a night's session", () => {
  test("the status, the log and the report tell what happened", () => {
    const repo = released("night");
    expectAll(said(repo, "status"), [
      "7 files frozen",
      "1 held-out file sealed",
      "this adds the package `left-pad`",
      "the agent gave up: the discount is not written down",
      "Blocked by human",
    ]);
    expectAll(said(repo, "log"), [
      "denied `sed -i s/1/2/ tests/cases.txt`",
      "`tests/limits.txt` (changed)",
      "change tests/agreed.txt",
      "it would switch the hooks off",
      "the iteration gate failed",
    ]);
    expectAll(said(repo, "report", "--all"), [
      "9 calls judged, 2 denied, 2 undone",
      "With your consent: `change tests/agreed.txt`",
      "With your consent: `change tests/applied.txt`",
      "Put back `.env`",
      "-10 │ +99",
      "Pawl was uninstalled",
      "Sent back to work",
      "Receipt `",
    ]);
  });

  test("the freeze still guards, and the gates run on it with the sealed test", () => {
    const repo = released("night");
    expect(passes(repo, "later", write(repo.path("tests/limits.txt"), "99\n"))).toBe(false);
    repo.write({ "src/price.js": "discount\n", "tests/check.sh": "exit 1\n" });
    expect(said(repo, "verify")).toMatch(/pass iteration .* fail acceptance/i);
    repo.write({ "src/price.js": "round(discount)\n" });
    repo.git("checkout", "tests/check.sh");
    expect(pawl(repo, ["verify"]).exitCode).toBe(0);
  });

  test("the sealed test, what was set aside and the sandbox's patch come back", () => {
    const repo = released("night");
    const setAside = /\(changed\) .*? pawl restore (\w+)/.exec(said(repo, "log"))?.[1];
    said(repo, "restore", `${setAside}`);
    said(repo, "freeze", "--unseal");
    const patches = said(repo, "sandbox", "list");
    expect(patches).toMatch(/tests\/applied.txt \(exited with code 0\) applied/);
    said(repo, "sandbox", "apply", `${/(sandbox-\w+)[^>]*> NOTES/.exec(patches)?.[1]}`);
    const files = ["tests/limits.txt", "tests/holdout/rounding.sh", "NOTES.md"].map(repo.read);
    expect(files).toEqual(["99\n", "grep -q round src/price.js\n", "notes\n"]);
  });

  test("a call that was open keeps what the person agreed to, and loses the rest", () => {
    const repo = released("night");
    const agreed = { "tests/cases.txt": "3\n", "tests/__snapshots__/price.snap": "90\n" };
    repo.write({ ...agreed, "tests/limits.txt": "0\n" });
    rmSync(repo.path("tests/old.txt"));
    repo.git("config", "alias.st", "status");

    expect(hook(repo, "PostToolUse", OPEN_CALL).stdout).toContain("tests/limits.txt");
    const files = [...Object.keys(agreed), "tests/old.txt", "tests/limits.txt"].map(repo.read);
    expect(files).toEqual(["3\n", "90\n", undefined, "10\n"]);
    expect(repo.git("config", "alias.st")).toBe("status");
    expect(said(repo, "status")).toContain("6 files frozen");
    expect(said(repo, "approve")).not.toContain("tests/cases.txt");
  });

  test("a change that the person agreed to can be committed", () => {
    const repo = released("night");
    const check = () => pawl(repo, ["git-hook", "pre-commit"]).exitCode;
    repo.git("add", "auth/login.js", "tests/agreed.txt", "tests/applied.txt");
    expect(check()).toBe(0);
    repo.write({ "auth/logout.js": "x\n" });
    repo.git("add", "auth");
    expect(check()).toBe(2);
  });

  test.for(["its database", "its export"])("the ledger opens from %s", (source) => {
    const old = released("night");
    const repo = source === "its export" ? scratchRepo({ "pawl.toml": "" }) : old;
    if (repo !== old) said(repo, "ledger", "import", join(old.home, "ledger.jsonl"));

    const items = JSON.parse(said(repo, "todo", "list", "--all", "--json"));
    expect(items.map(({ title, status, owner }) => [title, status, owner]).sort()).toEqual([
      ["Apply the discount", "shipped", "agent"],
      ["Ask about refunds", "blocked", "agent"],
      ["Drop the old cart", "killed", "agent"],
      ["Read the report", "in_progress", "human"],
      ["Écrire l'annonce", "open", "agent"],
    ]);
    const blocked = items.find(({ status }) => status === "blocked").id;
    said(repo, "todo", "kill", blocked, "--reason", "no refunds");
    expect(said(repo, "todo", "show", blocked)).toMatch(/added .*not written down.*no refunds/);
    expect(said(repo, "post", "list")).toContain("https://example.com/v2");
    expect(said(repo, "heartbeat")).toMatch(/backup ok .* limit 25h/);
    expect(said(repo, "notify", "list")).toContain("Approval needed in `repo`: `npm install");
  });
});

describe("items that have the former default names", () => {
  const owners = (repo: Repo, ...flags: string[]) =>
    JSON.parse(said(repo, "todo", "list", "--all", "--json", ...flags)).map(({ owner }) => owner);

  test.for(["its database", "its export"])("keep them, and are worked from %s", (source) => {
    const old = released("names");
    const repo =
      source === "its export" ? scratchRepo({ "pawl.toml": old.read("pawl.toml") }) : old;
    if (repo !== old) said(repo, "ledger", "import", join(old.home, "ledger.jsonl"));
    const held = hook(repo, "Stop", { session_id: "later" });
    expect(held.stdout + held.stderr).toContain("Under way");

    const { tasks } = JSON.parse(pawl(repo, ["run", "--queue", "--json"]).stdout);
    expect(tasks).toMatchObject([{ title: "Write the file", reason: "done" }]);
    said(repo, "todo", "add", "New");
    expect(owners(repo)).toEqual(["bob", "bob", "alfred", "reviewer", "agent"]);
    expect(owners(repo, "--owner", "agent")).toEqual(["bob", "bob", "agent"]);
    expect(owners(repo, "--owner", "human")).toEqual(["alfred"]);
  });

  test("are someone else's where the config names the agent", () => {
    const repo = scratchRepo({ "pawl.toml": '[ledger]\nagent = "agent"' });
    said(repo, "ledger", "import", join(released("names").home, "ledger.jsonl"));
    expect(owners(repo, "--owner", "agent")).toEqual([]);
  });
});

describe("a run", () => {
  const run = (repo: Repo) => {
    const { stdout, stderr } = pawl(repo, ["run", "--no-sandbox", "--json"]);
    expect(stdout, stderr).not.toBe("");
    return { ...JSON.parse(stdout), progress: stderr };
  };

  test("that stopped for approval resumes, with what it was granted", () => {
    // By now the approval itself has lapsed, and only the run remembers it.
    const repo = released("run", { hoursAgo: 48 });
    expect(said(repo, "status")).toContain("`pawl/mend`: needs_approval, 3 ticks");
    expect(approve(repo, "billing/plan.js")).toContain("Approved");
    expect(run(repo)).toMatchObject({
      reason: "done",
      requests: [],
      progress: expect.stringContaining("Resuming after tick 3"),
    });
    const changed = repo.git("diff", "--name-only", "main", "pawl/mend");
    expect(changed).toBe("auth/login.js\nbilling/plan.js\nsource");
  });

  test("that stopped for approval still waits, on the same request", () => {
    const repo = released("run");
    const before = said(repo, "approve");
    expect(run(repo).reason).toBe("needs_approval");
    expect(said(repo, "approve")).toBe(before);
    expect(repo.git("diff", "--name-only", "main", "pawl/mend")).toBe("auth/login.js\nsource");
  });

  test("that was done shows its receipt, gives its skill and is published", () => {
    const repo = released("skill");
    expect(said(repo, "report")).toMatch(
      /^Done: Mend the source\..* passed iteration .* Receipt \w+, tree \w+, level supervised/,
    );
    approve(repo, "add the skill skill-mend-the-source.md");
    expect(repo.read("skills/skill-mend-the-source.md")).toContain("Mend the source.");

    repo.git("init", "-q", "--bare", "../remote.git");
    expect(pawl(repo, ["publish"]).exitCode).toBe(0);
    expect(repoAt(repo.path("../remote.git"), repo.home).git("show", "pawl/mend:source")).toBe(
      "fixed",
    );
  });
});

describe("the brakes", () => {
  const SPENT = ["Tokens: 95,000 of 100,000", "Runs: 2 of 5", "asks for 20,000 more tokens"];

  test("still hold, until a person lifts them", () => {
    const repo = released("brakes");
    expectAll(said(repo, "status"), [...SPENT, "the login is down", "2 ticks, $1.00"]);
    expectAll(said(repo, "report"), ["$1.00 of $10.00", "Release day", "20000 more tokens"]);
    expect(passes(repo, "night", shell("cat login.js"))).toBe(false);
    said(repo, "resume");
    expect(passes(repo, "night", shell("cat login.js"))).toBe(true);
    expect(passes(repo, "night", shell("touch notes"))).toBe(false);
    approve(repo, "the build is red");
    expect(said(repo, "budget")).toContain("95,000 of 120,000");
    expect(passes(repo, "night", shell("touch notes"))).toBe(true);
  });

  test("are counted again from the journal when the day's count is lost", () => {
    const repo = released("brakes");
    rmSync(stateFile(repo, "usage.json"));
    expectAll(said(repo, "budget"), SPENT);
  });
});

describe("a folder that was renamed before the upgrade", () => {
  test("keeps its freeze, journal, ledger, requests, seal and set-aside files", () => {
    const repo = released("night", { renamed: true });
    expect(JSON.parse(said(repo, "log", "--all", "--limit", "500", "--json"))).toHaveLength(44);
    expectAll(said(repo, "status"), [
      "7 files frozen",
      "1 held-out file sealed",
      "`left-pad`",
      "Blocked by human",
    ]);
    const setAside = /\(changed\) .*? pawl restore (\w+)/.exec(said(repo, "log"))?.[1];
    said(repo, "restore", `${setAside}`);
    said(repo, "freeze", "--unseal");
    const files = ["tests/limits.txt", "tests/holdout/rounding.sh"].map(repo.read);
    expect(files).toEqual(["99\n", "grep -q round src/price.js\n"]);
  });

  test("has a call that was open repaired, and nothing else", () => {
    const repo = released("night", { renamed: true });
    repo.write({ "tests/limits.txt": "0\n" });
    const { stdout } = hook(repo, "PostToolUse", OPEN_CALL);
    expect([repo.read("tests/limits.txt"), stdout.includes(".git")]).toEqual(["10\n", false]);
    expect(existsSync(repo.path("../repo"))).toBe(false);
  });

  test("resumes its run", () => {
    const repo = released("run", { renamed: true });
    approve(repo, "billing/plan.js");
    const { stdout, stderr } = pawl(repo, ["run", "--no-sandbox", "--json"]);
    expect(stderr).toContain("Resuming after tick 3");
    expect(JSON.parse(stdout).reason).toBe("done");
  });

  test("and has lost its marker can adopt its run, and resume it", () => {
    const repo = released("run", { renamed: true });
    rmSync(repo.path(".git/pawl-frozen"));
    const [{ name, holds }] = JSON.parse(said(repo, "state", "--json"));
    expect(holds.runs).toBe(1);
    said(repo, "state", "adopt", name);
    said(repo, "state", "remove", name);
    approve(repo, "billing/plan.js");
    const { stdout, stderr } = pawl(repo, ["run", "--no-sandbox", "--json"]);
    expect(stderr).toContain("Resuming after tick 3");
    expect(JSON.parse(stdout).reason).toBe("done");
  });

  test("stays paused, and keeps the day's count", () => {
    const repo = released("brakes", { renamed: true });
    expect(passes(repo, "night", shell("cat login.js"))).toBe(false);
    expect(said(repo, "budget")).toContain("95,000 of 100,000");
  });
});
