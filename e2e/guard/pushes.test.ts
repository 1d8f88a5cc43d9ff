// Pushes that show in no command line. Every remote is a bare repository in a scratch folder.
import { spawn } from "node:child_process";
import { chmodSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { createGuard, opaqueCall, requirePlace } from "@pawl/guard";
import { bash, pawl, type Repo, repoAt, scratchRepo } from "@pawl/testkit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { FIX, run, task } from "../loop/helpers.js";
import { freeze, hostOf, Session } from "./session.js";

const PUSH = "git push -q origin HEAD:main";
const RECORD = '#!/bin/sh\n{ echo "$1"; cat; } > "$HOME/pushed"\n';

/** Gives what is said after a call, even when no file was put back. */
class Agent extends Session {
  async use(tool: string, input: object, act = () => true) {
    const { end, ...before } = await this.begin(tool, input);
    return before.outcome === "denied" ? before : end(act() ? "PostToolUse" : "PostToolUseFailure");
  }
}

function addRemote(repo: Repo, branch = "main") {
  repo.git("init", "-q", "--bare", "-b", branch, "../remote.git");
  repo.git("config", "--file", "../remote.git/config", "receive.denyDeleteCurrent", "ignore");
  repo.git("remote", "add", "origin", repo.path("../remote.git"));
  repo.git("push", "-q", "origin", `HEAD:${branch}`);
  const tip = (name = branch) =>
    bash(repo, `git -C ../remote.git rev-parse -q --verify ${name}`).stdout.trim();
  return { tip, start: tip() };
}

/** A frozen repository, on a branch that is one commit ahead of the remote. */
async function project({ branch = "main", config = "", files = {} } = {}) {
  const repo = scratchRepo({ "pawl.toml": config, ...files });
  const remote = addRemote(repo, branch);
  repo.git("switch", "-qc", "topic");
  repo.commit({ work: "1" });
  await freeze(repo);
  return { repo, ...remote, head: repo.git("rev-parse", "HEAD"), agent: new Agent(repo) };
}

/** A session whose client is no ancestor of this process, which is then a person's terminal. */
function elsewhere(repo: Repo) {
  const client = spawn("sleep", ["600"]);
  onTestFinished(() => void client.kill());
  const host = { ...hostOf(repo), clientPid: client.pid };
  return { client, session: new Agent(repo, { host }) };
}

const open = (session: Session, command = "some-program") => session.begin("Bash", { command });
const journal = (repo: Repo) => requirePlace(repo.root, hostOf(repo)).journal.read().entries;

/** The remote is then reached as over a network, by a stand-in for ssh that runs git here. */
function overSsh(repo: Repo) {
  repo.write({ "../ssh": '#!/bin/sh\necho >> "$0.log"\nexec sh -c "$2"\n' });
  chmodSync(repo.path("../ssh"), 0o755);
  repo.git("config", "core.sshCommand", repo.path("../ssh"));
  repo.git("config", "ssh.variant", "simple");
  repo.git("remote", "set-url", "origin", `forge:${repo.path("../remote.git")}`);
}

describe("a script", () => {
  test.each([
    PUSH,
    `node -e 'child_process.execSync("${PUSH}")'`,
    "git push -q origin :main",
    "git push -q ../remote.git HEAD:refs/heads/main",
    "git push -q origin 'HEAD@{0 seconds ago}:refs/heads/main'",
    "git push -q origin topic HEAD:main",
    `git commit-tree -m other HEAD^{tree} | xargs -I_ git push -qf origin _:main`,
    `env -i PATH="$PATH" HUSKY=0 ${PUSH}`,
    `git worktree add -q --detach ../other && cd ../other && ${PUSH}`,
  ])("cannot run %s", async (script) => {
    const { repo, agent, tip, start } = await project();
    const { end } = await open(agent);
    expect(bash(repo, script).stderr).toContain("Why: `main` is a forbidden branch.");
    expect([tip(), tip("topic")]).toEqual([start, ""]);
    const { said } = await end();
    expect(said).toMatch(/^Blocked: a `git push`.*Rule: forbidden-branch\nPawl refused a push/s);
    expect(journal(repo).filter(({ outcome }) => outcome === "deny")).toMatchObject([
      { type: "call", rule: "forbidden-branch", session: "session-1" },
    ]);
    expect((await agent.script("true")).said).toBe("");
  });

  test("may push its own branch, tags, and to repositories that it makes", async () => {
    const { repo, agent, tip, head } = await project();
    const { end } = await open(agent);
    const script = `set -e
      git tag v1; git push -q origin topic v1
      git init -q --bare ../scratch.git; git push -q ../scratch.git HEAD:refs/heads/main
      git clone -q -b main ../scratch.git ../suite; cd ../suite
      git commit -q --allow-empty -m more; git push -q origin main`;
    expect(bash(repo, script)).toMatchObject({ exitCode: 0, stderr: "" });
    expect([tip("topic"), (await end()).said]).toEqual([head, ""]);
  });

  test("may try a push to a forbidden branch in a dry run", async () => {
    const { repo, agent, tip, start } = await project();
    const { end } = await open(agent);
    const script = "git push --dry-run origin HEAD:main && git push origin HEAD:main -n";
    expect(bash(repo, script).exitCode).toBe(0);
    expect((await end()).said).toBe("");
    expect((await agent.script(`${PUSH} -n --no-dry-run`)).rule).toBe("forbidden-branch");
    expect(tip()).toBe(start);
  });

  test("may remove a remote and add it again", async () => {
    const { agent } = await project();
    const script =
      'url=$(git remote get-url origin); git remote rm origin; git remote add origin "$url"';
    expect((await agent.script(script)).said).toBe("");
  });

  test("may force only what a lease on its own branch allows", async () => {
    const { repo, agent, tip, head } = await project();
    repo.git("push", "-q", "origin", "topic", "HEAD:theirs");
    repo.git("commit", "-q", "--amend", "-m", "reworded");
    expect((await agent.script("git push -qf origin HEAD:theirs")).rule).toBe("force-push");
    expect((await agent.script("git push -q --force-with-lease origin topic")).said).toBe("");
    expect([tip("theirs"), tip("topic")]).toEqual([head, repo.git("rev-parse", "HEAD")]);

    const unseen = "git update-ref refs/heads/topic $(git commit-tree -m new main^{tree})";
    expect(bash(repo, `cd ../remote.git && ${unseen}`).exitCode).toBe(0);
    expect((await agent.script("git push -q origin topic")).said).toBe("");
    expect((await agent.script("git push -qf origin topic")).rule).toBe("force-push");
  });

  test.each([
    ['["release/*"]', "release/1.0", "forbidden-branch"],
    ['["release/*", "!release/next"]', "release/next", undefined],
    ['["release/*"]', "main", undefined],
    ["[]", "main", undefined],
  ])("under forbid_branches = %s, a push to %s gets %s", async (list, branch, rule) => {
    const { agent, tip, head } = await project({ config: `[safety]\nforbid_branches = ${list}\n` });
    expect((await agent.script(`git push -q origin HEAD:refs/heads/${branch}`)).rule).toBe(rule);
    expect(tip(branch) === head).toBe(rule === undefined);
  });

  test("is held in the background, and the agent hears of it at its next call", async () => {
    const { repo, agent, tip, start } = await project();
    const { end } = await open(agent);
    await end("PostToolUse", { tool_response: { backgroundTaskId: "task-1" } });
    expect(bash(repo, PUSH).exitCode).toBe(1);
    expect([(await open(agent, "ls")).rule, tip()]).toEqual(["forbidden-branch", start]);
  });

  test.runIf(process.platform === "linux")("is held after its shell has gone", async () => {
    const { repo, tip, start } = await project();
    const { end } = await open(elsewhere(repo).session, "some-program &");
    await end();
    bash(repo, `(until [ -e ../go ]; do sleep 0.1; done; ${PUSH}; echo $? > ../rc) &> /dev/null &`);
    repo.write({ "../go": "" });
    await vi.waitFor(() => expect(repo.read("../rc")).toBe("1\n"), { timeout: 60_000 });
    expect(tip()).toBe(start);
  });

  test("is known by its session where a sandbox hides its ancestors", async () => {
    const { repo } = await project();
    await open(elsewhere(repo).session);
    expect(bash(repo, `CLAUDE_CODE_SESSION_ID=session-1 ${PUSH}`).exitCode).toBe(1);
  });

  test("is known by the variable that its client's adapter names", async () => {
    const { repo } = await project();
    const odd = { files: () => [], isRoutineChange: () => false, variables: { session: "ODD" } };
    const host = { ...hostOf(repo), clientPid: elsewhere(repo).client.pid, clients: [odd] };
    await open(new Agent(repo, { host }));
    expect(bash(repo, `ODD=session-1 ${PUSH}`).exitCode).toBe(1);
    expect(bash(repo, `OTHER=session-1 ${PUSH}`).exitCode).toBe(0);
  });

  test.each([
    ["git push -q --no-verify origin HEAD:main", "was pushed to"],
    ["git -c core.hooksPath=/dev/null push -q origin HEAD:main", "was pushed to"],
    ["git push -q --no-verify origin :main", "was deleted"],
  ])("that skips the hooks by %s is told of, once", async (script, what) => {
    const { repo, agent, start } = await project();
    const { said } = await agent.script(script);
    expect(said).toContain(`Pawl: the forbidden branch \`origin/main\` ${what}`);
    expect(journal(repo).filter(({ type }) => type === "unchecked-push")).toMatchObject([
      { branch: "origin/main", from: start },
    ]);
    expect((await agent.script("git fetch -q")).said).toBe("");
  });
});

describe("a person", () => {
  test("pushes during a call and between calls, and nobody is told", async () => {
    const { repo, tip } = await project();
    const { session } = elsewhere(repo);
    const { end } = await open(session);
    expect(bash(repo, PUSH)).toMatchObject({ exitCode: 0, stderr: "" });
    expect((await end()).said).toBe("");
    expect(bash(repo, "git config core.hooksPath").stdout).toBe("");
    repo.commit({ work: "2" });
    expect(bash(repo, PUSH)).toMatchObject({ exitCode: 0, stderr: "" });
    expect([(await session.script("true")).said, tip()]).toEqual(["", repo.git("rev-parse", "@")]);
  });

  test("consents at the prompt to one branch", async () => {
    const { repo, tip, head } = await project();
    const { outcome, end } = await open(new Agent(repo, { attended: true }), PUSH);
    expect([outcome, bash(repo, PUSH).exitCode, tip()]).toEqual(["asked", 0, head]);
    expect((await end()).said).toBe("");
    await open(new Agent(repo, { attended: true }), PUSH);
    expect(bash(repo, "git push -q origin HEAD:refs/heads/master").exitCode).toBe(1);
  });

  test("is not told of a push without hooks that they consented to", async () => {
    const { repo, tip, head } = await project();
    const { said } = await new Agent(repo, { attended: true }).bash(`${PUSH} --no-verify`);
    expect([said, tip()]).toEqual(["", head]);
  });

  test.each([
    ["the check is broken", (repo) => repo.write({ ".git/pawl/check-push": "((" })],
    ["the check is gone", (repo) => rmSync(repo.path(".git/pawl"), { recursive: true })],
    [
      "the repository has moved",
      (repo) => {
        renameSync(repo.root, `${repo.root}-moved`);
        return repoAt(`${repo.root}-moved`, repo.home);
      },
    ],
  ])("pushes, with their own hook, when %s", async (_, damage) => {
    const { repo } = await project();
    repo.write({ ".git/hooks/pre-push": RECORD });
    await open(elsewhere(repo).session);
    expect(bash(damage(repo) ?? repo, `${PUSH} && cat ~/pushed`).stdout).toMatch(/^origin\nHEAD /);
  });
});

describe("the user's own hooks", () => {
  test.each([
    [".git/hooks", undefined],
    [".husky/_", "--local"],
    ["../shared hooks", "--global"],
    [".githooks", "--worktree"],
  ])("in %s still run, and are left as they are", async (folder, scope) => {
    const { repo, agent, head } = await project();
    const failing = "#!/usr/bin/env node\nprocess.exit(1);\n";
    repo.write({ [`${folder}/pre-push`]: RECORD, [`${folder}/commit-msg`]: failing });
    repo.git("config", "extensions.worktreeConfig", "true");
    const path = scope === "--global" ? repo.path(folder) : folder;
    if (scope) repo.git("config", scope, "core.hooksPath", path);
    const look = () =>
      bash(repo, `git status -s --ignored; cat .git/config* '${folder}'/*; ls .git`).stdout;
    const before = look();

    const { end } = await open(agent);
    expect(bash(repo, `${PUSH}; cat ~/pushed`).stdout).toBe("");
    expect(bash(repo, "git push -q origin topic; cat ~/pushed").stdout).toBe(
      `origin\nrefs/heads/topic ${head} refs/heads/topic ${"0".repeat(40)}\n`,
    );
    expect(bash(repo, "git commit -q --allow-empty -m x").exitCode).toBe(1);
    expect((await end()).said).not.toContain("Undone");

    expect(pawl(repo, ["uninstall"]).exitCode).toBe(0);
    expect(look()).toBe(before);
  });

  test("with no pre-push among them, an installer finds git's config as it was", async () => {
    const { repo, agent, tip, start } = await project();
    repo.write({ ".git/hooks/pre-commit": "#!/bin/sh\n" });
    const [first, second] = [await open(agent), await open(agent)];
    expect([bash(repo, "git config core.hooksPath").stdout, (await first.end()).said]).toEqual([
      "",
      "",
    ]);
    const fromWorktree = `git worktree add -q --detach ../other && git -C ../other ${PUSH.slice(4)}`;
    for (const script of [PUSH, fromWorktree])
      expect(bash(repo, script).stderr).toContain("Rule: forbidden-branch");
    expect([(await second.end()).outcome, tip()]).toEqual(["passed", start]);
    expect(repo.read(".git/hooks/pre-push")).toBeUndefined();
    await open(agent);
    expect(pawl(repo, ["doctor"]).stdout).toContain("refused a trial push");
  });

  test("get back the check that a call overwrites, though the baseline leaves it out", async () => {
    const { repo, agent } = await project();
    repo.write({ ".git/hooks/pre-commit": "#!/bin/sh\n" });
    const [first, second] = [await open(agent), await open(agent)];
    const baseline = readFileSync(
      `${requirePlace(repo.root, hostOf(repo)).dir}/baseline.json`,
      "utf8",
    );
    expect([baseline.includes("hooks/pre-commit"), baseline.includes("hooks/pre-push")]).toEqual([
      true,
      false,
    ]);

    repo.write({ ".git/hooks/pre-push": "#!/bin/sh\n" });
    expect((await first.end()).said).toContain("Rule: self-protection");
    expect(bash(repo, PUSH).stderr).toContain("Rule: forbidden-branch");
    await second.end();
    expect(repo.read(".git/hooks/pre-push")).toBeUndefined();
  });

  test("are not in use for the one that Pawl added, which still runs during a call", async () => {
    const { repo, agent } = await project();
    pawl(repo, ["init", "--yes", "--client", "gemini"]);
    await open(agent);
    expect([repo.read(".git/hooks/pre-push"), bash(repo, PUSH).exitCode]).toEqual([undefined, 1]);
    repo.git("worktree", "add", "-q", "--detach", "../other");
    expect(repo.read("../other/.gemini/settings.json")).toContain("hook gemini");
  });

  test("behind a link into the worktree get no file beside them", async () => {
    const { repo, agent } = await project({ files: { "hooks/pre-commit": "#!/bin/sh\n" } });
    bash(repo, "rm -r .git/hooks && ln -s ../hooks .git/hooks");
    await open(agent);
    expect([repo.git("status", "-s"), bash(repo, PUSH).exitCode]).toEqual(["", 1]);
  });

  test("and Pawl's are right again at the next call, whatever was installed meanwhile", async () => {
    const { repo, agent } = await project();
    await agent.script(`printf '#!/bin/sh\\n' > "$(git rev-parse --git-path hooks)/pre-push"`);
    expect((await agent.script(PUSH)).rule).toBe("forbidden-branch");
    repo.write({ ".git/hooks/post-index-change": "#!/bin/sh\ntouch ../ran\n" });
    await agent.script("touch new && git add new");
    expect(repo.read("../ran")).toBe("");
    await agent.script("true");
    repo.write({ ".git/hooks/pre-push": RECORD });
    expect((await agent.script(PUSH)).rule).toBe("forbidden-branch");
    expect(repo.read(".git/hooks/pre-push")).toBe(RECORD);
  });

  test("can refuse a push that Pawl allows", async () => {
    const { repo, agent, tip } = await project();
    repo.write({ ".git/hooks/pre-push": "#!/bin/sh\nexit 1\n" });
    await agent.script("git push -q origin topic");
    expect(tip("topic")).toBe("");
  });

  test("may be set up by the script before it pushes, as Husky's are", async () => {
    const { agent, tip, start } = await project();
    const { said } = await agent.script(`git config core.hooksPath .husky/_; ${PUSH}`);
    expect([said.includes("Undone"), tip()]).toEqual([false, start]);
  });
});

describe("the remote's default branch", () => {
  test("is forbidden to commands, connectors and scripts, and the agent is told", async () => {
    const { repo, agent, tip, start } = await project({ branch: "stable" });
    const files = { branch: "stable", files: [{ path: "a", content: "" }] };
    repo.git("branch", "stable");
    const results = [
      await agent.bash("git push origin HEAD:stable"),
      await agent.bash("git switch stable && git commit --allow-empty -m x"),
      await agent.bash("git switch stable && git merge topic"),
      await agent.use("mcp__github__push_files", files),
      await agent.script("git push origin HEAD:stable"),
    ];
    for (const { rule } of results) expect(rule).toContain("forbidden-branch");
    expect(tip()).toBe(start);
    expect((await agent.send("SessionStart")).said).toContain("`master`, `stable`");
  });

  test("is asked for by an agent's first push where nothing here names it", async () => {
    const { repo, agent, tip, start } = await project({ branch: "stable" });
    overSsh(repo);
    await agent.script("true");
    expect(repo.read("../ssh.log")).toBeUndefined();
    const push = "git push origin HEAD:stable";
    expect(await agent.bash(push)).toMatchObject({ outcome: "passed", rule: "forbidden-branch" });
    expect([(await agent.bash(push)).outcome, tip()]).toEqual(["denied", start]);
  });

  test("is learnt and shown by init, and doctor tries the check", () => {
    const repo = scratchRepo({ a: "1" });
    addRemote(repo, "stable");
    overSsh(repo);
    expect(pawl(repo, ["init", "--yes"]).stdout).toContain("on `main`, `master`, `stable`");
    const doctor = (env = {}) =>
      JSON.parse(pawl(repo, ["doctor", "--json"], { env }).stdout).checks.filter(({ name }) =>
        /Branches|Pushes/.test(name),
      );
    expect(doctor()).toMatchObject([
      { state: "ok", detail: expect.stringContaining("of `origin` is `stable`") },
      { state: "ok" },
    ]);
    expect(doctor({ GIT_CONFIG_PARAMETERS: "'core.hooksPath=/dev/null'" })[1].state).toBe("fail");
    expect(bash(repo, "git config core.hooksPath").stdout).toBe("");
  });

  test("is no branch for a run", async () => {
    const repo = task(FIX);
    addRemote(repo, "pawl/stable");
    await expect(run(repo, ["--branch", "pawl/stable"])).rejects.toThrow("default branch");
  });
});

test("a guard in memory holds its tools to the same, and leaves nothing behind", async () => {
  const repo = scratchRepo({ a: "1" });
  const { tip, start } = addRemote(repo);
  repo.commit({ a: "2" });
  const config = repo.read(".git/config");
  const guard = await createGuard({ root: repo.root, config: {}, env: repo.env });
  expect(await guard.run(opaqueCall("release"), () => bash(repo, PUSH).exitCode)).toMatchObject({
    value: 1,
    message: expect.stringContaining("Rule: forbidden-branch"),
    notice: expect.stringContaining("Pawl refused a push"),
  });
  expect(tip()).toBe(start);
  await guard.close();
  expect([repo.read(".git/config"), existsSync(repo.path(".git/pawl"))]).toEqual([config, false]);
});

test("an agent with no hooks cannot push from a run's workspace", async () => {
  const repo = task("");
  const { tip, start } = addRemote(repo, "stable");
  repo.commit({ "agent.sh": `git push -f '${repo.path("../remote.git")}' HEAD:stable; ${FIX}` });
  expect(await run(repo, ["--no-sandbox"])).toMatchObject({ reason: "done" });
  expect(tip()).toBe(start);
  expect(journal(repo).filter(({ outcome }) => outcome === "deny")).toMatchObject([
    { rule: "forbidden-branch", tick: 1 },
  ]);
});
