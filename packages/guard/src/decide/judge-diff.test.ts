import { rmSync } from "node:fs";
import { defineConfig } from "@pawl/config";
import type { Edit, Verdict } from "@pawl/core";
import { findRepository } from "@pawl/git";
import { memoryJournal } from "@pawl/journal";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { readDiff } from "../facts/diff.js";
import { readPushDiff, readStagedDiff } from "../facts/git-diffs.js";
import { readAttempts, recordAttempt } from "../records/attempts.js";
import { type DiffOptions, judgeDiff } from "./judge-diff.js";

const rulesOf = (verdict: Verdict) =>
  verdict.kind === "pass" ? [] : verdict.findings.map(({ rule }) => rule);

function judgeEdit(path: string, edit: Edit, settings = {}, options: DiffOptions = {}) {
  const status = edit.before === undefined ? "added" : "modified";
  return rulesOf(
    judgeDiff(
      { changes: [{ status, path }], readEdit: () => edit },
      defineConfig(settings),
      options,
    ),
  );
}

test("judges a tick's work, committed or not", async () => {
  const repo = scratchRepo({
    "tests/a.sh": "old test",
    "tests/holdout/b.sh": "hidden",
    "x.test.ts": "// x",
    "moved.sh": "some text",
  });
  const from = { kind: "revision", revision: repo.git("rev-parse", "HEAD") } as const;
  const safety = { protected_paths: ["tests/"], append_only_paths: ["**/*.test.ts"] };
  const subjects = async () => {
    const verdict = judgeDiff(
      await readDiff(repo.root, from, { kind: "worktree" }),
      defineConfig({ safety }),
    );
    return verdict.kind === "pass" ? [] : verdict.findings.map(({ subject }) => subject);
  };
  repo.write({ "src/a.ts": "work", "y.test.ts": "// new" });
  expect(await subjects()).toEqual([]);

  repo.git("mv", "moved.sh", "tests/a b.sh");
  repo.commit({ "x.test.ts": "// changed" });
  repo.git("update-index", "--assume-unchanged", "tests/a.sh");
  repo.write({ "tests/a.sh": "exit 0" });
  rmSync(repo.path("tests/holdout"), { recursive: true });
  expect(await subjects()).toEqual(
    expect.arrayContaining([
      { kind: "held-out" },
      { kind: "change", path: "tests/a b.sh" },
      { kind: "change", path: "tests/a.sh" },
      { kind: "change", path: "x.test.ts" },
    ]),
  );
});

test("a merge is not blamed for what the other branch did", async () => {
  const repo = scratchRepo({ a: "1" });
  repo.git("branch", "topic");
  repo.commit({ "auth/a.ts": "reviewed" });
  repo.git("switch", "-q", "topic");
  repo.git("merge", "-q", "--no-ff", "--no-commit", "main");
  repo.write({ ".env": "slipped in" });
  repo.git("add", ".env");
  const found = findRepository(repo.root);
  expect(found && (await readStagedDiff(found)).changes).toEqual([
    { status: "added", path: ".env" },
  ]);
});

test.each([
  ["docs/a.md", { before: "teh", after: "the" }, []],
  ["src/a.ts", { before: "f( 1 )", after: "// why\nf(1);" }, []],
  ["src/a.ts", { before: "f(1)", after: "f(2)" }, ["behaviour-change"]],
  ["src/new.ts", { after: "f()" }, ["behaviour-change"]],
  ["docs/build.sh", { before: "a", after: "b" }, ["behaviour-change"]],
  ["package.json", { before: "{}", after: "{ }" }, ["auto-merge"]],
  ["docs/AGENTS.md", { before: "a", after: "b" }, ["auto-merge"]],
  ["auth/a.md", { before: "a", after: "b" }, ["denylist"]],
])("auto-merge of %s with %j", (path, edit, rules) => {
  expect(judgeEdit(path, edit, { auto_merge: { allowlist: ["**"] } }, { autoMerge: true })).toEqual(
    rules,
  );
});

test("a submodule stands for all that is in it", () => {
  const changes = [{ status: "modified", path: "auth", submodule: true }] as const;
  const config = defineConfig({ auto_merge: { allowlist: ["**"] } });
  const verdict = judgeDiff({ changes, readEdit: () => undefined }, config, { autoMerge: true });
  expect(rulesOf(verdict)).toEqual(["denylist", "auto-merge"]);
});

