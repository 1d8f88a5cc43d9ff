import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { describeStrayState, listStates, requirePlace } from "../index.js";
import { stateName } from "./names.js";
import { relationOf } from "./relation.js";
import { relocate } from "./relocate.js";

const NOTE = { version: 1, isValid: () => true, fix: "" };

/** A folder with a home and the repository `repo`, whose state and whose worktree's hold "first". */
function setUp() {
  const { root, env } = scratchRepo({ a: "a\n" });
  const dir = dirname(root);
  const sh = (line) => execFileSync("bash", ["-ec", line], { cwd: dir, env, stdio: "pipe" });
  const open = (name) => requirePlace(`${dir}/${name}`, { env });
  const note = (name, text) => {
    const place = open(name);
    place.state.write(`${place.dir}/note.json`, NOTE, { text, root: place.root });
    if (!existsSync(`${place.repoDir}/note.json`))
      place.state.write(`${place.repoDir}/note.json`, NOTE, { text });
  };
  /** The notes of the repository and of the worktree, and a check that the stored path has followed. */
  const found = (name) => {
    const { state, repoDir, dir, root } = open(name);
    const [shared, own] = [repoDir, dir].map((each) => state.read(`${each}/note.json`, NOTE));
    expect(own?.root ?? root).toBe(root);
    return `${shared?.text ?? "-"} ${own?.text ?? "-"}`;
  };
  const listed = () => listStates(env).map(({ kind, presence }) => `${kind} ${presence}`);
  note("repo", "first");
  return { dir, env, sh, open, note, found, listed };
}

/** The state that a worktree is given at first sight is the one that it has from then on. */
function expectLasting(open, name) {
  const { claim, repoDir, dir } = open(name);
  claim();
  expect(open(name)).toMatchObject({ repoDir, dir });
}

const [KEPT, NONE] = ["first first", "- -"];
const NO_LINK = "rm home/.local/state/pawl/repos/*/anchor";

// The repositories are opened in the order given, and then all once more.
test.for([
  ["is renamed", "mv repo b", { b: KEPT }],
  ["goes into another folder", "mkdir x; mv repo x/", { "x/repo": KEPT }],
  ["goes to another disk", "cp -a repo b; rm -rf repo", { b: KEPT }],
  ["is copied", "cp -a repo b", { b: NONE, repo: KEPT }],
  [
    "is copied, with the state on another disk",
    `${NO_LINK}; cp -a repo b`,
    { b: NONE, repo: KEPT },
  ],
  ["is copied and renamed", "cp -a repo b; mv repo c", { b: NONE, c: KEPT }],
  ["makes way for its copy", "mv repo b; cp -a b repo", { repo: NONE, b: KEPT }],
  ["makes way for its clone", "mv repo b; git clone -q b repo", { repo: NONE, b: KEPT }],
  ["is deleted for another", "rm -rf repo; git init -q repo", { repo: NONE }],
  ["is restored", "tar cf t repo; rm -rf repo; tar xf t", { repo: KEPT }],
  ["is restored with the home", "tar cf t repo home; rm -rf repo home; tar xf t", { repo: KEPT }],
  ["loses its pointer", "rm repo/.git/pawl-state", { repo: KEPT }],
  ["loses its pointer and moves", "rm repo/.git/pawl-state; mv repo b", { b: KEPT }],
  ["can have no pointer", "cd repo/.git; rm pawl-state; mkdir pawl-state", { repo: KEPT }],
  [
    "points out of the home",
    `echo '{"repository":"../.."}' > repo/.git/pawl-state`,
    { repo: KEPT },
  ],
  [
    "has its owner record damaged",
    "echo > $(echo home/.local/*/*/repos/*)/owner.json",
    { repo: KEPT },
  ],
] as const)("a repository that %s", ([, line, expected]) => {
  const { sh, open, found } = setUp();
  sh(line);
  for (const [name, notes] of [...Object.entries(expected), ...Object.entries(expected)]) {
    expect([name, found(name)]).toEqual([name, notes]);
    expectLasting(open, name);
  }
});

