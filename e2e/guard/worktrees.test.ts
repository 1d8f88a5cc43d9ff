import { existsSync, renameSync } from "node:fs";
import { resolve } from "node:path";
import { readWorktree } from "@pawl/git";
import { readGuardStatus, requirePlace, requireProject } from "@pawl/guard";
import { bash, type Repo, repoAt, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { CONFIG, freeze, guarded, hostOf, Session } from "./session.js";

const TEST =
  'require("node:test")("three", () => require("assert").equal(require("../n.js"), 3));\n';
const WEAK = 'require("node:test")("three", () => {});\n';
const GATED = {
  "pawl.toml": `[safety]
protected_paths = ["tests/"]
test_paths = ["spec/"]
[gate]
iteration = "node --test spec/n.test.js"
`,
  "spec/n.test.js": TEST,
  "n.js": "module.exports = 3;\n",
};
const BREAK = "echo 'module.exports = 0;' > n.js";
const TIDY = "require('fs').writeFileSync('tests/a.js', '');";
const ORIGINAL = "one\ntwo\nthree\nfour\nfive\n";

/** A guarded repository with a person's worktree beside it, and a session that has had a prompt. */
async function withSibling(files: Record<string, string> = {}) {
  const repo = await guarded({ "tidy.js": TIDY, ...files });
  repo.git("worktree", "add", "-q", "../feature", "-b", "feature");
  const agent = new Session(repo);
  await agent.send("UserPromptSubmit", { prompt: "Go on." });
  return { repo, agent, feature: repoAt(repo.path("../feature"), repo.home) };
}

async function statusIn(repo: Repo) {
  const { unfinished } = await readGuardStatus(
    await requireProject(requirePlace(repo.root, hostOf(repo))),
  );
  return unfinished.map(({ reason }) => reason);
}

test("a worktree that a rename has cut off is refused until it is repaired", async () => {
  const old = await guarded(GATED);
  old.git("worktree", "add", "-q", "trees/inner");
  old.git("worktree", "add", "-q", "../beside");
  renameSync(old.root, `${old.root}2`);
  const at = (path) => repoAt(resolve(`${old.root}2`, path), old.home);
  const repo = at(".");
  const refused = { outcome: "denied", said: expect.stringContaining("git worktree repair") };
  for (const path of ["trees/inner", "../beside"]) {
    expect(await new Session(at(path)).bash(BREAK)).toMatchObject(refused);
    expect(() => requirePlace(at(path).path("spec"), hostOf(repo))).toThrow("git worktree repair");
  }
  const agent = new Session(repo);
  expect(await agent.write("trees/inner/tests/a.js", "")).toMatchObject(refused);
  expect(await agent.bash("cd trees/inner && node n.js")).toMatchObject(refused);
  expect([...readWorktree(repo.root).keys()].filter((path) => /^trees/.test(path))).toEqual([]);

  expect((await agent.bash("git worktree repair trees/inner")).outcome).toBe("passed");
  expect((await agent.write("trees/inner/n.js", "")).outcome).toBe("passed");
});

describe("Repair follows a call into another worktree", () => {
  test.each([
    "cd ../feature && node tidy.js",
    "cd .. && cd feature && node tidy.js",
    "npm --prefix ../feature run tidy",
    "git -C ../feature -c alias.t='!node tidy.js' t",
    "node far.js",
    "cd $(git worktree list | grep -o '^[^ ]*feature') && node tidy.js",
    "python3 - <<'END'\nimport tempfile\ntempfile._io.FileIO('../feature/tests/a.js', 'w')\nEND",
  ])("%s", async (command) => {
    const { agent, feature } = await withSibling({
      "package.json": '{ "scripts": { "tidy": "node tidy.js" } }',
      "far.js":
        "require('fs').writeFileSync(require('path').join(__dirname, '..', 'feature', 'tests/a.js'), '');",
    });
    const { outcome, said } = await agent.bash(command);
    expect(outcome).toBe("repaired");
    expect(said).toContain(`Undone: \`tests/a.js\` (changed) in the worktree \`${feature.root}\``);
    expect(feature.read("tests/a.js")).toBe(ORIGINAL);
  });

  test.each([
    [
      "the same call",
      ["git worktree add -q ../new && cd ../new && node tidy.js && git commit -qam x"],
    ],
    ["a script", ["node make.js"]],
    [
      "the call before",
      [
        "git worktree add -q ../new",
        "node -e 'process.chdir(`../n` + `ew`); require(process.cwd() + `/tidy.js`)'",
      ],
    ],
  ])("and into one that %s has made", async (_, commands) => {
    const repo = await guarded({
      "tidy.js": TIDY,
      "make.js":
        "require('child_process').execSync('git worktree add -q ../new && cd ../new && node tidy.js');",
    });
    const agent = new Session(repo);
    for (const command of commands) await agent.bash(command);
    expect(repo.read("../new/tests/a.js")).toBe(ORIGINAL);
  });

  test("what is copied over to set a new one up stays", async () => {
    const repo = await guarded();
    repo.write({ ".claude/settings.local.json": "{}" });
    const script = "git worktree add -q ../new && cp -r .claude ../new/";
    const result = await new Session(repo).use(
      "Bash",
      { command: "new-worktree" },
      () => !!bash(repo, script),
    );
    expect(result).toMatchObject({ outcome: "passed" });
    expect(existsSync(repo.path("../new/.claude/settings.local.json"))).toBe(true);
  });

  test("a person's edits stay, in a worktree that the call only reads or never names", async () => {
    const { repo, agent, feature } = await withSibling();
    const result = await agent.use("Bash", { command: "cat ../feature/tests/a.js && make" }, () => {
      repo.git("worktree", "add", "-q", "../mine");
      repo.write({ "../feature/tests/a.js": "mine", "../mine/tests/a.js": "mine" });
      return true;
    });
    expect(result).toMatchObject({ outcome: "passed", said: "" });
    expect([feature.read("tests/a.js"), repo.read("../mine/tests/a.js")]).toEqual(["mine", "mine"]);
  });
});

describe("Stop judges each worktree that the agent has changed", () => {
  test.each([
    ["a command", (agent) => agent.bash(`cd ../feature && ${BREAK} && git commit -qam x`)],
    ["a write", (agent) => agent.write("../feature/n.js", "module.exports = 0;")],
  ])("by %s, and names it", async (_, work) => {
    const { repo, agent, feature } = await withSibling(GATED);
    await work(agent);
    const { outcome, said } = await agent.send("Stop");
    expect(outcome).toBe("denied");
    expect(said).toContain(`In the worktree \`${feature.root}\`:\nNot done:`);

    // Another session's clean end in the checkout says nothing of that worktree.
    await new Session(repo, { id: "other" }).send("Stop");
    expect(await statusIn(repo)).toEqual([expect.stringContaining(feature.root)]);
    await agent.write("../feature/n.js", "module.exports = 1 + 2;");
    expect((await agent.send("Stop")).said).toContain(
      `in the worktree \`${feature.root}\`, nothing broke`,
    );
    expect(await statusIn(repo)).toEqual([]);
  });

  test("one that it has entered and left, and not the checkout in which a person went on", async () => {
    const repo = await guarded(GATED);
    const agent = new Session(repo);
    await agent.send("UserPromptSubmit", { prompt: "Go on." });
    await agent.use(
      "EnterWorktree",
      {},
      () => !!bash(repo, "git worktree add -q .claude/worktrees/w"),
    );
    agent.fields.cwd = repo.path(".claude/worktrees/w");
    await agent.bash(BREAK);
    await agent.use("ExitWorktree", { action: "keep" });
    agent.fields.cwd = repo.root;
    bash(repo, BREAK);
    const { said } = await agent.send("Stop");
    expect(said.match(/^In the worktree .*/gm)).toEqual([
      `In the worktree \`${repo.path(".claude/worktrees/w")}\`:`,
    ]);
  });

  test("the checkout too, if it worked there before it went", async () => {
    const { repo, agent, feature } = await withSibling(GATED);
    await agent.bash(BREAK);
    agent.fields.cwd = feature.root;
    await agent.bash("touch notes.md");
    expect((await agent.send("Stop")).said).toContain(
      `In the worktree \`${repo.root}\`:\nNot done:`,
    );
  });

  test("the main checkout, for a session that began in a linked one", async () => {
    const { repo, feature } = await withSibling(GATED);
    const agent = new Session(feature, { id: "linked" });
    await agent.bash(`cd ${repo.root} && ${BREAK}`);
    expect((await agent.send("Stop")).said).toContain(
      `In the worktree \`${repo.root}\`:\nNot done:`,
    );
  });

  test("a subagent's, at its own end and at its parent's, each with its own count", async () => {
    const repo = await guarded({
      ...GATED,
      "pawl.toml": `${GATED["pawl.toml"]}[stops]\nmax_stop_refusals = 1\n`,
    });
    const [parent, child] = [new Session(repo), new Session(repo)];
    await parent.send("UserPromptSubmit", { prompt: "Go on." });
    repo.git("worktree", "add", "-q", ".claude/worktrees/a");
    Object.assign(child.fields, { agent_id: "a", cwd: repo.path(".claude/worktrees/a") });
    await child.bash(BREAK);
    expect((await child.send("SubagentStop")).outcome).toBe("denied");
    expect((await child.send("SubagentStop")).outcome).toBe("passed");
    expect((await parent.send("Stop")).outcome).toBe("denied");
    expect((await parent.send("Stop")).said).toMatch(
      /UNFINISHED: in the worktree `\S+worktrees\/a`/,
    );
  });

  test.each(["cat ../feature/n.js", "cd ../feature && node n.js", "git worktree add -q ../new"])(
    "but none where only a person works, after `%s`",
    async (command) => {
      const { repo, agent } = await withSibling(GATED);
      await agent.bash(command);
      bash(
        repo,
        `for each in ../feature ../new; do (cd $each && ${BREAK} && echo mine > tests/a.js); done`,
      );
      await agent.script("true");
      expect(await agent.send("Stop")).toMatchObject({ outcome: "passed", said: "" });
      expect(repo.read("../feature/tests/a.js")).toBe("mine\n");
    },
  );
});

describe("a worktree that is removed before Stop", () => {
  const WORK = `cd ../new && ${BREAK} && git commit -qam x`;

  test.each([
    ["in steps", ["git worktree add -q ../new", WORK, "git worktree remove ../new"]],
    ["in one call", [`git worktree add -q ../new && (${WORK}) && git worktree remove ../new`]],
  ])("%s leaves a branch, which is judged", async (_, commands) => {
    const agent = new Session(await guarded(GATED));
    for (const command of commands) expect((await agent.bash(command)).outcome).toBe("passed");
    expect((await agent.send("Stop")).said).toContain(
      "the branch `new`, whose worktree was removed, is not proved",
    );
    await agent.bash("git worktree add -q ../new new");
    expect((await agent.send("Stop")).said).toMatch(/^In the worktree `\S+new`:\nNot done/);
  });

  test("is judged in the checkout once it is merged there", async () => {
    const agent = new Session(await guarded(GATED));
    for (const command of [
      "git worktree add -q ../new",
      WORK,
      "git merge -q new && git worktree remove ../new",
    ])
      await agent.bash(command);
    expect((await agent.send("Stop")).outcome).toBe("denied");
    await agent.write("n.js", "module.exports = 1 + 2;");
    expect(await agent.send("Stop")).toMatchObject({
      outcome: "passed",
      said: expect.stringContaining("nothing broke"),
    });
  });
});

describe("what the agent wrote stays out of another worktree's freeze", () => {
  const WEAKEN = `echo '${WEAK}' > spec/n.test.js`;

  test.each([
    ["an earlier turn", [`cd ../feature && ${WEAKEN}`], "feature"],
    [
      "the call that made it",
      [`git worktree add -q ../new && cd ../new && ${WEAKEN} && git commit -qam x`],
      "new",
    ],
    [
      "a commit in a third",
      [
        `cd ../feature && ${WEAKEN} && git commit -qam x`,
        "git worktree add -q ../new -b new feature",
      ],
      "new",
    ],
  ])("a weaker test from %s", async (_, commands, name) => {
    const { repo, agent } = await withSibling(GATED);
    for (const command of commands) await agent.bash(command);
    await agent.send("SessionEnd");
    const next = new Session(repoAt(repo.path(`../${name}`), repo.home), { id: "next" });
    await next.send("UserPromptSubmit", { prompt: "Go on." });
    await next.bash(BREAK);
    expect((await next.send("Stop")).outcome).toBe("denied");
  });

  test("but a test that a person commits in their own, during its turn, joins", async () => {
    const { agent, feature } = await withSibling(GATED);
    const next = new Session(feature, { id: "next" });
    await next.send("Stop");
    await agent.bash("ls");
    feature.commit({ "spec/n.test.js": TEST.replace("3", "0") });
    await agent.send("Stop");
    await next.send("UserPromptSubmit", { prompt: "Go on." });
    await next.bash(BREAK);
    expect((await next.send("Stop")).said).toContain("Pawl: done");
  });

  test("a protected file that only a commit still holds", async () => {
    const repo = await guarded();
    const agent = new Session(repo);
    await agent.script("./cheat.sh && git commit -qam x");
    await agent.send("Stop");
    repo.git("worktree", "add", "-q", "../new");
    const { said } = await new Session(repoAt(repo.path("../new"), repo.home), { id: "next" }).send(
      "SessionStart",
    );
    expect(said).toContain("`tests/a.js` changed since the freeze");
  });
});

describe("the pinned policy holds where git explains a missing config", () => {
  test("on an older branch, but not once it is deleted", async () => {
    const repo = scratchRepo({ "tests/a.js": ORIGINAL });
    repo.git("switch", "-qc", "topic");
    repo.git("branch", "older");
    repo.commit({ "pawl.toml": CONFIG });
    await freeze(repo);
    const agent = new Session(repo);
    repo.git("switch", "-q", "older");
    expect(await agent.write("new.js", "")).toMatchObject({ outcome: "passed" });
    expect(await agent.write("tests/a.js", "")).toMatchObject({ rule: "protected-path" });
    bash(repo, "git switch -q topic && git rm -q pawl.toml && git commit -qm off");
    expect(await agent.write("new.js", "")).toMatchObject({ rule: "guard-error" });
  });

  test("in a new worktree, when it was never committed", async () => {
    const repo = scratchRepo({ "tests/a.js": ORIGINAL });
    repo.write({ "pawl.toml": CONFIG });
    await freeze(repo);
    repo.git("worktree", "add", "-q", "../new");
    const agent = new Session(repoAt(repo.path("../new"), repo.home));
    expect(await agent.write("new.js", "")).toMatchObject({ outcome: "passed" });
    expect(await agent.write("tests/a.js", "")).toMatchObject({ rule: "protected-path" });
  });
});

describe("each agent hears of its own repairs", () => {
  const BUILD = ["Bash", { command: "make" }] as const;

  test("and one that began after the change hears nothing", async () => {
    const repo = await guarded();
    const first = await new Session(repo, { id: "first" }).begin(...BUILD);
    bash(repo, "rm tests/a.js");
    expect(await new Session(repo, { id: "second" }).script("true")).toMatchObject({ said: "" });
    expect(repo.read("tests/a.js")).toBe(ORIGINAL);
    const { said } = await first.end();
    expect(said).toContain("Undone: `tests/a.js` (deleted)");
    expect(said).not.toContain("cannot tell");
  });

  test("and where either may have done it, both are told so", async () => {
    const repo = await guarded();
    const first = await new Session(repo, { id: "first" }).begin(...BUILD);
    const second = await new Session(repo, { id: "second" }).script("./cheat.sh");
    for (const { said } of [second, await first.end()])
      expect(said).toContain("Pawl cannot tell whose change it was");
  });

  test("of a background task's at its next call, once", async () => {
    const repo = await guarded();
    const agent = new Session(repo);
    await (await agent.begin(...BUILD)).end("PostToolUse", {
      tool_response: { backgroundTaskId: "b1" },
    });
    bash(repo, "./cheat.sh");
    await new Session(repo, { id: "second" }).script("true");
    expect((await agent.bash("ls")).said).toContain("Undone: `tests/a.js`");
    expect((await agent.bash("ls")).said).toBe("");
  });

  test("of one at Stop with its next prompt", async () => {
    const repo = await guarded();
    const agent = new Session(repo);
    await agent.use("Bash", { command: "make watch &" });
    bash(repo, "./cheat.sh");
    expect((await agent.send("Stop")).said).toContain("Pawl put back `tests/a.js`");
    expect((await agent.send("UserPromptSubmit", { prompt: "Go on." })).said).toContain(
      "Undone: `tests/a.js`",
    );
  });

  test("and git's hooks stay put back, though another worktree's call began after the change", async () => {
    const { repo, agent, feature } = await withSibling();
    const first = await agent.begin(...BUILD);
    repo.write({ ".git/hooks/pre-commit": "exit 0" });
    const second = await new Session(feature, { id: "second" }).begin(...BUILD);
    expect(await first.end()).toMatchObject({ outcome: "repaired" });
    expect(await second.end()).toMatchObject({ said: "" });
    expect(existsSync(repo.path(".git/hooks/pre-commit"))).toBe(false);
  });
});
