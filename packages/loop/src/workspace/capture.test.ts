import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { findRepository } from "@pawl/git";
import { applyPatch, previewPatch } from "@pawl/sandbox";
import { type Repo, scratchDir, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { captureChanges } from "./capture.js";
import { createWorkspace, withExtras } from "./workspace.js";

const FILES = {
  "a.txt": "one\n",
  "dir/b.txt": "two\n",
  ".gitignore": "*.log\n",
  "hidden/h.txt": "h\n",
};

function capture(repo: Repo, script: string) {
  const dir = scratchDir();
  const copy = createWorkspace({
    ...{ root: `${dir}/work`, dir: `${dir}/git`, branch: "sandbox", filters: true },
    repo: findRepository(repo.root) ?? expect.unreachable(),
    commit: repo.git("rev-parse", "HEAD"),
    omit: (path) => path.startsWith("hidden/"),
  });
  const lent = withExtras(copy, ["node_modules"]);
  execFileSync("sh", ["-ec", script], { cwd: copy.root, env: repo.env, stdio: "pipe" });
  return captureChanges(lent);
}

describe("a captured patch", () => {
  test.each([
    ["an edit", "echo new >a.txt", "M\ta.txt"],
    ["a commit", "echo new >a.txt; git commit -qam x", "M\ta.txt"],
    ["a commit on a new branch", "git switch -qc b; git rm -q a.txt; git commit -qm x", "D\ta.txt"],
    [
      "an edit hidden from git",
      "git update-index --assume-unchanged a.txt; echo x >a.txt",
      "M\ta.txt",
    ],
    ["a file excluded in its own git", "echo n >.git/info/exclude; echo >n", "A\tn"],
    ["work after its .git is gone", "rm -rf .git; echo x >a.txt", "M\ta.txt"],
    [
      "an ignored file that was committed",
      "echo >x.log; git add -f x.log; git commit -qm x",
      "A\tx.log",
    ],
    ["an odd name", "echo >'-a b*é'", "A\t-a b*é"],
    ["a mode", "chmod +x a.txt", "M\ta.txt"],
    ["a link in place of a file", "ln -sf dir/b.txt a.txt", "T\ta.txt"],
    ["a file in place of a folder", "rm -r dir; echo >dir", "A\tdir\nD\tdir/b.txt"],
    ["a folder in place of a file", "rm a.txt; mkdir a.txt; echo >a.txt/c", "D\ta.txt\nA\ta.txt/c"],
  ])("holds %s", (_, script, expected) => {
    const repo = scratchRepo(FILES);
    const { patch, tree, uncaptured } = capture(repo, script);
    const preview = previewPatch(repo.root, patch);
    if (preview.kind !== "applies") throw new Error(JSON.stringify(preview));
    const list = ["-c", "core.quotePath=false", "diff", "--name-status", "--no-renames"];
    expect(repo.git(...list, preview.before, preview.after)).toBe(expected);
    expect(uncaptured).toBeUndefined();
    expect(repo.git("status", "--porcelain")).toBe("");

    applyPatch(repo.root, patch);
    repo.git("add", "--all", "--force");
    expect(repo.git(...list, tree, "--cached")).toBe("A\thidden/h.txt");
  });

  test("keeps bytes as they are: CRLF, a BOM, Latin-1, trailing spaces, binary", () => {
    const repo = scratchRepo({ "crlf.txt": "\ufeffa\r\nb\r\n" });
    repo.git("config", "apply.whitespace", "fix");
    const script = String.raw`printf 'c \r\n' >>crlf.txt; printf 'caf\351' >l; printf '\0\377' >bin`;
    applyPatch(repo.root, capture(repo, script).patch);
    expect(repo.read("crlf.txt")).toBe("\ufeffa\r\nb\r\nc \r\n");
    expect(fs.readFileSync(repo.path("l"), "latin1")).toBe("café");
    expect([...fs.readFileSync(repo.path("bin"))]).toEqual([0, 255]);
  });

  test("leaves out what was provided, and names the ignored files", () => {
    const found = capture(
      scratchRepo(FILES),
      "mkdir node_modules; echo >node_modules/x; echo >a.log; mkdir __pycache__; echo >__pycache__/a",
    );
    expect(found).toMatchObject({ patch: Buffer.alloc(0), ignored: ["__pycache__/a", "a.log"] });
  });

  test.each([
    ["echo x >a.txt; git stash -q", "commits on another branch or in a stash"],
    [
      "git switch -qc b; git commit -q --allow-empty -m x; git switch -q -",
      "commits on another branch or in a stash",
    ],
    ["git init -q inner; echo >inner/file", "the repository in inner/"],
  ])("says what it cannot hold: %s", (script, uncaptured) => {
    expect(capture(scratchRepo(FILES), script).uncaptured).toBe(uncaptured);
  });

  test("passes through the checkout's filters, and leaves its index alone", () => {
    const repo = scratchRepo({ ".gitattributes": "*.up filter=up\n", "a.up": "stored\n" });
    repo.git("config", "filter.up.smudge", "tr a-z A-Z");
    repo.git("config", "filter.up.clean", "tr A-Z a-z");
    const index = fs.readFileSync(repo.path(".git/index"));
    const { patch } = capture(repo, "grep -q STORED a.up; echo MORE >>a.up");
    expect(`${patch}`).toMatch(/\n stored\n\+more\n$/);
    expect(fs.readFileSync(repo.path(".git/index"))).toEqual(index);
  });

  test("shows the command's own git no edit in a filtered file, and lets it put one back", () => {
    const repo = scratchRepo({
      ...FILES,
      ".gitattributes": "*.up filter=up\n",
      "a.up": "stored\n",
    });
    repo.git("config", "filter.up.smudge", "tr a-z A-Z");
    repo.git("config", "filter.up.clean", "tr A-Z a-z");
    repo.git("config", "core.autocrlf", "true");
    const clean = 'touch -t 200001010000 a.up a.txt; test -z "$(git status --porcelain)"';
    const script = `${clean}; echo x >a.up; git checkout -q a.up; grep -q STORED a.up`;
    expect(capture(repo, script)).toMatchObject({ patch: Buffer.alloc(0), uncaptured: undefined });
  });

  test("can start from a commit with no files", () => {
    const repo = scratchRepo({ "hidden/h.txt": "h\n" });
    expect(`${capture(repo, "echo new >a.txt").patch}`).toContain("+++ b/a.txt\n");
  });

  test("starts from every file of a sparse checkout", () => {
    const repo = scratchRepo(FILES);
    repo.git("sparse-checkout", "set", "--sparse-index", "other");
    expect(`${capture(repo, "echo more >>dir/b.txt").patch}`).toMatch(/\n two\n\+more\n$/);
  });

  test("shows nothing of an omitted file that is written again", () => {
    const { patch } = capture(scratchRepo(FILES), "mkdir hidden; echo new >hidden/h.txt");
    expect(`${patch}`).toContain("--- /dev/null\n+++ b/hidden/h.txt\n");
  });

  test("runs nothing that the command configured", () => {
    const marker = join(scratchDir(), "ran");
    const settings = ["core.fsmonitor", "filter.x.clean", "diff.external"];
    const configure = settings.map((key) => `git config ${key} 'touch ${marker}'`).join("; ");
    capture(scratchRepo(FILES), `${configure}; echo '* filter=x' >.gitattributes; echo >a.txt`);
    expect(fs.existsSync(marker)).toBe(false);
  });
});
