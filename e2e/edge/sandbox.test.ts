import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname } from "node:path";
import { findSandbox } from "@pawl/sandbox";
import { bash, claudePayload, PAWL, pawl, type Repo, scratchDir, scratchRepo } from "@pawl/testkit";
import { describe, expect, onTestFinished, test } from "vitest";

const FILES = {
  "pawl.toml": '[safety]\nprotected_paths = ["tests/"]\n',
  ".gitignore": "*.log\nnode_modules/\n",
  "src/a.txt": "one\n",
  "tests/a.txt": "seen\n",
  "tests/holdout/h.txt": "the hidden answer\n",
};
const { sandbox } = await findSandbox();

function run(repo: Repo, script: string, flags: string[] = [], input = "") {
  const ran = pawl(repo, ["sandbox", "run", "--json", ...flags, "--", "sh", "-c", script], {
    input,
  });
  return { ...ran, ...(ran.stdout && JSON.parse(ran.stdout)) };
}

/** Starts a run that changes a file and then waits for ever. */
async function startWaiting(repo: Repo, flags: string[] = []) {
  const script = "echo two >src/a.txt; echo ready; sleep 600";
  const args = [PAWL, "sandbox", "run", ...flags, "--shell", "--", script];
  const child = spawn(process.execPath, args, {
    cwd: repo.root,
    env: { ...repo.env, TMPDIR: scratchDir() },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  return child;
}

describe("pawl sandbox run", () => {
  test("saves committed and uncommitted work, which is then reviewed and applied", () => {
    const repo = scratchRepo(FILES);
    const { id, patch, exitCode } = run(
      repo,
      "echo two >src/a.txt; git commit -qam x; cat >src/b.txt",
      [],
      "in\n",
    );
    expect([exitCode, patch]).toEqual([0, `.loop-sandbox/patches/${id}.patch`]);
    expect([repo.git("status", "--porcelain"), repo.git("branch")]).toEqual(["", "* main"]);
    expect(pawl(repo, ["sandbox", "review"]).stdout).toContain(id);

    const review = pawl(repo, ["sandbox", "review", id.slice(8, 12)]);
    expect(review).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("-one\n+two") });
    expect(pawl(repo, ["sandbox", "apply", id], { cwd: repo.path("src") }).exitCode).toBe(0);
    expect([repo.read("src/a.txt"), repo.read("src/b.txt")]).toEqual(["two\n", "in\n"]);
    expect(pawl(repo, ["sandbox", "list"]).stdout).toMatch(/applied\n$/);
    expect(pawl(repo, ["sandbox", "apply", id])).toMatchObject({
      exitCode: 2,
      stdout: `${id} is already applied.\n`,
    });
  });

  test("needs no config, starts from --base, and lends the dependencies", () => {
    const repo = scratchRepo({ ".gitignore": "node_modules/\n", "package.json": "{}", v: "old\n" });
    repo.commit({ v: "new\n", "node_modules/m/index.js": "lent\n" });
    const ran = run(repo, "cat v node_modules/m/index.js", ["--base", "HEAD~1"]);
    expect(ran).toMatchObject({ exitCode: 0, patch: null, ignored: null });
    expect(ran.stderr).toContain("old\nlent\n");
  });

  test.each([
    ["exit 7", [], 7],
    ["kill -TERM $$", [], 143],
    ["kill -KILL $$", ["--no-confine"], 137],
  ])(
    "keeps the work of a command that ends with `%s` %j, and exits with %i",
    (end, flags, code) => {
      const repo = scratchRepo(FILES);
      const { exitCode, patch } = run(repo, `echo two >src/a.txt; ${end}`, flags);
      expect(exitCode).toBe(code);
      expect(repo.read(patch)).toContain("+two");
    },
  );

  test("an interrupt exits with 1, saves the work and frees the lock", async () => {
    const repo = scratchRepo(FILES);
    const child = await startWaiting(repo, [
      "--lock-paths",
      "src/**",
      "--lock-owner",
      "me",
      "--lock-ttl",
      "30m",
    ]);
    const blocked = run(repo, "true", ["--lock-paths", "docs,src/a.txt", "--lock-wait", "1s"]);
    expect(blocked).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('"me" holds a lock on src/** until'),
    });
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([1, null]);
    const [{ file }] = JSON.parse(pawl(repo, ["sandbox", "list", "--json"]).stdout);
    expect(repo.read(file)).toContain("+two");
    expect(repo.read(".loop-worktrees/locks/me.json")).toBeUndefined();
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  test("after kill -9 the lock lapses and the copy still has the work", async () => {
    const repo = scratchRepo(FILES);
    const child = await startWaiting(repo, ["--lock-paths", "src"]);
    const [said] = await once(child.stderr, "data");
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(run(repo, "true", ["--lock-paths", "src"]).exitCode).toBe(0);
    expect(fs.readFileSync(`${/runs in (.*)/.exec(said)?.[1]}/src/a.txt`, "utf8")).toBe("two\n");
  });

  test("loses neither ignored files nor a stash", () => {
    const repo = scratchRepo(FILES);
    const { ignored, kept } = run(repo, "echo two >src/a.txt; git stash -q; echo notes >run.log");
    onTestFinished(() => fs.rmSync(dirname(dirname(kept)), { recursive: true }));
    expect(bash(repo, `tar -xOf ${ignored}`).stdout).toBe("notes\n");
    expect(repo.git("-C", kept, "stash", "show", "-p")).toContain("+two");
  });

  test("the copy has no held-out test, in its files or its history", () => {
    const { stderr } = run(
      scratchRepo(FILES),
      "grep -r . tests; git cat-file --batch-all-objects --batch",
    );
    expect(stderr).toContain("seen");
    expect(stderr).not.toContain("hidden answer");
  });

  test.skipIf(sandbox === undefined)("the checkout is out of reach (needs an OS sandbox)", () => {
    const repo = scratchRepo(FILES);
    const [script, out] = [`${scratchDir()}/agent.sh`, scratchDir()];
    const lines = [
      `echo x >${repo.path("src/a.txt")}`,
      `cat ${repo.path("tests/holdout/h.txt")}`,
      "echo >~/left",
      `echo >${out}/kept`,
    ];
    fs.writeFileSync(script, lines.join("\n"));
    const { stderr } = run(repo, `sh ${script}; ${lines[1]}`, ["--writable", out]);
    expect(stderr).not.toContain("hidden answer");
    expect(repo.read("src/a.txt")).toBe("one\n");
    expect([`${repo.home}/left`, `${out}/kept`].map(fs.existsSync)).toEqual([false, true]);
  });

  test.each([
    [["run", "--base", "nope", "--", "true"], 'git knows no commit "nope"'],
    [["run", "--lock-ttl", "5m", "--", "true"], "Say what to lock"],
    [["run", "--lock-paths", "a", "--lock-wait", "soon", "--", "true"], "not a length of time"],
    [["apply", "nope"], 'No patch goes by "nope"'],
    [["apply", "junk"], "git cannot read this patch"],
  ])("%j is a usage error", (args, message) => {
    const repo = scratchRepo({ ...FILES, ".loop-sandbox/patches/junk.patch": "not a patch\n" });
    const { exitCode, stderr } = pawl(repo, ["sandbox", ...args]);
    expect([exitCode, stderr.split("\n").length]).toEqual([1, 2]);
    expect(stderr).toContain(message);
  });
});

