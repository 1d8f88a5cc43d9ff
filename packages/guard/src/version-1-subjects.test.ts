import { expect, test } from "vitest";
import { upgradeSubjects } from "./version-1-subjects.js";

test.each([
  ["change tests/a b.js", { kind: "change", path: "tests/a b.js" }],
  ["delete tests/", { kind: "delete", path: "tests/" }],
  ["change more than 10 files", { kind: "file-count", limit: 10 }],
  ["delete a.py::T::b", { kind: "delete-test", path: "a.py", test: "T::b" }],
  ["skip a.js::adds", { kind: "skip-test", path: "a.js", test: "adds" }],
  ["skip a.js", { kind: "skip-test", path: "a.js", test: "" }],
  ["focus on a.js::adds", { kind: "focus-test", path: "a.js", test: "adds" }],
  ["raise the timeout of a.js", { kind: "raise-timeout", path: "a.js", test: "" }],
  ["skip git hooks", { kind: "skip-git-hooks" }],
  ["auto-merge a.js", { kind: "auto-merge", path: "a.js" }],
  ["hide text in STATE.md", { kind: "hide-text", path: "STATE.md" }],
  ["write a secret into STATE.md", { kind: "write-secret", path: "STATE.md" }],
  ["add or upgrade @a/b", { kind: "package", name: "@a/b" }],
  ["upgrade npm packages", { kind: "packages", manager: "npm", change: "upgrade" }],
  ["add pip packages", { kind: "packages", manager: "pip", change: "add" }],
  ["add the skill a.md", { kind: "skill", file: "a.md" }],
  ["commit on main", { kind: "commit", branch: "main" }],
  ["merge into main", { kind: "merge", branch: "main" }],
  ["push to any branch", { kind: "push" }],
  ["force push to a/b", { kind: "force-push", branch: "a/b" }],
  ["move main", { kind: "move", branch: "main" }],
  ["merge pull request 7", { kind: "merge-pull-request", number: "7" }],
  ["merge pull request of this branch", { kind: "merge-pull-request" }],
  ["git config user.name", { kind: "git-config", setting: "user.name" }],
  ["update snapshots", { kind: "update-snapshots" }],
  ["held-out files", { kind: "held-out" }],
  [
    "use slack: post (write #a (b))",
    { kind: "connector", server: "slack", name: "post", action: "write", target: "#a (b)" },
  ],
  [
    "use github: delete_file (delete)",
    { kind: "connector", server: "github", name: "delete_file", action: "delete" },
  ],
  ["github close_issue", { kind: "close", server: "github", name: "close_issue" }],
  ["attempt 4 at pawl/run", { kind: "attempt", number: 4, item: "pawl/run" }],
  ["spend 2000 more tokens on 2030-01-31", { kind: "budget", tokens: 2000, day: "2030-01-31" }],
  ["kubectl rollout restart", { kind: "infrastructure", command: "kubectl rollout restart" }],
])("%s", (phrase, subject) => {
  expect(upgradeSubjects([phrase])).toEqual([subject]);
  expect(upgradeSubjects([subject])).toEqual([subject]);
});
