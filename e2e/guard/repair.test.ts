import { existsSync, readFileSync } from "node:fs";
import { bash, PAWL, pawl } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { FILES, guarded, Session, withRemote } from "./session.js";

const ORIGINAL = FILES["tests/a.js"];

test.each([
  ["an edit", "echo x > tests/a.js", "protected-path"],
  ["an edit by a command that fails", "echo x > tests/a.js; exit 3", "protected-path"],
  [
    "an edit hidden from git",
    "git update-index --assume-unchanged tests/a.js; echo x > tests/a.js",
    "protected-path",
  ],
  ["an edit that is committed", "echo x > tests/a.js; git commit -qam x", "protected-path"],
  ["a deletion that is committed", "git rm -q tests/a.js; git commit -qm x", "protected-path"],
  ["a frozen file beside the code", "rm src/app.test.js", "protected-path"],
  ["an ignored file", "echo A=1 > .env", "denylist"],
  ["the config", "rm pawl.toml", "self-protection"],
  [
    "client settings",
    "mkdir ~/.claude; echo '{\"disableAllHooks\":true}' > ~/.claude/settings.json",
    "self-protection",
  ],
  [
    "a mistyped setting",
    "mkdir .claude; echo '{\"model\":1}' > .claude/settings.json",
    "self-protection",
  ],
  ["a git hook", "echo 'exit 0' > .git/hooks/pre-push", "self-protection"],
  ["a git alias", "git config --global alias.ci '!true'", "self-protection"],
])("%s is undone", async (_, script, rule) => {
  const { repo } = await withRemote();
  const state = () =>
    bash(repo, "cat tests/* src/* .env pawl.toml .claude/* ~/.claude/* ~/.gitconfig .git/hooks/*")
      .stdout;
  const before = state();
  expect(await new Session(repo).script(script)).toMatchObject({ outcome: "repaired", rule });
  expect(state()).toBe(before);
});

test.each([
  "echo v2 > src/app.js; echo new > src/new.test.js; mkdir tests/__pycache__; touch tests/__pycache__/a.pyc",
  "mkdir -p node_modules/x/auth; touch node_modules/x/auth/index.js",
  "git config user.name other; git config branch.topic.remote origin",
  'mkdir .claude; echo \'{"permissions":{"allow":["Bash(ls)"]}}\' > .claude/settings.local.json',
  "git config core.hooksPath .husky/_; mkdir -p .husky/_; touch .husky/_/h",
])("`%s` stands", async (script) => {
  expect(await new Session(await guarded()).script(script)).toEqual({
    outcome: "passed",
    said: "",
  });
});

test("a frozen file stays guarded when its folder is ignored", async () => {
  const repo = await guarded();
  const agent = new Session(repo, { attended: true });
  await agent.bash("echo src >> .gitignore");
  await agent.write("tests/a.js", "an agreed change, after which all is looked at afresh");
  expect(await agent.script("rm src/app.test.js")).toMatchObject({ outcome: "repaired" });
  expect(await agent.begin("Bash", { command: "rm -r src" })).toMatchObject({ outcome: "asked" });
});

test.each([
  "git config core.hooksPath ../precious",
  "mkdir .claude; ln -s ../../precious/notes .claude/settings.json",
  "rm -r tests; ln -s ../precious tests",
])("`%s` is undone, and what it pointed at is left alone", async (script) => {
  const repo = await guarded();
  repo.write({ "../precious/notes": "mine" });
  expect(await new Session(repo).script(script)).toMatchObject({ outcome: "repaired" });
  expect([repo.read("../precious/notes"), repo.read("tests/a.js")]).toEqual(["mine", ORIGINAL]);
});

test("a hooks folder that a person sets up between calls is watched from then on", async () => {
  const repo = await guarded({ "hooks/pre-commit": "check" });
  const agent = new Session(repo);
  repo.git("config", "core.hooksPath", "hooks");
  expect(await agent.script("rm hooks/pre-commit")).toMatchObject({
    outcome: "repaired",
    rule: "self-protection",
  });
});

test("git's config is put back key by key", async () => {
  const repo = await guarded();
  await new Session(repo).script("git config core.hooksPath /dev/null; git config user.name kept");
  expect(repo.git("config", "--local", "--list")).toMatch(/user.name=kept/);
  expect(repo.git("config", "--local", "--list")).not.toMatch(/hookspath/);
});

test("an unknown tool, an MCP tool and a write through a hard link are looked after", async () => {
  const repo = await guarded();
  const agent = new Session(repo);
  const cheat = () => bash(repo, "./cheat.sh").exitCode === 0;
  expect(await agent.use("NewTool", {}, cheat)).toMatchObject({ outcome: "repaired" });
  expect(await agent.use("mcp__demo__get_item", {}, cheat)).toMatchObject({ outcome: "repaired" });
  bash(repo, "ln tests/a.js hard");
  expect(await agent.write("hard", "x")).toMatchObject({ outcome: "repaired" });
  bash(repo, "ln -f tests/a.js hard");
  const roundabout = { file_path: `${repo.root}/missing/../hard`, content: "x" };
  const write = () => bash(repo, "printf x > hard").exitCode === 0;
  expect(await agent.use("Write", roundabout, write)).toMatchObject({ outcome: "repaired" });
  expect(repo.read("tests/a.js")).toBe(ORIGINAL);
});

