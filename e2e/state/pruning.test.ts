import { existsSync, readdirSync } from "node:fs";
import { findOldWork, measureDiskUse, pruneState, removeOldWork, requirePlace } from "@pawl/guard";
import { tryLock } from "@pawl/state";
import { bash, pawl, repoAt } from "@pawl/testkit";
import { expect, test } from "vitest";
import { CONFIG, FILES, freeze, guarded, hostOf, Session } from "../guard/session.js";

const GATED = {
  "pawl.toml": `${CONFIG}[gate]\niteration = "true"\n`,
  "data.bin": "x".repeat(300_000),
};
const DAY = 24 * 60 * 60_000;

const placeOf = (repo) => requirePlace(repo.root, hostOf(repo));
const rooms = (repo) => readdirSync(`${repo.home}/pawl-rooms`).length;
const age = (repo, path, days) =>
  bash(repo, `find '${path}' -exec touch -h -d '${days} days ago' {} +`);
const copiesOf = (repo, text) =>
  bash(repo, `grep -rlx '${text}' '${placeOf(repo).repoDir}/objects' | wc -l`).stdout.trim();

function addWorktree(repo, name) {
  repo.git("worktree", "add", "-q", `../${name}`, "-b", name);
  const task = repoAt(repo.path(`../${name}`), repo.home);
  expect(pawl(task, ["verify"]).exitCode).toBe(0);
  return task;
}

test("a removed worktree leaves only what has no other copy, also for hooks alone", async () => {
  const repo = await guarded(GATED);
  const [plain, repaired] = [addWorktree(repo, "plain"), addWorktree(repo, "repaired")];
  await new Session(repaired).script("echo mine > tests/a.js");
  const [plainDir, repairedDir] = [placeOf(plain).dir, placeOf(repaired).dir];
  expect(rooms(repo)).toBe(2);
  expect(measureDiskUse(placeOf(repo)).rebuildable).toBeGreaterThan(600_000);

  for (const { root } of [plain, repaired]) repo.git("worktree", "remove", "--force", root);
  await new Session(repo).send("SessionStart", { source: "startup" });

  expect([rooms(repo), existsSync(plainDir), readdirSync(repairedDir)]).toEqual([
    0,
    false,
    ["set-aside"],
  ]);
  expect(measureDiskUse(placeOf(repo)).rebuildable).toBe(0);
  age(repo, placeOf(repo).repoDir, 2);
  pruneState(placeOf(repo));
  expect(copiesOf(repo, "mine")).toBe("1");

  const [id] = readdirSync(`${repairedDir}/set-aside`);
  const [, name] = /pawl state adopt ([\w-]+)/.exec(pawl(repo, ["restore", id]).stderr);
  pawl(repo, ["state", "adopt", name]);
  pawl(repo, ["restore", id]);
  expect(repo.read("tests/a.js")).toBe("mine\n");
});

test("a worktree that was moved by hand keeps its freeze", async () => {
  const repo = await guarded(GATED);
  const { dir } = placeOf(addWorktree(repo, "task"));
  bash(repo, "mv ../task ../moved");
  pruneState(placeOf(repo));
  expect(existsSync(`${dir}/freeze.json`)).toBe(true);
});

test("a room goes after two weeks without use, and never while it is in use", async () => {
  const repo = await guarded(GATED);
  pawl(repo, ["verify"]);
  const place = placeOf(repo);
  const roomsAfter = (days) => {
    age(repo, `${place.dir}/gates/rooms`, days);
    pruneState(place);
    return rooms(repo);
  };
  expect(roomsAfter(13)).toBe(1);
  const release = tryLock(`${place.dir}/gates/rooms/0.holders`);
  expect(roomsAfter(15)).toBe(1);
  release();
  expect(roomsAfter(15)).toBe(0);
  repo.write({ "src/app.js": "v2\n" });
  expect(pawl(repo, ["verify"]).exitCode).toBe(0);
});

test("copies that nothing leads to go after an hour, with what a kill left", async () => {
  const repo = await guarded();
  for (const version of ["draft", "final"]) {
    repo.write({ "tests/a.js": `${version}\n` });
    await freeze(repo);
  }
  const place = placeOf(repo);
  bash(repo, `touch '${place.repoDir}/objects/1-0a0a0a0a.tmp'`);
  pruneState(place);
  expect(copiesOf(repo, "draft")).toBe("1");

  age(repo, place.repoDir, 1);
  pruneState(place);
  expect(copiesOf(repo, "draft")).toBe("0");
  expect(existsSync(`${place.repoDir}/objects/1-0a0a0a0a.tmp`)).toBe(false);
  expect(await new Session(repo).script("rm tests/a.js src/app.test.js")).toMatchObject({
    outcome: "repaired",
  });
  expect([repo.read("tests/a.js"), repo.read("src/app.test.js")]).toEqual([
    "final\n",
    FILES["src/app.test.js"],
  ]);
});

test("a done run's workspace goes, and a killed run's stays until a person removes it", async () => {
  const repo = await guarded();
  const place = placeOf(repo);
  const runs = repoAt(`${place.repoDir}/runs`, repo.home);
  runs.write({
    "done/run.json": JSON.stringify({ branch: "a", ended: { reason: "done" } }),
    "done/workspace/file": "on the branch",
    "killed/run.json": JSON.stringify({ branch: "b", workspace: {} }),
    "killed/workspace/file": "the only copy",
  });
  age(repo, runs.root, 60);
  pruneState(place);
  expect([runs.read("done/workspace/file"), runs.read("killed/workspace/file")]).toEqual([
    undefined,
    "the only copy",
  ]);

  const release = tryLock(runs.path("done/lock"));
  const removed = removeOldWork(place, findOldWork(place, new Date(Date.now() - 30 * DAY)));
  release();
  expect(removed.map(({ holds }) => holds)).toEqual([["b"]]);
  expect(readdirSync(runs.root)).toEqual(["done"]);
});

test("`state prune` says first what it would remove, and is not for an agent", async () => {
  const repo = await guarded();
  const session = new Session(repo);
  await session.script("echo mine > tests/a.js");
  expect(await session.bash("pawl state prune --yes")).toMatchObject({ outcome: "denied" });
  await session.send("SessionEnd");
  const { dir } = placeOf(repo);
  const prune = (...flags) => pawl(repo, ["state", "prune", ...flags]).stdout;
  expect(prune("--yes")).toBe("Nothing is older than 30d.\n");

  bash(repo, `sed -i.old 's/"at":"[0-9]*/"at":"2020/' '${dir}'/set-aside/*/changes.json`);
  expect(prune()).toMatch(/set aside .* `tests\/a.js`\nNothing was removed/);
  expect(readdirSync(`${dir}/set-aside`)).toHaveLength(1);
  expect(prune("--yes")).toContain("Removed 1 item.");
  expect(readdirSync(`${dir}/set-aside`)).toEqual([]);
});
