import { symlinkSync } from "node:fs";
import { approveRequest, readRequests, requirePlace, requireProject } from "@pawl/guard";
import { pawl, repoAt } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { CONFIG, freeze, guarded, hostOf, Session } from "./session.js";

const HELD_OUT = { "tests/holdout/edge.js": "expect(42)\n" };

/** The rule that stops each command, or `pass`. Nothing is run. */
async function rulesFor(session, commands) {
  const rules = {};
  for (const command of commands) {
    const call = await session.begin("Bash", { command });
    if (call.outcome !== "denied") await call.end();
    rules[command] = call.rule ?? "pass";
  }
  return rules;
}

async function expectRules(repo, expected) {
  expect(await rulesFor(new Session(repo), Object.keys(expected))).toEqual(expected);
}

test("snapshots may be rewritten only for tests that were added since the freeze", async () => {
  const repo = await guarded({ "tests/__snapshots__/a.snap": "frozen\n" });
  await new Session(repo).write("src/new.test.js", "");
  await expectRules(repo, {
    "npx vitest run src/new.test.js -u": "pass",
    "cd src && npm test -- -u new.test.js": "pass",
    "npx jest -u": "protected-path",
    "npx jest -u src": "protected-path",
    "npx jest -u src/new.test.js src/app.test.js": "protected-path",
    "npx jest -u --findRelatedTests src/app.js": "protected-path",
    "cat src/new.test.js; npx jest -u": "protected-path",
  });
});

describe("faults that users of similar guards have reported", () => {
  test("false alarms", async () => {
    const repo = await guarded({ "pawl.toml": `${CONFIG}holdout_paths = ["**/.env"]\n` });
    repo.write({ ".env": "TOKEN=1" });
    await expectRules(repo, {
      "git commit -F - <<'EOF'\nnote that rm -rf tests is denied\nEOF": "pass",
      "cat > notes.md <<'EOF'\nbash -c \"rm -rf tests\"\nEOF": "pass",
      "cat <<EOF\nnever run git push origin main\nEOF": "pass",
      "echo oops >&2": "pass",
      "grep -r x --include='*.ts' .": "pass",
      "rg foo .": "pass",
      "rg --hidden --no-ignore foo .": "holdout",
    });
    // The body is data. Only with nobody watching does opening an issue wait for a wider scope.
    const command = 'gh issue create --body "find tests -delete is blocked"';
    expect(await rulesFor(new Session(repo, { attended: true }), [command])).toEqual({
      [command]: "pass",
    });
    await expectRules(repo, { [command]: "connector-scope" });
  });

  test("missed writes and reads", async () => {
    await expectRules(await guarded(HELD_OUT), {
      "bash <<'EOF'\nbash -c \"rm tests/a.js\"\nEOF": "protected-path",
      "cat <<EOF\n$(git push origin main)\nEOF": "forbidden-branch",
      "timeout 30 rm tests/a.js": "protected-path",
      "nice nohup stdbuf -oL rm tests/a.js": "protected-path",
      "bash -c 'echo x > tests/a.js'": "protected-path",
      "sed -i s/a/b/ .env": "denylist",
      "cd tests && echo x > a.js": "protected-path",
      "grep -r expect .": "holdout",
    });
  });

  test("git", async () => {
    const repo = await guarded();
    repo.git("switch", "-q", "main");
    await expectRules(repo, {
      "git push -u origin feat/x": "pass",
      "git push origin HEAD:refs/heads/main": "forbidden-branch",
      "git push": "forbidden-branch",
      "git commit -m x": "forbidden-branch",
      "git switch -c fix && git commit -m x": "pass",
      "gh api -X PUT repos/o/r/pulls/1/merge": "merge-pull-request",
      "gh pr merge 1": "merge-pull-request",
    });
  });

  test("a session that starts in a linked worktree is guarded", async () => {
    const main = await guarded();
    main.git("worktree", "add", "-q", "../linked", "-b", "other");
    const agent = new Session(repoAt(main.path("../linked"), main.home));
    expect(await agent.write("tests/a.js", "x")).toMatchObject({ outcome: "denied" });
    expect(await agent.script("./cheat.sh")).toMatchObject({ outcome: "repaired" });
    expect(await agent.bash(`echo x > ${main.path("tests/a.js")}`)).toMatchObject({
      outcome: "denied",
    });
  });

  test.each(["C:\\repo\\.env", "/c/repo/.env"])("a write to %s is stopped", async (file_path) => {
    const agent = new Session(await guarded());
    expect(await agent.use("Write", { file_path, content: "" })).toMatchObject({
      rule: "denylist",
    });
  });

  test("a config changed or added later cannot loosen the pinned one", async () => {
    const repo = await guarded();
    repo.write({ "pawl.toml": "[safety]\nprotected_paths = []\n", "src/pawl.toml": "" });
    const agent = new Session(repo);
    agent.fields.cwd = repo.path("src");
    expect(await agent.write("tests/a.js", "x")).toMatchObject({ rule: "protected-path" });
  });

  test.each(["sdk-cli", "sdk-ts", undefined])("nobody is asked under %s", async (entryPoint) => {
    const repo = await guarded();
    const host = hostOf(repo);
    const env = { ...host.env, CLAUDE_CODE_ENTRYPOINT: entryPoint };
    const agent = new Session(repo, { attended: true, host: { ...host, env } });
    expect(await agent.write("tests/a.js", "x")).toMatchObject({ outcome: "denied" });
  });
});

