// What happens to state when a repository moves, is copied or is lost, as a person sees it.
import { existsSync } from "node:fs";
import { bash, hook, pawl, type Repo, repoAt, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";

const HELD_OUT = "tests/holdout/more.sh";

/** A paused repository with an open item, whose sealed test fails. */
function inUse(): Repo {
  const repo = scratchRepo({
    "pawl.toml":
      'goal = "Mend it."\n[agent]\nadapter = "command"\ncommand = "echo x > source"\n' +
      '[safety]\nprotected_paths = ["tests/"]\n[workspace]\nconfine = false\n' +
      '[gate]\niteration = "sh tests/seen.sh"\nacceptance = "cat tests/holdout/*.sh | sh"\n',
    ".gitignore": "tests/holdout/\n",
    "tests/seen.sh": "test -f source\n",
    source: "less\n",
  });
  repo.write({ [HELD_OUT]: "grep -q more source\n" });
  pawl(repo, ["freeze", "--seal"]);
  pawl(repo, ["todo", "add", "Mend the login"]);
  pawl(repo, ["pause", "--reason", "a bad merge"]);
  return repo;
}

/** Runs a line in the folder above, and gives the repository of this name there. */
function after(repo: Repo, line: string, name: string): Repo {
  expect(bash(repo, line, { cwd: repo.path("..") }).exitCode).toBe(0);
  return repoAt(repo.path(`../${name}`), repo.home);
}

const call = (repo: Repo, command: string): string =>
  hook(repo, "PreToolUse", { tool_name: "Bash", tool_input: { command }, tool_use_id: "1" }).stderr;

const orphanOf = (repo: Repo) =>
  JSON.parse(pawl(repo, ["state", "--json"]).stdout).find(({ presence }) => presence !== "present");

test("a renamed repository keeps its pause, items, seal and schedule", () => {
  const old = inUse();
  const repo = after(old, "mv repo renamed", "renamed");
  expect(call(repo, "touch notes")).toContain("a bad merge");
  expect(pawl(repo, ["todo", "list"]).stdout).toContain("Mend the login");
  expect(pawl(repo, ["verify"]).exitCode).toBe(2);
  const ticked = JSON.parse(pawl(repo, ["tick", "--all", "--json"], { cwd: "/" }).stdout);
  expect(ticked.repositories).toMatchObject([{ root: repo.root, outcome: "ticked" }]);
});

test("every worktree judges by the one seal, whichever made it", () => {
  const repo = inUse();
  const other = after(repo, "git -C repo worktree add -q ../other", "other");
  expect(pawl(other, ["verify"]).exitCode).toBe(2);
  repo.write({ source: "more\n" });
  expect(pawl(repo, ["verify"]).exitCode).toBe(0);

  other.write({ "tests/holdout/most.sh": "grep -q most source\n" });
  pawl(other, ["freeze"]);
  pawl(other, ["uninstall"]);
  repo.git("worktree", "remove", "--force", other.root);
  expect(pawl(repo, ["verify"]).exitCode).toBe(2);
});

test("a copy and a clone get no state, and a pass there names the tests that were not run", () => {
  const repo = inUse();
  for (const line of ["cp -a repo other", "rm -rf other; git clone -q repo other"]) {
    const other = after(repo, line, "other");
    expect(call(other, "ls")).toBe("");
    const { exitCode, stdout } = pawl(other, ["verify"]);
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining("tests were not run here")]);
  }
  const clone = repoAt(repo.path("../other"), repo.home);
  expect(pawl(clone, ["run", "--no-sandbox", "--no-proof"]).stdout).toContain("were not run here");
  clone.write({ source: "changed\n" });
  expect(hook(clone, "Stop").stdout).toContain("were not run here");

  const stranger = { env: { XDG_STATE_HOME: repo.path("../elsewhere") } };
  const moved = after(repo, "mv repo moved", "moved");
  expect(pawl(moved, ["verify"], stranger).stdout).toContain("not under this home");
  expect(pawl(moved, ["verify"]).exitCode).toBe(2);
});

test("an orphan is named, listed, adopted and removed", () => {
  const repo = after(inUse(), "git clone -q repo new; rm -rf repo; mv new repo", "repo");
  pawl(repo, ["todo", "add", "Start anew"]);
  const { name, path, presence, holds } = orphanOf(repo);
  expect([path, presence, holds]).toMatchObject([repo.root, "gone", { sealed: 1, todos: 1 }]);
  for (const command of [["status"], ["doctor", "--no-gate"], ["init", "--yes"]])
    expect(pawl(repo, command).stdout).toContain(name);
  for (const command of ["adopt", "remove"])
    expect(call(repo, `pawl state ${command} ${name}`)).toContain("self-protection");
  expect(pawl(repo, ["state", "remove", name]).stderr).toContain("1 sealed file, 1 open to-do");

  expect(pawl(repo, ["state", "adopt", name]).exitCode).toBe(0);
  expect(pawl(repo, ["state", "remove", name]).exitCode).toBe(0);
  expect(orphanOf(repo)).toBeUndefined();
  expect(pawl(repo, ["todo", "list"]).stdout).toMatch(/login.*anew|anew.*login/s);
  expect(call(repo, "touch notes")).toContain("a bad merge");
  expect(pawl(repo, ["verify"]).exitCode).toBe(2);
});

test("adopting overwrites no sealed test, and state that is in use is no orphan", () => {
  const old = inUse();
  const repo = after(old, "git clone -q repo new", "new");
  repo.write({ [HELD_OUT]: "true\n" });
  pawl(repo, ["freeze", "--seal"]);
  const all = JSON.parse(pawl(repo, ["state", "--json"]).stdout);
  const { name, dir } = all.find(({ path }) => path === old.root);
  for (const command of [["adopt"], ["remove", "--force"]])
    expect(pawl(repo, ["state", ...command, name]).stderr).toContain("is no orphan");

  after(repo, "rm -rf repo", "new");
  expect(pawl(repo, ["state", "adopt", name]).stdout).toMatch(/Left in .*: 1 sealed file/);
  expect(existsSync(`${dir}/sealed-v1/${HELD_OUT}`)).toBe(true);
  pawl(repo, ["freeze", "--unseal"]);
  expect(repo.read(HELD_OUT)).toBe("true\n");
});