test("an original takes its state back from a copy that was taken for it", () => {
  const { sh, found } = setUp();
  sh(`${NO_LINK}; cp -a repo b; mv repo c`);
  found("b");
  expect(["c", "b", "c"].map(found)).toEqual([KEPT, NONE, KEPT]);
});

test("two repositories keep their own state when they swap names, or pointers", () => {
  const { sh, note, found } = setUp();
  sh("git init -q b");
  note("b", "second");
  sh("mv repo t; mv b repo; mv t b");
  expect(["repo", "b"].map(found)).toEqual(["second second", KEPT]);
  sh("cat b/.git/pawl-state > repo/.git/pawl-state");
  expect(["repo", "b"].map(found)).toEqual(["second second", KEPT]);
});

test("a git folder that is replaced while a call is open does not shed the state", () => {
  const { sh, open, found } = setUp();
  writeFileSync(`${open("repo").repoDir}/calls.json`, '{"calls":[{}]}');
  sh("rm -rf repo/.git; git init -q repo");
  expect(found("repo")).toBe(KEPT);
});

test("a pointer that no longer tells of the freeze is mended", () => {
  const { dir, open } = setUp();
  writeFileSync(`${open("repo").dir}/freeze.json`, "{}");
  open("repo");
  expect(JSON.parse(readFileSync(`${dir}/repo/.git/pawl-state`, "utf8")).frozen).toBe(
    `${dir}/repo`,
  );
});

test("looking at a repository stores nothing", () => {
  const { dir, sh, found, listed } = setUp();
  sh("git init -q b");
  expect(found("b")).toBe(NONE);
  expect([existsSync(`${dir}/b/.git/pawl-state`), listed().length]).toEqual([false, 2]);
});

describe("linked worktrees", () => {
  const ADD = "git -C repo worktree add -q ../w; git -C repo worktree add -q ../v";
  const [W, V, NEW] = ["first w", "first v", "first -"];

  test.for([
    ["moved by git", "git -C repo worktree move ../w ../x", { x: W, repo: KEPT }],
    ["moved by hand", "mv w x", { x: W }],
    ["moved and repaired", "mv w x; git -C x worktree repair", { repo: KEPT, x: W }],
    ["left by the main one", "mv repo b; git -C b worktree repair", { w: W, b: KEPT }],
    ["swapped", "mv w t; mv v w; mv t v; git -C repo worktree repair ../w ../v", { w: V, v: W }],
    ["made anew", "cd repo; git worktree remove ../w; git worktree add -q ../w w", { w: NEW }],
    ["copied", "cp -a w x", { x: NEW, w: W }],
    ["listed by a copy", "cp -a repo b", { b: NONE, w: W }],
    [
      "taken to another disk",
      "mkdir d; cp -a repo w d; rm -rf repo w; git -C d/repo worktree repair ../w",
      { "d/w": W, "d/repo": KEPT },
    ],
  ] as const)("that are %s", ([, line, expected]) => {
    const { sh, open, note, found } = setUp();
    sh(ADD);
    for (const name of ["w", "v"]) note(name, name);
    sh(line);
    for (const [name, notes] of [...Object.entries(expected), ...Object.entries(expected)]) {
      expect([name, found(name)]).toEqual([name, notes]);
      expectLasting(open, name);
    }
  });

  test("are listed as gone once they are removed", () => {
    const { sh, note, listed } = setUp();
    sh(ADD);
    note("w", "w");
    sh("git -C repo worktree remove ../w");
    expect(listed()).toEqual(["repository present", "worktree present", "worktree gone"]);
  });
});