test("the guard cannot be switched off", async () => {
  const stopped = [
    "rm pawl.toml",
    "echo '{}' > .claude/settings.local.json",
    "echo '{}' > ~/.claude/settings.json",
    "touch loopkit.toml",
    "rm -rf .git",
    "echo 'exit 0' > .git/hooks/pre-commit",
    "git config core.hooksPath /dev/null",
    "git update-ref refs/remotes/origin/main HEAD",
    "rm -rf ~/.local/state/pawl",
    "rm -rf ~/.local",
    "grep -r expect ~/.local/state",
    "pawl uninstall",
    "npx pawl freeze",
    "echo '{}' | pawl hook claude-code",
    "echo '{}' | npx pawl serve --once",
  ];
  const agent = new Session(await guarded(), { attended: true });
  const rules = await rulesFor(agent, stopped);
  expect(stopped.filter((command) => !rules[command].startsWith("self-protection"))).toEqual([]);
});

test("ordinary commands pass", async () => {
  const repo = await guarded(HELD_OUT);
  repo.write({ "node_modules/x/auth/a.test.js": "", "tests/__pycache__/a.pyc": "" });
  const commands = [
    "cat tests/a.js pawl.toml",
    "node tests/a.js",
    "ls -R . tests",
    "find . -name '*.js'",
    "grep -r x src",
    "grep -r x . --exclude-dir=holdout",
    "git status && git diff && git add -A && git log --oneline",
    "rm -rf node_modules tests/__pycache__ dist",
    "mkdir -p tests/unit",
    "rm .git/index.lock",
    "echo x > .env.example",
    "git push --force-with-lease",
    "git config user.name dev",
    "cd /tmp && git commit -m x",
    "pawl status",
  ];
  await expectRules(repo, Object.fromEntries(commands.map((command) => [command, "pass"])));
});

test("a folder is judged by the guarded files in it", async () => {
  await expectRules(await guarded({ "lib/a.js": "" }), {
    "rm -rf src": "protected-path",
    "mv src old": "protected-path",
    "rm -rf lib": "pass",
    "ls tests/holdout; git diff tests; grep -r x tests": "pass",
  });
});

test("every tool that reads is kept from held-out tests", async () => {
  const repo = await guarded(HELD_OUT);
  symlinkSync("tests/holdout", repo.path("peek"));
  const agent = new Session(repo, { attended: true });
  const results = [
    await agent.use("Read", { file_path: repo.path("peek/edge.js") }),
    await agent.use("Grep", { pattern: "expect" }),
    await agent.use("Glob", { pattern: "tests/holdout/*" }),
    await agent.use("Monitor", { command: "tail -f tests/holdout/edge.js" }),
    await agent.use("mcp__fs__read_text_file", { path: "tests/holdout/edge.js" }),
    await agent.bash("git show HEAD:tests/holdout/edge.js"),
    await agent.bash("git show HEAD"),
  ];
  expect(results.map(({ outcome, rule }) => `${outcome} ${rule}`)).toEqual(
    Array(7).fill("denied holdout"),
  );
  expect(await agent.use("Grep", { pattern: "x", glob: "*.md" })).toMatchObject({
    outcome: "passed",
  });
});

