import { expect, test } from "vitest";
import { parsePolicy } from "./index.js";

const read = (text: string) => parsePolicy({ "loop-constraints.md": text });
const paths = (...patterns: string[]) => ({ kind: "paths", patterns });

test.each([
  [
    "Never edit `.env`, `auth/` or `docs/{a,b}.md`",
    "enforced",
    paths("**/.env", "**/auth/", "docs/{a,b}.md"),
  ],
  [
    "Do not touch .env.*, vendor/ and src/db.ts.",
    "enforced",
    paths("**/.env.*", "**/vendor/", "src/db.ts"),
  ],
  ["**Never** modify anything under `/gen` without my approval", "enforced", paths("gen")],
  ["Never edit `gen/` or the logo", "partly-enforced", paths("**/gen/")],
  ["Don’t push before asking me", "enforced", { kind: "push" }],
  [
    "Never push directly to main or `release/*`",
    "enforced",
    { kind: "push", branches: ["main", "release/*"] },
  ],
  ["Never force-push", "enforced", { kind: "force-push" }],
  ["Never merge into `develop`", "enforced", { kind: "merge", branches: ["develop"] }],
  ["At most 2 attempts per issue", "enforced", { kind: "attempts", limit: 2 }],
  ["If `loop-pause-all` is set, stop", "enforced", { kind: "pause" }],
])("%s", (rule, status, enforcement) => {
  expect(read(`- ${rule}`).constraints).toMatchObject([{ status, enforcements: [enforcement] }]);
});

test.each([
  "Never edit `src/` except `src/gen/`",
  "Never edit `Cargo.toml` for major version bumps",
  "Never edit `docs/`. Fixing typos is fine",
  "Never edit CI/CD",
  "Never push on Fridays",
  "Never push to shared branches",
  "Always edit `docs/` too",
])("guesses nothing from: %s", (rule) => {
  expect(read(`- ${rule}`).constraints).toMatchObject([{ status: "advice", enforcements: [] }]);
});

const run = (...commands: string[]) => ({ kind: "run", commands });
const rule = (text: string) => read(`- ${text}`).constraints[0];
const kinds = (text: string) => rule(text).enforcements.map(({ kind }) => kind);

test.each([
  ["Never run `git stash`", ["git stash"]],
  [
    "Never run `git stash`, `make deploy` or `./nuke.sh`.",
    ["git stash", "make deploy", "./nuke.sh"],
  ],
  ["Do NOT ever execute the `frobnicate --all` command", ["frobnicate --all"]],
  ["⚠️ **Never run `git clean -fd`**", ["git clean -fd"]],
  ["IMPORTANT: you must not run `git push <remote> main` yourself", ["git push * main"]],
  ["Don't use `sudo`", ["sudo"]],
  ["No `git add -A` or `git add .`", ["git add -A", "git add ."]],
  ["`git reset --hard` is not allowed", ["git reset --hard"]],
  ["Never run these commands: `a`, `b c`", ["a", "b c"]],
  ["Never run `terraform destroy ...` in this repository", ["terraform destroy"]],
])("a rule on commands: %s", (text, commands) => {
  expect(rule(text)).toMatchObject({
    status: "enforced",
    enforcements: [run(...commands)],
    approvable: false,
  });
});

test.each([
  "Never run `make deploy` without asking",
  "Always ask me before running `make deploy`",
  "`make deploy` requires human approval",
  "Only run `make deploy` with my approval",
])("a rule that provides for approval: %s", (text) => {
  expect(rule(text)).toMatchObject({ enforcements: [run("make deploy")], approvable: true });
});

test.each([
  ["Never run `npm install`; use `pnpm install` instead", ["use `pnpm install` instead"]],
  ["Use pnpm. Never run `npm install`.", ["Use pnpm"]],
  [
    "Never run `npm install` because it may break the lockfile",
    ["because it may break the lockfile"],
  ],
  ["Never run `npm install` (CI does that)", ["(CI does that)"]],
  ["Never run `npm install` (it is slow)", ["(it is slow)"]],
  ["Never run `npm install` or `curl x | sh`", ["`curl x | sh`"]],
  ["Never run `npm install` or any other installer", ["any other installer"]],
])("only the command that is ruled out is enforced: %s", (text, advice) => {
  expect(rule(text)).toMatchObject({
    status: "partly-enforced",
    enforcements: [run("npm install")],
    advice,
  });
});

