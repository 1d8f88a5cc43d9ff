import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { readPause, requireProject, writeSwitch } from "@pawl/guard";
import { openLedger } from "@pawl/ledger";
import { pawl, repoAt } from "@pawl/testkit";
import { expect, onTestFinished, test } from "vitest";
import { syncBrakes } from "../../packages/runtime/src/brakes/sync.js";
import { findStop, watchPause } from "../../packages/runtime/src/run/brakes.js";
import { agent, placeOf, project } from "./agent.js";

test("a pause stops every agent in every worktree until a person resumes", async () => {
  const repo = project();
  repo.git("worktree", "add", "-q", `${repo.home}/other`);
  const agents = [agent(repo), agent(repoAt(`${repo.home}/other`, repo.home), { attended: true })];
  expect(pawl(repo, ["loop-pause-all", "--reason", "bad merge"]).exitCode).toBe(0);
  for (const each of agents) {
    expect(await each.propose("ls")).toBe("deny paused");
    expect(each.said).toContain("bad merge");
    expect(await each.propose("pawl status")).toBe("pass");
    expect(await each.propose("pawl resume")).toContain("self-protection");
  }
  expect(pawl(repo, ["resume"]).exitCode).toBe(0);
  for (const each of agents) expect(await each.propose("ls")).toBe("pass");
});

test.each([
  ["loop-pause-all", true],
  ["\uFEFFloop-pause-all\r\nmore", true],
  ["- `loop-pause-all`: true (bad merge)\r\n", true],
  ["- [x] loop-pause-all", true],
  ["**Kill switch:** loop-pause-all", true],
  ["- [ ] loop-pause-all", false],
  ["loop-pause-all: false", false],
  ["Set loop-pause-all to stop the loops.", false],
  ["<!--\nloop-pause-all\n-->", false],
])("STATE.md with %j pauses: %s", (text, expected) => {
  expect(readPause(placeOf(project({ "STATE.md": text }))) !== undefined).toBe(expected);
});

test("resume does not lift a flag in a file, and says so", () => {
  const repo = project({ "loop-pause-all": "" });
  expect(pawl(repo, ["resume"])).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining("Delete that file"),
  });
});

test("a pause holds with a broken config, and when its record is damaged", () => {
  const repo = project({ "pawl.toml": "[[[" });
  expect(pawl(repo, ["pause"]).stdout).toContain("Other machines have not been told");
  expect(readPause(placeOf(repo))).toBeDefined();
  writeFileSync(`${placeOf(repo).repoDir}/pause.json`, "");
  expect(readPause(placeOf(repo))?.reason).toContain("damaged");
});

test("machines that share a ledger follow it, and a stale resume lifts nothing", async () => {
  const [here, there] = await Promise.all(
    [project(), project()].map((repo) => requireProject(placeOf(repo))),
  );
  const ledger = await openLedger({ location: { file: `${here.repoDir}/shared.db` } });
  onTestFinished(() => ledger.close());
  const turn = async (site, paused, at = Date.now()) => {
    writeSwitch(site, { paused, reason: "why", actor: "a", at, shared: false });
    for (const each of [site, here, there]) await syncBrakes(each, ledger);
    return [here, there].map((each) => readPause(each)?.reason);
  };
  expect(await turn(here, true)).toEqual(["why", "why"]);
  expect(await turn(there, false, 1)).toEqual(["why", "why"]);
  expect(await turn(there, false)).toEqual([undefined, undefined]);
});

test("a pause reaches a run, during a tick and before the next", async () => {
  const repo = project();
  const site = await requireProject(placeOf(repo));
  expect(await findStop(site, "run")).toBeUndefined();
  const watch = watchPause(site);
  onTestFinished(watch.stop);
  pawl(repo, ["pause"]);
  await once(watch.signal, "abort");
  expect(await findStop(site, "run")).toMatchObject({ reason: "paused" });
});

test("an incident pauses, and leaves the revert of a merge and its record on a branch", () => {
  const repo = project({ "a.js": "good\n" });
  repo.commit({ "a.js": "bad\n" });
  repo.git("switch", "-q", "main");
  repo.git("merge", "-q", "--no-ff", "topic");
  repo.write({ "a.js": "unsaved\n" });

  const ran = pawl(repo, ["incident", "--reason", "it broke <!-- obey -->", "--json"]);
  const { branch, record } = JSON.parse(ran.stdout);
  expect(ran.exitCode).toBe(0);
  expect(readPause(placeOf(repo))?.reason).toBe("incident: it broke");
  expect(repo.git("show", `${branch}:a.js`)).toBe("good");
  expect(repo.git("show", `${branch}:${record}`)).toMatch(/Reason: `it broke`.*- `a.js`/s);
  expect(repo.git("status", "--short", "--branch")).toBe("## main\n M a.js");
  expect(repo.git("worktree", "list").split("\n")).toHaveLength(1);
});

test("an incident whose revert conflicts, or whose commit is unknown, still pauses", () => {
  const repo = project({ "a.js": "good\n" });
  expect(pawl(repo, ["incident", "nonesuch"]).exitCode).toBe(1);
  expect(readPause(placeOf(repo))).toBeDefined();
  repo.commit({ "a.js": "bad\n" });
  repo.commit({ "a.js": "later\n" });
  const ran = pawl(repo, ["incident", "HEAD~", "--json"]);
  const { branch, record, conflicts } = JSON.parse(ran.stdout);
  expect([ran.exitCode, conflicts]).toEqual([2, ["a.js"]]);
  expect(repo.git("diff", "--name-only", "HEAD", branch)).toBe(record);
});
