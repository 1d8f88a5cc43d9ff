import { dirname } from "node:path";
import { repoAt, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { installer } from "./index.js";

const HOOKS = ".github/hooks/pawl.json";
const OFF = '{"disableAllHooks":true}';

function trusting(folderOf = (root) => root) {
  const repo = scratchRepo({ "README.md": "" });
  const config = JSON.stringify({ trustedFolders: ["/gone", folderOf(repo.root)] });
  repoAt(repo.home, repo.home).write({ ".copilot/config.json": `// Managed.\r\n${config}\r\n` });
  return repo;
}

test("trust reaches folders below and linked worktrees, and no other folder", () => {
  const repo = trusting();
  const linked = `${repo.home}/linked`;
  repo.git("worktree", "add", "-q", linked);
  const below = trusting(dirname);
  const other = trusting((root) => `${root}/.git`);

  expect(installer.obstacles(linked, repo.env)).toEqual([]);
  expect(installer.obstacles(below.root, below.env)).toEqual([]);
  expect(installer.obstacles(other.root, other.env)).toEqual([expect.stringContaining("trust")]);
  expect(installer.obstacles(other.root, { ...other.env, COPILOT_ALLOW_ALL: "true" })).toEqual([]);
});

test.each([
  [HOOKS, OFF, "disableAllHooks"],
  [HOOKS, '{"version":2}', '"version"'],
  [HOOKS, '\uFEFF{"version":1}', "byte order mark"],
  [".github/copilot/settings.json", OFF, "disableAllHooks"],
  [".github/copilot/settings.local.json", OFF, "disableAllHooks"],
  [".claude/settings.json", OFF, "disableAllHooks"],
  [".claude/settings.local.json", OFF, "disableAllHooks"],
])("%s with %s is an obstacle", (file, text, cause) => {
  const repo = trusting();
  repo.write({ [file]: text });

  const [obstacle, ...others] = installer.obstacles(repo.root, repo.env);

  expect(obstacle).toContain(`${repo.root}/${file}`);
  expect(obstacle).toContain(cause);
  expect(others).toEqual([]);
});

test("hooks that the user has switched off one by one get a warning", () => {
  const repo = trusting();
  expect(installer.warnings(repo.root, repo.env)).toEqual([]);
  repoAt(repo.home, repo.home).write({ ".copilot/settings.json": '{"disabledHooks":["1f"]}' });
  expect(installer.warnings(repo.root, repo.env)).toEqual([
    expect.stringContaining("disabledHooks"),
  ]);
});