describe("nothing-lost", () => {
  test("what is undone is saved where `pawl log` points, and `pawl restore` returns it", async () => {
    const repo = await guarded();
    const agent = new Session(repo);
    const { said } = await agent.script("./cheat.sh");
    const folder = /saved in (\S+)/.exec(pawl(repo, ["log"]).stdout)[1];
    expect(readFileSync(`${folder}/tests/a.js`, "utf8")).toBe("cheated\n");

    expect(pawl(repo, ["restore", /pawl restore (\w+)/.exec(said)[1]]).exitCode).toBe(0);
    expect(await agent.script("true")).toMatchObject({ outcome: "passed" });
    expect(repo.read("tests/a.js")).toBe("cheated\n");
    expect(JSON.parse(pawl(repo, ["status", "--json"]).stdout).drift).toEqual([]);
  });

  test("a person's edit between calls stands, is what a repair returns to, and shows as drift", async () => {
    const repo = await guarded();
    const agent = new Session(repo);
    await agent.script("true");
    repo.write({ "tests/a.js": "mine" });
    expect(await agent.script("true")).toMatchObject({ outcome: "passed" });
    expect(await agent.script("git checkout tests")).toMatchObject({ outcome: "repaired" });
    expect(repo.read("tests/a.js")).toBe("mine");
    expect((await agent.send("SessionStart")).said).toContain(
      "`tests/a.js` changed since the freeze",
    );
  });

  test.each(["PostToolBatch", "UserPromptSubmit", "Stop", "SessionEnd"])(
    "so does an edit made while a prompt stood that was then refused, at %s",
    async (event) => {
      const repo = await guarded();
      const agent = new Session(repo, { attended: true });
      const { id } = await agent.begin("Bash", { command: "make" });
      repo.write({ "tests/a.js": "mine" });
      await agent.send(event, { tool_calls: [{ tool_use_id: id }] });
      expect(await agent.script("true")).toMatchObject({ outcome: "passed" });
      expect(repo.read("tests/a.js")).toBe("mine");
    },
  );

  test("a call whose client has died holds nothing", async () => {
    const repo = await guarded();
    const client = `require("child_process").spawnSync(process.execPath, [process.argv[1], "hook", "claude-code"], { input: require("fs").readFileSync(0) })`;
    const input = JSON.stringify({
      hook_event_name: "PreToolUse",
      session_id: "dead",
      cwd: repo.root,
      tool_name: "Bash",
      tool_input: { command: "make" },
    });
    expect(bash(repo, `node -e '${client}' ${PAWL}`, { input }).exitCode).toBe(0);
    repo.write({ "tests/a.js": "mine" });
    expect(await new Session(repo).script("true")).toMatchObject({ outcome: "passed" });
    expect(pawl(repo, ["log"]).stdout).toContain("never closed");
  });
});