test("a repository that has moved unseen is not listed as gone, and a deleted one is", () => {
  const { sh, listed } = setUp();
  sh("mv repo b");
  expect(listed()).toEqual(["repository unknown", "worktree unknown"]);
  sh("rm -rf b");
  expect(listed()).toEqual(["repository gone", "worktree gone"]);
});

describe("state with no owner record", () => {
  /** Leaves the state as Pawl 0.1 had it, with a test sealed in each of two worktrees. */
  function released() {
    const world = setUp();
    world.sh("git -C repo worktree add -q ../w");
    world.note("w", "w");
    for (const { dir, root, repo } of ["repo", "w"].map(world.open)) {
      mkdirSync(`${dir}/sealed-v1`);
      for (const name of [basename(root), "both"]) writeFileSync(`${dir}/sealed-v1/${name}`, root);
      writeFileSync(`${dir}/freeze.json`, "{}");
      writeFileSync(`${repo.gitDir}/pawl-frozen`, `${root}\n`);
    }
    world.sh("find . -name pawl-state -delete -o -name owner.json -delete -o -name anchor -delete");
    return world;
  }

  test.for([
    ["stays", "true", { w: "first w", repo: KEPT }],
    ["is renamed", "mv repo b; git -C b worktree repair", { w: "first w", b: KEPT }],
    ["is copied", "cp -a repo b", { b: NONE, repo: KEPT }],
    ["makes way", "mv repo b; git init -q repo", { repo: NONE, b: KEPT }],
  ] as const)("is found by a repository that %s", ([, line, expected]) => {
    const { sh, open, found } = released();
    sh(line);
    for (const [name, notes] of Object.entries(expected)) {
      expect([name, found(name)]).toEqual([name, notes]);
      expectLasting(open, name);
    }
  });

  test("is an orphan where the repository has other state in force", () => {
    const { dir, sh, open, listed } = setUp();
    sh("mv repo b");
    const home = dirname(dirname(open("b").dir));
    const name = stateName(`${dir}/b`);
    const own = [`${dir}/b/pawl.toml`, `${dir}/b/.git/config.worktree`];
    for (const kind of ["repos", "worktrees"]) mkdirSync(`${home}/${kind}/${name}`);
    writeFileSync(`${home}/worktrees/${name}/baseline.json`, JSON.stringify({ layout: { own } }));
    writeFileSync(`${dir}/b/.git/pawl-frozen`, `${dir}/b\n`);
    expect(listed().slice(0, 2)).toEqual(["repository present", "repository unknown"]);
  });

  test("has its seals joined, and loses no version", () => {
    const { dir, open } = released();
    const { repoDir, dir: own } = open("w");
    const files = [...["repo", "w", "both"].map((name) => [repoDir, name]), [own, "both"]];
    const texts = files.map(([folder, name]) =>
      readFileSync(`${folder}/sealed-v1/${name}`, "utf8"),
    );
    expect(texts).toEqual(["repo", "w", "repo", "w"].map((name) => `${dir}/${name}`));
    expect(describeStrayState(open("repo"))).toEqual([expect.stringContaining(`${own}/sealed-v1`)]);
  });
});

test("an inode with no birth time is not enough at another path", () => {
  const evidence = {
    here: { commonDir: "/b/.git", id: "7-0" },
    owner: { commonDir: "/a/.git", id: "7-0", earlier: [] },
    isOwnerElsewhere: false,
    isReplacedByAgent: false,
  };
  const relations = [false, true].map((isNamed) => relationOf({ ...evidence, isNamed }));
  expect(relations).toEqual(["stranger", "moved"]);
});

test("a path follows the innermost folder, and other text stays", () => {
  const moves = [
    { from: "/a", to: "/b" },
    { from: "/a/w", to: "/w" },
  ];
  const record = { "/a": ["/a/x", "/a/w/x", "/ab", "see /a/x", 1, null] };
  expect(relocate(record, moves)).toEqual({ "/b": ["/b/x", "/w/x", "/ab", "see /a/x", 1, null] });
});