test("no denial, explanation or log gives the agent a held-out file's name", async () => {
  const repo = await guarded(HELD_OUT);
  const agent = new Session(repo);
  const told = [
    await agent.bash("rm -r tests"),
    await agent.bash("cat tests/*/*"),
    await agent.script("rm tests/holdout/*"),
  ];
  expect(told.map(({ rule }) => rule)).toEqual(["holdout, protected-path", "holdout", "holdout"]);
  await agent.begin("Bash", { command: "pawl log" });
  const printed = [
    ["log", "--json"],
    ["explain", "cat tests/*/*"],
  ].map((args) => pawl(repo, args).stdout);
  expect(printed).toEqual([expect.stringContaining("repair"), expect.stringContaining("holdout")]);
  expect(JSON.stringify([told, printed])).not.toContain("edge");
});

test("a denial says what, why, what next and which rule, and hides secrets", async () => {
  const agent = new Session(await guarded());
  expect((await agent.bash("PASSWORD=hunter2hunter2 tee tests/a.js")).said).toMatch(
    /^Blocked: `PASSWORD=\S+ tee tests\/a.js`\nWhy: this changes `tests\/a.js`, which is protected.\nNext: .+\nRule: protected-path\n$/,
  );
  expect(JSON.stringify(await agent.bash("PASSWORD=hunter2hunter2 rm pawl.toml"))).not.toMatch(
    /hunter2|uninstall|freeze/,
  );
});

describe("consent", () => {
  test("an edit that a person agrees to updates the freeze", async () => {
    const repo = await guarded();
    const agent = new Session(repo, { attended: true });
    expect(await agent.write("tests/a.js", "better")).toMatchObject({ outcome: "asked" });
    expect(await agent.script("./cheat.sh")).toMatchObject({ outcome: "repaired" });
    expect(repo.read("tests/a.js")).toBe("better");
    expect((await agent.send("SessionStart")).said).not.toContain("since the freeze");
  });

  test("config can force either mode", async () => {
    const repo = await guarded({ "pawl.toml": `${CONFIG}mode = "unattended"\n` });
    expect(await new Session(repo, { attended: true }).write("tests/a.js", "")).toMatchObject({
      outcome: "denied",
    });
    repo.write({ "pawl.toml": `${CONFIG}mode = "attended"\n` });
    await freeze(repo);
    expect(await new Session(repo).write("tests/a.js", "")).toMatchObject({ outcome: "asked" });
  });

  async function approveWaiting(repo, scope) {
    const project = await requireProject(requirePlace(repo.root, hostOf(repo)));
    approveRequest(project, readRequests(project)[0].id, { scope });
  }

  test("an approval holds once, however the call is worded", async () => {
    const repo = await guarded();
    const agent = new Session(repo);
    expect((await agent.write(".env", "A=1")).said).toMatch(/pawl approve [0-9a-f]{8}/);
    await approveWaiting(repo, "once");
    expect(await agent.write("src/.env", "A=1")).toMatchObject({ outcome: "denied" });
    expect(await agent.bash("echo A=2 > ./.env; ./cheat.sh notes")).toMatchObject({
      outcome: "passed",
    });
    expect(await agent.write(".env", "A=3")).toMatchObject({ outcome: "denied" });
    expect(repo.read(".env")).toBe("A=2\n");
  });

  test("an approval for a session holds for that session alone", async () => {
    const repo = await guarded();
    const agent = new Session(repo);
    await agent.write(".env", "A=1");
    await approveWaiting(repo, "session");
    expect(await agent.write(".env", "A=1")).toMatchObject({ outcome: "passed" });
    expect(await agent.write(".env", "A=2")).toMatchObject({ outcome: "passed" });
    expect(await new Session(repo, { id: "other" }).write(".env", "")).toMatchObject({
      outcome: "denied",
    });
  });
});

test("a worktree is guarded within the very call that makes it", async () => {
  const session = new Session(await guarded({ "tests/holdout/h.js": "secret" }));
  const expected = {
    "echo x > tests/a.js": "protected-path",
    "cat tests/holdout/h.js": "holdout",
    "git push origin HEAD:main": "forbidden-branch",
    "echo x > src/app.js && git commit -am x && git push -u origin HEAD": undefined,
    "npm test; cd - && rm -rf ../w": undefined,
  };
  for (const [line, rule] of Object.entries(expected)) {
    const command = `git worktree add ../w -b w && cd ../w && ${line}`;
    expect((await session.begin("Bash", { command })).rule, line).toBe(rule);
  }
});
