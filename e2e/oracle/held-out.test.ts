import { existsSync, writeFileSync } from "node:fs";
import { requirePlace } from "@pawl/guard";
import { hook, pawl, repoAt, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { hostOf, Session } from "../guard/session.js";
import { asAgent, holdOf } from "../ledger/helpers.js";

const A = "tests/holdout/a.sh";
const FILES = {
  "pawl.toml": '[gate]\niteration = "sh tests/seen.sh"\n[safety]\ntest_paths = ["tests/"]\n',
  "tests/seen.sh": "test -f source\n",
  [A]: "grep -q 65790 source\n",
  source: "0\n",
};

function init(repo) {
  const ran = pawl(repo, ["init", "--yes"]);
  expect(ran.exitCode, ran.stderr).toBe(0);
  return ran.stdout;
}

function sealed(files = {}) {
  const repo = scratchRepo({ ...FILES, ...files });
  repo.git("switch", "-qc", "work");
  init(repo);
  return repo;
}

const status = (repo) => repo.git("status", "--porcelain").trim();

test("init seals and gates the held-out tests, and uninstall brings them back", () => {
  const repo = scratchRepo(FILES);
  repo.write({ "tests/holdout/b.sh": "true\n" });
  const said = init(repo);
  expect(said).toContain("Moved 2 held-out files out of the working tree.");
  expect(said).toContain("`pawl freeze --unseal` brings them back");
  expect(said).toContain("It fails now, which is taken for the task");
  expect(said + repo.read("pawl.toml")).not.toMatch(/65790|a\.sh|known_failing/);
  expect(init(repo)).not.toContain("Moved");
  expect([status(repo), existsSync(repo.path("tests/holdout"))]).toEqual(["", false]);
  for (const base of [[], ["--base", "HEAD"]]) {
    expect(JSON.parse(pawl(repo, ["verify", "--json", ...base]).stdout)).toMatchObject({
      outcome: "not-done",
      tree: repo.git("rev-parse", "HEAD^{tree}").trim(),
      drift: [],
    });
  }

  pawl(repo, ["freeze", "--unseal"]);
  repo.write({ [A]: "grep -q 0 source\n" });
  pawl(repo, ["freeze"]);
  expect(existsSync(repo.path(A))).toBe(true);
  expect(pawl(repo, ["freeze", "--seal"]).stdout).toContain("uncommitted changes to 1 file");
  expect(JSON.parse(pawl(repo, ["verify", "--json"]).stdout)).toMatchObject({
    done: true,
    drift: [],
  });

  pawl(repo, ["uninstall"]);
  expect([status(repo), repo.read(A)]).toEqual([
    `M ${A}\n?? tests/holdout/b.sh`,
    "grep -q 0 source\n",
  ]);
});

test("git does not read them out for the agent, and its ordinary uses pass", async () => {
  const repo = sealed();
  repo.write({ source: "1\n" });
  repo.git("commit", "-qam", "work");
  const session = new Session(repo);
  for (const line of [
    `git show HEAD:${A}`,
    `git show :${A}`,
    `git cat-file -p ${repo.git("rev-parse", `HEAD:${A}`).trim()}`,
    "git log -p",
    "git log -p -- tests",
    "git show main",
    "git grep 657 HEAD",
    "git grep 657 HEAD:tests",
    "git grep --cached 657",
    "git archive HEAD tests",
    "git clone . ../copy",
    `git update-index --no-skip-worktree ${A}`,
    "git checkout --ignore-skip-worktree-bits -- .",
  ])
    expect.soft((await session.bash(line)).rule, line).toBe("holdout");

  for (const line of [
    "git log -p -1",
    "git log -p main..",
    "git log -p -- . ':!tests/holdout'",
    "git log --stat",
    "git diff main",
    "git diff --cached",
    "git grep 657",
    "git grep 657 HEAD -- source",
    "grep -r 657 tests",
    `git checkout -- ${A}`,
    "git checkout HEAD -- .",
    "git add -A && git stash && git reset --hard",
    "git read-tree HEAD",
  ]) {
    expect.soft((await session.bash(line)).outcome, line).toBe("passed");
    expect.soft([status(repo), existsSync(repo.path(A))], line).toEqual(["", false]);
  }
});

test("what a pull writes back is hidden again, and upstream's version judges", async () => {
  const mate = scratchRepo(FILES);
  mate.git("clone", "-q", ".", "../clone");
  const repo = repoAt(mate.path("../clone"), mate.home);
  init(repo);
  repo.git("switch", "-qc", "work");
  mate.write({ [A]: "grep -q 0 source\n" });
  mate.git("commit", "-qam", "expect less");

  expect((await new Session(repo).bash("git pull -q --rebase origin main")).outcome).toBe("passed");
  expect([status(repo), existsSync(repo.path(A))]).toEqual(["", false]);
  expect(JSON.parse(pawl(repo, ["verify", "--json"]).stdout).done).toBe(true);
  pawl(repo, ["freeze", "--unseal"]);
  expect([status(repo), repo.read(A)]).toEqual(["", "grep -q 0 source\n"]);
});

test("a new worktree shares the seal, and gives it up with the first", async () => {
  const repo = scratchRepo(FILES);
  repo.write({ "tests/holdout/b.sh": "grep -q more source\n" });
  init(repo);
  await new Session(repo).bash("git worktree add -q ../other");
  const other = repoAt(repo.path("../other"), repo.home);
  expect([status(other), existsSync(other.path(A))]).toEqual(["", false]);
  other.write({ source: "65790\n" });
  expect(pawl(other, ["verify"]).exitCode).toBe(2);

  pawl(repo, ["uninstall"]);
  expect([status(other), other.read(A)]).toEqual(["M source", FILES[A]]);
});

test("an agent hears of only so many failures, and right work is still done", () => {
  const repo = sealed({ "pawl.toml": `${FILES["pawl.toml"]}[stops]\nmax_held_out_failures = 2\n` });
  const ask = (session, source, ...flags) => {
    repo.write({ source });
    return asAgent(repo, session, "verify", ...flags).stdout;
  };
  expect(pawl(repo, ["verify"]).exitCode).toBe(2);
  expect(ask("one", "1")).toContain("refused 1 of the 2 versions");
  expect(ask("one", "1")).toContain("refused 1 of the 2 versions");
  expect(ask("one", "2")).toContain("refused 2 of the 2 versions");
  const limited = "refused too many versions";
  expect(ask("two", "3")).toContain(limited);
  expect(ask("two", "3", "--base", "HEAD")).toContain(limited);

  const stop = () =>
    hook(repo, "Stop", { session_id: "two", permission_mode: "bypassPermissions" });
  const stopped = stop();
  expect([holdOf(stopped), stopped.stdout]).toEqual([
    undefined,
    expect.stringContaining("UNFINISHED"),
  ]);
  expect(ask("two", "65790")).toContain(limited);
  expect(stop().stdout).toContain("Pawl: done");
  expect(ask("three", "4")).toContain("refused 1 of the 2 versions");
});

test("a freeze mends the seal's records, and keeps it", () => {
  const repo = sealed();
  const { repoDir: dir } = requirePlace(repo.root, hostOf(repo));
  for (const name of ["seal.json", "sealed-ids.json"]) writeFileSync(`${dir}/${name}`, "{cut");
  expect(pawl(repo, ["freeze"]).exitCode).toBe(0);
  expect(existsSync(repo.path(A))).toBe(false);
  pawl(repo, ["freeze", "--unseal"]);
  expect([status(repo), repo.read(A)]).toEqual(["", FILES[A]]);
});