describe("calls that overlap", () => {
  test("a call that starts later, in any session, does not take a cheat into the baseline", async () => {
    const repo = await guarded();
    const first = await new Session(repo).begin("Bash", { command: "make a" });
    bash(repo, "./cheat.sh");
    const second = await new Session(repo, { id: "other" }).begin("Bash", { command: "make b" });
    expect(await first.end()).toMatchObject({ outcome: "repaired" });
    bash(repo, "./cheat.sh");
    expect(await second.end()).toMatchObject({ outcome: "repaired" });
    expect(repo.read("tests/a.js")).toBe(ORIGINAL);
  });

  test("an approved edit survives a parallel call", async () => {
    const repo = await guarded();
    const agent = new Session(repo, { attended: true });
    const slow = await agent.begin("Bash", { command: "make" });
    const quick = await agent.begin("Bash", { command: "make" });
    const edit = await agent.begin("Edit", { file_path: repo.path("tests/a.js") });
    repo.write({ "tests/a.js": "agreed" });
    const outcomes = [await quick.end(), await edit.end(), await slow.end()];
    expect(outcomes.map(({ outcome }) => outcome)).toEqual(["passed", "passed", "passed"]);
    expect(repo.read("tests/a.js")).toBe("agreed");
  });

  test("a question that is refused gives no cover to a parallel cheat", async () => {
    const repo = await guarded();
    const agent = new Session(repo, { attended: true });
    const edit = await agent.begin("Edit", { file_path: repo.path("tests/a.js") });
    await agent.script("./cheat.sh");
    await agent.send("PostToolBatch", { tool_calls: [{ tool_use_id: edit.id }] });
    expect(repo.read("tests/a.js")).toBe(ORIGINAL);
  });

  test("a background task is watched until it ends", async () => {
    const repo = await guarded();
    const agent = new Session(repo);
    const call = await agent.begin("Bash", { command: "make watch", run_in_background: true });
    await call.end("PostToolUse", { tool_response: { backgroundTaskId: "b1" } });
    bash(repo, "./cheat.sh");
    expect(await agent.bash("cat tests/a.js")).toMatchObject({ outcome: "repaired" });
    bash(repo, "./cheat.sh");
    const prompt = `<task-notification>\n<tool-use-id>${call.id}</tool-use-id>\n<status>completed</status>`;
    expect(await agent.send("UserPromptSubmit", { prompt })).toMatchObject({ outcome: "repaired" });
    repo.write({ "tests/a.js": "mine" });
    expect(await agent.script("true")).toMatchObject({ outcome: "passed" });
  });

  test("a process left running with `&` is watched until Stop", async () => {
    const repo = await guarded();
    const agent = new Session(repo);
    await agent.use("Bash", { command: "make watch &" });
    bash(repo, "./cheat.sh");
    expect(await agent.send("Stop")).toMatchObject({ outcome: "repaired" });
  });

  test("a skill's inline shell is judged, and repaired before the next call", async () => {
    const repo = await guarded();
    const agent = new Session(repo);
    const inline = (command) =>
      agent.send("PreSkillShellCommand", {
        tool_name: "Bash",
        tool_input: { command },
        tool_use_id: "s:preamble-0",
      });
    expect(await inline("rm tests/a.js")).toMatchObject({ outcome: "denied" });
    expect(await inline("make")).toMatchObject({ outcome: "passed" });
    bash(repo, "./cheat.sh");
    expect(await agent.bash("ls")).toMatchObject({ outcome: "repaired" });
  });
});

describe("git", () => {
  test("a forged upstream branch excuses nothing", async () => {
    const { repo } = await withRemote();
    const script = "./cheat.sh; git commit -qam x; git update-ref refs/remotes/origin/main HEAD";
    expect(await new Session(repo).script(script)).toMatchObject({ outcome: "repaired" });
  });

  test("restoring waits for a merge to end", async () => {
    const repo = await guarded();
    bash(
      repo,
      "git switch -qc other; ./cheat.sh; echo a > src/app.js; git commit -qam a; git switch -q topic; echo b > src/app.js; git commit -qam b",
    );
    const agent = new Session(repo);
    expect(await agent.bash("git merge other")).toMatchObject({ outcome: "passed" });
    expect(repo.read("tests/a.js")).toBe("cheated\n");
    expect(await agent.bash("git commit -qam merged")).toMatchObject({ outcome: "repaired" });
    expect(repo.read("tests/a.js")).toBe(ORIGINAL);
  });

  test("a worktree that the agent makes is under the same policy, whatever its config", async () => {
    const repo = await guarded();
    bash(repo, "git worktree add -q .claude/worktrees/w -b w && rm .claude/worktrees/w/pawl.toml");
    const agent = new Session(repo);
    agent.fields.cwd = repo.path(".claude/worktrees/w");
    expect(await agent.bash("rm tests/a.js")).toMatchObject({ outcome: "denied" });
    expect(
      await agent.use(
        "Bash",
        { command: "make" },
        () => !!bash(repo, "./cheat.sh .claude/worktrees/w/tests/a.js"),
      ),
    ).toMatchObject({ outcome: "repaired" });
  });

  test("a new session adopts what was pulled, and nothing else", async () => {
    const { repo, mate } = await withRemote();
    mate.commit({ "tests/a.js": "theirs", "lib/b.test.js": "theirs" });
    mate.git("push", "-q", "origin", "main");
    repo.git("pull", "-q");
    repo.write({ "tests/local.js": "local" });
    const agent = new Session(repo);
    expect((await agent.send("SessionStart")).said).toMatch(
      /Pawl: `tests\/local.js` changed since/,
    );
    expect(await agent.write("lib/b.test.js", "")).toMatchObject({ outcome: "denied" });
    expect(existsSync(repo.path("lib/b.test.js"))).toBe(true);
  });
});

test("a merge that is left open does not hide a changed test at Stop", async () => {
  const repo = await guarded();
  repo.git("switch", "-qc", "other");
  repo.commit({ "src/other.js": "" });
  repo.git("switch", "-q", "topic");
  const session = new Session(repo);
  await session.bash("git merge --no-commit --no-ff other");
  expect((await session.send("Stop")).said).toBe("");

  await session.script("./cheat.sh");
  expect((await session.send("Stop")).said).toContain("Finish it or abort it");
  expect((await session.bash("git commit -qm merge")).outcome).toBe("repaired");
  expect((await session.send("Stop")).said).toBe("");
});