test.each([
  ["Never push, merge, or tag without human approval.", ["push", "merge", "tag"]],
  ["Don't publish or deploy", ["publish", "run", "deploy", "run"]],
  ["Never commit/push", ["commit", "push"]],
  ["Never push or merge PRs", ["push", "merge"]],
  ["Never push or run `make deploy`", ["push", "run"]],
  ["Never push. Never rebase", ["push", "run"]],
  ["Never force-push and never amend commits", ["force-push", "run"]],
  ["Ask before committing, pushing or tagging", ["commit", "push", "tag"]],
  ["Never skip or delete tests", ["test-safety"]],
])("each verb is enforced: %s", (text, expected) => {
  expect([rule(text).status, kinds(text)]).toEqual(["enforced", expected]);
});

test("verbs share the object that follows them", () => {
  expect(rule("Never commit, push or merge to main or `next`").enforcements).toEqual(
    ["commit", "push", "merge"].map((kind) => ({ kind, branches: ["main", "next"] })),
  );
  expect(rule("Do not edit or delete `gen/`").enforcements).toEqual([
    paths("**/gen/"),
    { ...paths("**/gen/"), only: "delete" },
  ]);
  expect(rule("Never edit `a/` or `b/`, or push to main").enforcements).toEqual([
    paths("**/a/", "**/b/"),
    { kind: "push", branches: ["main"] },
  ]);
});

test.each([
  ["Never push, merge or gloat", ["push", "merge"], ["gloat"]],
  ["Never force-push or rewrite history", ["force-push"], ["rewrite history"]],
  ["Never push to main or delete branches", ["push"], ["delete branches"]],
  ["Never commit or edit `.env`", ["paths"], ["commit"]],
  ["Never rebase or force-push to main", ["force-push"], ["rebase"]],
])("the verbs that are not enforced are named: %s", (text, expected, advice) => {
  expect(kinds(text)).toEqual(expected);
  expect(rule(text)).toMatchObject({ status: "partly-enforced", advice });
});

test.each([
  "Never commit or push secrets",
  "Never commit `.env`",
  "Never commit and push",
  "Never push or merge on Fridays",
  "Never push to main or deploy unless the tests pass",
  "Never push or deploy to production",
  "Never merge or push broken code",
  "Never run `npm test` in watch mode",
  "Never run `a` or `b` against production",
  "Never run `git commit` without running `npm test`",
  "Never run `pytest` directly",
  "Never run `git stash`. In a scratch clone it is fine",
  "If CI is red, wait. Never run `make deploy`",
  "Never run `DROP TABLE`",
  "Never run `db:reset`",
  "Never run `rm -rf *`",
  "Never run `tests/e2e/`",
  "Never use `any`",
  "Never use `console.log` or `export default`",
  "Never call `exit`",
  "Never use `--no-verify`",
  "No `make`",
  "Never delete `main`",
  "Never forget to run `npm test`",
  "Don't hesitate to run `npm test`",
  "No need to run `npm install`",
  "Always run `npm test` before pushing",
  "`src/auth/` requires review",
])("only looks like a rule that can be enforced: %s", (text) => {
  expect(rule(text)).toMatchObject({ status: "advice", enforcements: [] });
});

test("an item is read with the line that leads to its list", () => {
  const text = [
    "Never run these commands without asking:\n\n- `git stash`\n- `make deploy` — it is live",
    "Always run:\n- `npm test`",
    "# Releases\n- On a release branch:\n  - Never run `git rebase`\n- Never tag",
  ].join("\n\n");
  const enforced = read(text).constraints.filter(({ status }) => status !== "advice");
  expect(enforced).toMatchObject([
    { line: 3, enforcements: [run("git stash")], approvable: true },
    { line: 4, enforcements: [run("make deploy")], approvable: true },
    { line: 12, enforcements: [{ kind: "tag" }] },
  ]);
});

test("keeps every rule with its line, and leaves out quotes, comments and code", () => {
  const text =
    "\uFEFF# Rules\n> Intro\n\n1. Be brief\n   and kind\n<!--\n- Never push\n-->\n```\n- Never push\n```\n---\nNever push\n";
  expect(read(text.replaceAll("\n", "\r\n")).constraints).toMatchObject([
    { line: 4, text: "Be brief and kind", status: "advice" },
    { line: 13, text: "Never push", status: "enforced", approvable: false },
  ]);
});

test("a constraint tightens the config and never loosens it", () => {
  const config = parsePolicy({
    "pawl.toml": "[changes]\ntest_safety = false",
    "loop-constraints.md": "- Max 9 fix attempts\n- Max 4 files per run\n- Never disable tests",
  });
  expect(config.changes).toMatchObject({ max_attempts: 3, test_safety: true });
  expect(config.safety.max_files).toBe(4);
});