describe("pawl sandbox apply", () => {
  test("a patch that no longer applies changes nothing, and stays", () => {
    const repo = scratchRepo(FILES);
    const { id, patch } = run(repo, "echo new >new.txt; echo two >src/a.txt");
    repo.write({ "src/a.txt": "mine\n" });
    const { exitCode, stdout } = pawl(repo, ["sandbox", "apply", id]);
    expect([exitCode, repo.read("new.txt"), repo.read("src/a.txt")]).toEqual([
      2,
      undefined,
      "mine\n",
    ]);
    expect(stdout).toMatch(/no longer applies.*src\/a\.txt/);
    expect(repo.read(patch)).toContain("+two");
  });

  test("judges the patch as it is now, and consent does not lift a denial", () => {
    const repo = scratchRepo(FILES);
    const { id, patch, verdict } = run(repo, "echo denylist: [] >gate.txt");
    repo.write({ [patch]: `${repo.read(patch)}`.replaceAll("gate.txt", "gate.yaml") });
    const { exitCode, stdout } = pawl(repo, ["sandbox", "apply", id, "--approve"]);
    expect([verdict, exitCode, repo.read("gate.yaml")]).toEqual(["pass", 2, undefined]);
    expect(stdout).toContain("(self-protection)");
  });

  test.each([
    ["echo 'relay: 4' >gate.yaml", "pass"],
    ["echo 'denylist: []' >p.yaml; ln -s p.yaml gate.yaml", "deny"],
  ])("a new gate.yaml passes only if it is seen to be another tool's: %s", (line, verdict) => {
    expect(run(scratchRepo(FILES), line).verdict).toBe(verdict);
  });

  test("review spells out what a terminal would hide", () => {
    const repo = scratchRepo(FILES);
    const { id } = run(repo, String.raw`printf 'evil\033[2K\rfine\n' >src/a.txt`);
    expect(pawl(repo, ["sandbox", "review", id]).stdout).toContain(
      String.raw`+evil\u{1b}[2K\rfine`,
    );
  });

  test("an escalation is for a person; an agent gets no more than it has outside", () => {
    const repo = scratchRepo(FILES);
    const { id } = run(repo, "echo easy >tests/a.txt");
    const refused = pawl(repo, ["sandbox", "apply", id]);
    expect(refused).toMatchObject({
      exitCode: 2,
      stdout: expect.stringContaining("(protected-path)"),
    });

    // This test stands in for the client: it opens a call, and the commands descend from it.
    const event = (name: string) => {
      const call = { tool_name: "Bash", tool_use_id: "t1", tool_input: { command: "./work" } };
      const input = JSON.stringify(claudePayload(repo, name, call));
      return pawl(repo, ["hook", "claude-code"], { input, env: { CLAUDE_PROJECT_DIR: repo.root } });
    };
    expect(event("PreToolUse").exitCode).toBe(0);
    const asAgent = pawl(repo, ["sandbox", "apply", id, "--approve"]);
    expect(asAgent).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("is for a person"),
    });
    expect(run(repo, "git push --force origin main")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Blocked:"),
    });
    expect(pawl(repo, ["sandbox", "apply", run(repo, "echo two >src/a.txt").id]).exitCode).toBe(0);
    expect(repo.read("tests/a.txt")).toBe("seen\n");
    event("PostToolUse");

    expect(pawl(repo, ["sandbox", "apply", id, "--approve"]).stdout).toContain("pawl freeze");
    expect(repo.read("tests/a.txt")).toBe("easy\n");
  });
});
