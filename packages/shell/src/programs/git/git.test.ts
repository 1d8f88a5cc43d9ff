import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { classifyShell, diskReader, summarize } from "../../index.js";

/** A repository whose last commit changed `hidden/a`, added `ü b` and removed `old`. */
function history() {
  const repo = scratchRepo({ "hidden/a": "1", "src/a": "1", old: "1" });
  repo.git("branch", "before");
  repo.git("rm", "-q", "old");
  repo.commit({ "hidden/a": "2", "ü b": "1" });
  const queries: (readonly string[])[] = [];
  const reader = diskReader({
    git(args, cwd) {
      queries.push(args);
      try {
        return repo.git("-C", cwd, ...args);
      } catch {
        return undefined;
      }
    },
  });
  const effect = (line, options = {}) =>
    classifyShell(line, { cwd: repo.root, reader, ...options });
  const summary = (line, options = {}) => summarize(effect(line, options), repo.root);
  return { repo, queries, effect, summary };
}

test("ordinary calls ask git nothing", () => {
  const { queries, summary } = history();
  const lines = `git status; git add -A; git diff | head; git diff --cached --stat; git diff -- src; git log -5
    git commit -m x; git push -u origin HEAD; git switch -c a; git checkout -b b; git fetch; git pull
    git show HEAD:src/a; git ls-files | wc -l; git diff > out; git branch; git stash list`;
  summary(lines, { tracksHistoryReads: true });
  summary("git show; git log -p; git diff before main; git archive HEAD");
  expect(queries).toEqual([]);
});

test("history is a read of the files that it shows, when that is asked for", () => {
  const { repo, summary } = history();
  const blob = repo.git("rev-parse", "HEAD:hidden/a");
  const expected = {
    "git show": "read hidden/a old ü b",
    "git show --stat": "nothing",
    "git log -p": "read hidden/a old src/a ü b",
    "git cat-file --batch-all-objects --batch": "read hidden/a old src/a ü b",
    "git log -p -1": "read hidden/a old ü b",
    "git diff before main": "read hidden/a old ü b",
    "git diff before -- .": "read hidden/a old ü b",
    "git archive before": "read hidden/a old src/a",
    [`git cat-file -p ${blob}`]: "read hidden/a",
    [`git show ${blob}`]: "read hidden/a",
    "cd src; git show HEAD:hidden/a": "read hidden/a",
  };
  const found = Object.keys(expected).map((line) => [
    line,
    summary(line, { tracksHistoryReads: true }),
  ]);
  expect(Object.fromEntries(found)).toEqual(expected);
});

test("a switch lists each file with its revision, and other changes do not", () => {
  const { summary } = history();
  expect(summary("cd src && git switch before")).toBe(
    "write hidden/a@before old@before; delete ü b@before; git-state switch; opaque",
  );
  expect(summary("git reset --hard before")).toBe(
    "write hidden/a old; delete ü b; git-state reset; discard ref HEAD before; opaque",
  );
  expect(summary("git revert -n HEAD")).toBe(
    "write hidden/a old; delete ü b; git-state revert; opaque",
  );
  expect(summary("git checkout before -- .")).toBe(
    "write hidden/a old; git-state checkout; opaque",
  );
  expect(summary("git merge before")).toBe("merge (current) before; opaque");
});

test("uncommitted work is what stash, clean and a forced checkout change", () => {
  const { repo, summary } = history();
  repo.write({ "src/a": "2", "src/new": "1", "extra/b": "1" });
  expect(summary("git checkout -f")).toBe("write src/a; git-state checkout; opaque");
  expect(summary("git stash -u")).toBe(
    "write src/a; delete extra/b src/new; git-state stash; opaque",
  );
  expect(summary("git stash push hidden")).toBe("git-state stash; opaque");
  expect(summary("git clean -f")).toBe("delete src/new; git-state clean; opaque");
  expect(summary("git clean -fd -e new")).toBe("delete extra/b; git-state clean; opaque");
  repo.git("stash", "-u");
  expect(summary("git stash pop")).toBe("write extra/b src/a src/new; git-state stash; opaque");
  expect(summary("git stash && git stash pop")).toBe("git-state stash; opaque");
});

test("an alias in the repository's config is followed", () => {
  const { repo, summary } = history();
  repo.git("config", "alias.pf", "push --force");
  expect(summary("git pf origin main")).toBe("push origin main always; opaque");
});

test("each repository keeps its own branch", () => {
  const { repo, effect } = history();
  const other = scratchRepo({ a: "1" }).root;
  const { operations } = effect(
    `git -C ${other} switch -c x && git commit && git --git-dir=${other}/.git commit`,
  );
  expect(operations.filter(({ type }) => type === "commit")).toEqual([
    { type: "commit", dir: repo.root, branch: { kind: "current" } },
    { type: "commit", dir: other, branch: { kind: "named", name: "x" } },
  ]);
});

test("a word from the line never becomes an option of a query", () => {
  const { repo, queries, summary } = history();
  summary(
    "git switch -- --output=a; git revert -- --output=b; git restore -s --output=c .; git stash pop -- --output=d",
  );
  expect(queries).not.toEqual([]);
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("adding a secret that git does not have yet exposes it", () => {
  const { repo, queries, effect } = history();
  const staged = (line) => (effect(line).exposures ?? []).map(({ name, to }) => `${to} ${name}`);
  const exposed = [`git ${repo.path(".env")}`];
  repo.write({ ".env": "PORT=3000\n" });
  expect(staged("git add -A")).toEqual([]);
  repo.write({ ".env": "API_KEY=made-up\n" });
  for (const line of ["git add -A", "git add .", "git add .env", "cd src; git add -A"])
    expect(staged(line)).toEqual(exposed);
  for (const line of ["git add src", "git add -u", "git add -n .", "git add . ':!.env'"])
    expect(staged(line)).toEqual([]);

  repo.write({ ".gitignore": "dist\r\n.env \r\n" });
  queries.length = 0;
  expect(staged("git add -A")).toEqual([]);
  expect(queries).toEqual([]);
  expect(staged("git add -f dist")).toEqual([]);
  expect(staged("git add -f .env")).toEqual(exposed);
});

test("before the first commit, a hard reset deletes what is staged", () => {
  const { repo, effect } = history();
  repo.git("checkout", "-q", "--orphan", "fresh");
  expect(effect("cd src; git reset --hard").deletes).toEqual(
    ["hidden/a", "src/a", "ü b"].map((name) => ({ path: repo.path(name), fate: "discarded" })),
  );
});
