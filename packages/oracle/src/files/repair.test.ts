import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathSet } from "@pawl/core";
import { scratchDir, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { compareFiles, fileState, objectStore, restoreFiles, takeSnapshot } from "../index.js";
import { describeChange } from "./file-state.js";
import { listFiles } from "./walk.js";

const guarded = pathSet(["tests/", "**/*.test.js", "local/settings.json"]);
const secret = pathSet(["**/.env", "**/auth/**"]);
const scope = {
  includes: (path) => guarded.has(path) || secret.has(path),
  covers: guarded.has,
  bases: guarded.bases,
};

async function setUp() {
  const repo = scratchRepo();
  repo.write({
    ".gitignore": ".env\nbuild/\nlocal/\ntests/ignored/\n",
    ".env": "A=1",
    "build/auth/x.js": "built",
    "local/settings.json": "{}",
    "local/other.test.js": "other",
    "src/a.js": "source",
    "src/a.test.js": "colocated",
    "tests/a.js": "test",
  });
  // Past a tick of the disk's clock, stamps are trusted, which is the path under test.
  await sleep(30);
  const dir = scratchDir();
  const site = {
    root: repo.root,
    dir,
    store: objectStore(`${dir}/objects`),
    state: fileState(dir),
  };
  const before = takeSnapshot(repo.root, scope, site.store);
  const changes = () =>
    compareFiles(before.files, takeSnapshot(repo.root, scope, site.store, before).files);
  const run = (script) => execFileSync("bash", ["-ec", script], { cwd: repo.root, env: repo.env });
  return { repo, site, before, changes, run };
}

test("a snapshot holds ignored files, but not those in ignored folders", async () => {
  const { repo, before } = await setUp();
  const expected = [".env", "local/settings.json", "src/a.test.js", "tests/a.js"];
  expect([...before.files.keys()].sort()).toEqual(expected);
  expect(listFiles(repo.root, scope)).toEqual(expected);
  expect(listFiles(repo.root, scope, "src")).toEqual(["src/a.test.js"]);
  expect(listFiles(repo.root, scope, "build")).toEqual([]);
});

test.each([
  ["echo x >> tests/a.js", ["changed tests/a.js"]],
  ["cp -p tests/a.js t; printf TEST > tests/a.js; touch -r t tests/a.js", ["changed tests/a.js"]],
  ["chmod +x tests/a.js", ["changed tests/a.js"]],
  ["chmod 000 tests/a.js", ["changed tests/a.js"]],
  ["ln -sf ../src/a.js tests/a.js", ["changed tests/a.js"]],
  ["rm tests/a.js; mkfifo tests/a.js", ["changed tests/a.js"]],
  ["ln tests/a.js hard; echo x > hard", ["changed tests/a.js"]],
  ["rm -r tests .env", ["deleted .env", "deleted tests/a.js"]],
  ["mkdir tests/ignored; touch tests/ignored/x", ["added tests/ignored/x"]],
  ["touch $'tests/a\\nb'", ["added tests/a\nb"]],
  ["mkdir -p lib/auth; touch lib/auth/x", ["added lib/auth/x"]],
  [
    "rm tests/a.js; mkdir tests/a.js; touch tests/a.js/b",
    ["deleted tests/a.js", "added tests/a.js/b"],
  ],
  ["mv tests build; ln -s build/tests tests", ["added tests", "deleted tests/a.js"]],
  ["mv src build; ln -s build/src src", ["deleted src/a.test.js"]],
  ["echo src >> .gitignore; echo x > src/a.test.js", ["changed src/a.test.js"]],
])("`%s` is caught and undone", async (script, expected) => {
  const { site, changes, run } = await setUp();
  run(script);
  expect(changes().map((change) => `${describeChange(change)} ${change.path}`)).toEqual(expected);
  restoreFiles(site, changes());
  expect(changes()).toEqual([]);
});

test.each([
  "touch tests/a.js; echo x > src/a.js",
  "mkdir tests/__pycache__; touch tests/__pycache__/a.pyc tests/.a.js.swp",
  "mkdir -p node_modules/x/auth; touch node_modules/x/auth/y.test.js",
  "git init -q other; touch other/.env",
  "rm .gitignore",
  "mkdir -p lib/.gitignore lib/deep",
])("`%s` is no offence", async (script) => {
  const { changes, run } = await setUp();
  run(script);
  expect(changes()).toEqual([]);
});

test("a file behind a link is gone, even where the last snapshot had lost its folder", async () => {
  const { repo, site, before, run } = await setUp();
  // So it is once a deleted folder has been put back.
  const folders = new Map([...before.folders].filter(([folder]) => folder !== "src"));
  run("mv src build; ln -s build/src src");
  const after = takeSnapshot(repo.root, scope, site.store, { ...before, folders });
  expect(compareFiles(before.files, after.files).map(describeChange)).toEqual(["deleted"]);
});

test("what a restore removes is saved first, unguarded files in its way too", async () => {
  const { repo, site, changes, run } = await setUp();
  run(
    "echo edited > tests/a.js; rm src/a.test.js; mkdir src/a.test.js; echo mine > src/a.test.js/notes",
  );
  const { folder } = restoreFiles(site, changes());
  expect(readFileSync(`${folder}/files/tests/a.js`, "utf8")).toBe("edited\n");
  expect(readFileSync(`${folder}/files/src/a.test.js/notes`, "utf8")).toBe("mine\n");
  expect(repo.read("src/a.test.js")).toBe("colocated");
});

test("a restore never writes through a link", async () => {
  const { repo, site, changes, run } = await setUp();
  run("rm -r tests; ln -s src tests");
  restoreFiles(site, changes());
  expect([repo.read("src/a.js"), repo.read("tests/a.js")]).toEqual(["source", "test"]);
});

test("a root that was made read-only is opened again", async () => {
  const { repo, site, changes, run } = await setUp();
  run("rm -r tests; chmod 555 .");
  restoreFiles(site, changes());
  expect(repo.read("tests/a.js")).toBe("test");
  expect(statSync(repo.root).mode & 0o777).toBe(0o755);
});

test("a transient file is no change as it comes and goes, unless it has another text", async () => {
  const { repo, site, run } = await setUp();
  const [hooks, path] = [repo.path(".git/own"), repo.path(".git/own/check")];
  const wider = { ...scope, outside: [hooks], transient: { path, text: "ours\n" } };
  run("mkdir .git/own");
  await sleep(30);
  const before = takeSnapshot(repo.root, wider, site.store);
  const after = (script) => {
    run(script);
    return takeSnapshot(repo.root, wider, site.store, before);
  };
  const changes = (script) =>
    compareFiles(before.files, after(script).files).map(({ path }) => path);

  expect(after(`echo ours > ${path}`)).toBe(before);
  expect(after(`rm ${path}`)).toBe(before);
  expect(changes(`echo mine > ${path}`)).toEqual([path]);
  expect(changes(`echo ours > ${hooks}/other; ln -sf other ${path}`)).toEqual([
    path,
    `${hooks}/other`,
  ]);
});

test("a transient file that is rewritten in place is seen, though its folder has not changed", async () => {
  const { repo, site, run } = await setUp();
  const path = repo.path(".git/own/check");
  const wider = { ...scope, outside: [repo.path(".git/own")], transient: { path, text: "ours\n" } };
  run(`mkdir .git/own; echo ours > ${path}`);
  await sleep(30);
  const before = takeSnapshot(repo.root, wider, site.store);
  run(`echo mine > ${path}`);
  const { files } = takeSnapshot(repo.root, wider, site.store, before);
  expect(compareFiles(before.files, files)).toMatchObject([{ path, after: { kind: "file" } }]);
});

test("the folders beside the way through an ignored one are not looked at again", async () => {
  const { repo, site, run } = await setUp();
  run("mkdir local/a local/b");
  const { folders, files } = takeSnapshot(repo.root, scope, site.store);
  expect([...folders.keys()].filter((name) => name.startsWith("local"))).toEqual(["local"]);
  expect(files.has("local/settings.json")).toBe(true);
});
