import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findRepository } from "@pawl/git";
import { bash, repoAt, scratchDir, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { applyPendingWork, savePendingWork } from "../run/pending-work.js";
import { stateToStart } from "../run/state.js";
import { captureChanges } from "./capture.js";
import { readIgnored, readWork } from "./read-work.js";
import { createWorkspace, withExtras } from "./workspace.js";

function setUp(
  repo = scratchRepo({
    "a.txt": "a\n",
    "dir/b.txt": "b\n",
    "held/test": "unseen\n",
    ".gitignore": "*.log\n",
  }),
) {
  const dir = scratchDir();
  const made = createWorkspace({
    ...{
      repo: findRepository(repo.root) ?? expect.unreachable(),
      root: `${dir}/workspace/work/repo`,
      dir: `${dir}/git`,
      branch: "work",
    },
    commit: repo.git("rev-parse", "HEAD"),
    omit: (path) => path.startsWith("held/"),
  });
  const workspace = withExtras(made, ["carried [1].env"]);
  const inside = repoAt(workspace.root, repo.home);
  const changesAfter = (script: string) => {
    execFileSync("sh", ["-ec", script], { cwd: workspace.root, env: repo.env, stdio: "pipe" });
    return repo
      .git("diff", "--name-status", "--no-renames", "HEAD", readWork(workspace))
      .replaceAll("\t", " ")
      .split("\n")
      .filter(Boolean);
  };
  return { repo, workspace, inside, changesAfter };
}

test("neither the tree nor any object holds what was omitted", () => {
  const { inside, repo } = setUp();
  expect(inside.git("ls-files")).toBe(".gitignore\na.txt\ndir/b.txt");
  expect(inside.git("status", "--porcelain")).toBe("");
  expect(inside.git("cat-file", "--batch-all-objects", "--batch")).not.toContain("unseen");
  expect(() => inside.git("cat-file", "-e", repo.git("rev-parse", "HEAD"))).toThrow();
});

test.each([
  ["nothing", "true", []],
  ["a commit", "echo x > a.txt; git commit -qam x", ["M a.txt"]],
  [
    "an edit that the index hides",
    "git update-index --assume-unchanged a.txt; echo x > a.txt",
    ["M a.txt"],
  ],
  [
    "a file that only the agent's git ignores",
    "echo new >> .git/info/exclude; echo x > new",
    ["A new"],
  ],
  ["the loss of .git", "rm -rf .git; chmod +x a.txt", ["M a.txt"]],
  [
    "a folder turned into a link",
    "mv dir other; ln -s other dir",
    ["A dir", "D dir/b.txt", "A other/b.txt"],
  ],
  [
    "a file turned into a folder",
    "rm a.txt; mkdir a.txt; echo x > a.txt/c",
    ["D a.txt", "A a.txt/c"],
  ],
  ["a file turned into a pipe", "rm a.txt; mkfifo a.txt pipe", ["D a.txt"]],
  ["a repository of its own", "git init -q app; echo x > app/c", ["A app/c"]],
  [
    "repositories within one another, with ignored files",
    "git init -q app; git init -q app/in; cd app; echo .env > .gitignore; touch .env a.log in/c",
    ["A app/.gitignore", "A app/in/c"],
  ],
  [
    "packages, caches and carried files",
    "mkdir node_modules __pycache__; touch node_modules/a __pycache__/a 'carried [1].env'; echo '!*.env' >> .gitignore",
    ["M .gitignore"],
  ],
])("the work is read after %s", (_, script, changes) => {
  expect(setUp().changesAfter(script)).toEqual(changes);
});

test.runIf(process.platform === "linux")(
  "a tracked cache, or a name that is not UTF-8, is copied and is no change",
  () => {
    const repo = scratchRepo();
    execFileSync("sh", ["-c", "touch .coverage \"$(printf 'caf\\351')\""], { cwd: repo.root });
    repo.commit();
    const { inside, changesAfter } = setUp(repo);
    expect(inside.git("status", "--porcelain")).toBe("");
    expect(changesAfter("test $(ls -A | wc -l) = 3")).toEqual([]);
  },
);

test("a file that no patch can hold is named, and outlasts the end of a run", () => {
  const { repo, workspace, changesAfter } = setUp();
  changesAfter("echo new > a.txt; truncate -s 129M dir/big; echo end >> dir/big");
  const { patch, uncaptured } = captureChanges(workspace);
  expect(uncaptured).toContain("`dir/big`");
  expect(`${patch}`.match(/^diff .*/gm)).toEqual(["diff --git a/a.txt b/a.txt"]);

  const tip = workspace.commit;
  const state = { ...stateToStart(undefined, { goal: "", branch: "", base: tip, tip }), workspace };
  savePendingWork(scratchDir(), state);
  const next = setUp(repo);
  applyPendingWork(next.workspace, state.pending);
  expect(bash(next.inside, "cat a.txt; tail -c 4 dir/big").stdout).toBe("new\nend\n");
});

test("ignored files are listed apart", () => {
  const { workspace, changesAfter } = setUp();
  expect(changesAfter("echo x > dir/out.log")).toEqual([]);
  expect(readIgnored(workspace)).toEqual(["dir/out.log"]);
});

test("nothing that the agent configured is run", () => {
  const { workspace, changesAfter } = setUp();
  const mark = `${workspace.root}/../ran`;
  const configure = `git config filter.x.clean 'touch ${mark}'; git config core.fsmonitor 'touch ${mark}'`;
  const script = `git init -q app; (cd app; touch c; git add c; git commit -qm c; ${configure}); ${configure}; echo '* filter=x' > .gitattributes`;
  expect(changesAfter(script)).toEqual(["A .gitattributes", "A app/c"]);
  expect(changesAfter("echo y > app/c")).toEqual(["A .gitattributes", "A app/c"]);
  expect(existsSync(mark)).toBe(false);
});

test("a submodule's files are there to be read, and stay a submodule", () => {
  const repo = scratchRepo({ "a.txt": "a\n" });
  repo.git(
    "-c",
    "protocol.file.allow=always",
    "submodule",
    "add",
    "-q",
    scratchRepo({ "lib.txt": "lib\n" }).root,
    "lib",
  );
  repo.commit();
  const { inside, changesAfter } = setUp(repo);
  expect(inside.read("lib/lib.txt")).toBe("lib\n");
  expect(changesAfter("echo x > a.txt")).toEqual(["M a.txt"]);
});