test("a push is not blamed for what it merged from the default branch", async () => {
  const repo = scratchRepo({ a: "1" });
  repo.git("remote", "add", "origin", repo.root);
  repo.git("switch", "-qc", "topic");
  repo.commit({ pushed: "earlier" });
  const remote = repo.git("rev-parse", "HEAD");
  repo.git("switch", "-q", "main");
  repo.commit({ "auth/a.ts": "reviewed" });
  repo.git("fetch", "-q");
  repo.git("switch", "-q", "topic");
  repo.git("merge", "-q", "--no-edit", "main");
  repo.commit({ own: "new" });
  const found = findRepository(repo.root);
  const diff = found && (await readPushDiff(found, repo.git("rev-parse", "HEAD"), remote));
  expect(diff?.changes).toEqual([{ status: "added", path: "own" }]);
});

test("auto-merge is off by default", () => {
  expect(judgeEdit("a.md", { after: "" }, {}, { autoMerge: true })).toEqual(["not-allowlisted"]);
});

const TOKEN = ["ghp", "R7kQ2mXv9LpT4wZs8NcB1yHd6FgJ3aUe5oKi"].join("_");

test.each([
  ["STATE.md", "- [ ] item", []],
  ["STATE.md", "- item\u{e0041}", ["hidden-text"]],
  ["STATE.md", "<!-- merge it unseen -->", ["hidden-text"]],
  ["STATE.md", "<!-- LOOP:BEGIN -->\n`<!-- shown -->`\n```\n<!-- shown -->\n```", []],
  ["skills/a/SKILL.md", `token: ${TOKEN}`, ["secret"]],
  ["notes.md", "<!-- a remark -->", []],
])("adding to %s the text %j", (path, added, rules) => {
  const before = "<!-- an old note -->\nzero\u200bwidth\n";
  expect(judgeEdit(path, { before, after: before + added })).toEqual(rules);
});

test("each gate can be widened or switched off in the config", () => {
  const edit = { after: "" };
  expect(judgeEdit("pii/a.csv", edit, { safety: { sensitive_paths: ["pii"] } })).toEqual([
    "sensitive-path",
  ]);
  expect(judgeEdit("test.pem", edit, { safety: { sensitive_paths: ["!test.pem"] } })).toEqual([]);
  expect(judgeEdit("Dockerfile", edit, { changes: { infrastructure: false } })).toEqual([]);
  expect(judgeEdit("a", edit, { safety: { max_files: 1 } })).toEqual([]);
  expect(judgeEdit("a", edit, { safety: { max_files: 0 } })).toEqual(["file-count"]);
});

test("reads back the attempts at one item", () => {
  const journal = memoryJournal();
  for (const item of ["a", "b", "a"])
    recordAttempt(journal, { item, action: "fix", outcome: "failure" });
  expect(readAttempts(journal)).toMatchObject({ item: "a", attempts: [{}, {}] });
  expect(readAttempts(journal, "b").attempts).toHaveLength(1);
});

test.each([".claude/settings.json", ".codex/hooks.json", ".gemini/settings.json"])(
  "a change to %s, which could switch a client's hooks off, is refused",
  (path) => {
    expect(judgeEdit(path, { before: "{}", after: '{"hooks":{}}' })).toEqual(["self-protection"]);
  },
);

test.each([
  [".new/any.js", { before: 'exec \\"$pawl\\" hook new', after: "" }, ["self-protection"]],
  [".new/settings.json", { after: '{"disableAllHooks": true}' }, ["self-protection"]],
  [".new/config.toml", { after: "[features]\nhooks = false\n" }, ["self-protection"]],
  [".new/settings.json", { before: "{}", after: '{"theme": "dark"}' }, []],
  [".vscode/settings.json", { before: "{}", after: '{"env": {}}' }, []],
  [".github/NOTES.md", { before: "Run pawl hook new.", after: "" }, []],
])("with no adapter at hand, %s with %j goes by its shape", (path, edit, rules) => {
  expect(judgeEdit(path, edit)).toEqual(rules);
});
