import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { grantRequest, requirePlace } from "@pawl/guard";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  type Cluster,
  POSTGRES,
  POSTGRES_BIN,
  startPostgres,
} from "../../../ledger/src/testing/postgres.js";
import { ensureConfigured, fetchTaskBranches, shipApproved } from "../index.js";
import { cheapFeature, openTeam } from "./fixtures/machines.js";
import { obedient } from "./fixtures/shop.js";

const reasons = ({ tasks }) => tasks.map(({ title, reason }) => `${title}: ${reason}`);
const siteOf = ({ root, env }) => ensureConfigured(requirePlace(root, { env }));
const NO_AGENT = obedient(() => Promise.reject(new Error("the agent was called")));

describe.skipIf(!POSTGRES_BIN)(POSTGRES, () => {
  let cluster: Cluster;
  beforeAll(async () => {
    cluster = await startPostgres();
  });
  afterAll(() => cluster.stop());

  test("a shallow clone builds on another machine's branch, and that one fetches the result", async () => {
    const { machine } = openTeam(cluster.url);
    const a = machine();
    const first = await a.add("first", { body: cheapFeature("a") });
    await a.work();
    await a.add("second", { body: `test -f src/a && { ${cheapFeature("b")}; }`, after: first.id });
    a.repo.commit({ "README.md": "" });
    a.repo.git("push", "-q");
    const { tasks } = await machine("--depth=1").work();
    expect(tasks).toMatchObject([{ title: "second", reason: "done" }]);
    expect(await fetchTaskBranches(await siteOf(a.repo), tasks)).toBeUndefined();
    expect(a.repo.git("rev-parse", tasks[0].branch)).toBe(tasks[0].commit);
  });

  test("the branches of two machines are tried together, and both are told the one answer", async () => {
    const { machine } = openTeam(cluster.url);
    const [a, b] = [machine(), machine()];
    await a.add("a", { body: cheapFeature("a") });
    await a.add("b", { body: cheapFeature("b") });
    let started = 0;
    const agent = obedient(async () => {
      for (started += 1; started < 2; ) await sleep(50);
      return {};
    });
    const [first, second] = await Promise.all([a.work({ agent }), b.work({ agent })]);
    expect([first.fit.merged.length, first.fit.verdict.kind]).toEqual([2, "passed"]);
    expect(second.fit).toEqual(first.fit);
  });

  test("unfinished work goes on elsewhere, where the first checkout's own commits prove nothing", async () => {
    const { machine } = openTeam(cluster.url);
    const [a, b] = [machine(), machine()];
    a.repo.commit({ "src/mine": "", "tests/mine.sh": "test -f src/mine\n" });
    const { id } = await a.add("notes", { body: "echo half >src/notes" });
    expect(reasons(await a.work())).toEqual(["notes: unproved"]);
    const { tasks } = await b.work({
      todo: id,
      agent: obedient(async () => ({ outcome: { kind: "finished" } })),
    });
    expect(tasks).toMatchObject([{ reason: "unproved", base: a.repo.git("rev-parse", "HEAD") }]);
    expect(b.repo.git("show", `${tasks[0].branch}:src/notes`)).toBe("half");
  });

  test("a branch with a secret is not pushed, and is set aside once the item has gone on without it", async () => {
    const { remote, machine } = openTeam(cluster.url);
    const [a, b] = [machine(), machine()];
    a.repo.env.SHOP_TOKEN = "not-a-real-token-at-all";
    a.repo.commit({ "notes.txt": a.repo.env.SHOP_TOKEN });
    const { id } = await a.add("notes", { body: "echo half >src/notes" });
    const [{ branch, commit, detail }] = (await a.work()).tasks;
    expect([detail, remote.git("branch")]).toEqual([
      expect.stringMatching(/hold secrets/),
      "* main",
    ]);
    await b.work({ todo: id });
    a.repo.git("reset", "-q", "--hard", "origin/main");
    await a.work({ todo: id });
    expect(a.repo.git("rev-parse", `${branch}-${commit.slice(0, 8)}`, branch)).toBe(
      `${commit}\n${remote.git("rev-parse", branch)}`,
    );
  });

  test("proved work that cannot be pushed is not shipped, and a remote that is away stops the start", async () => {
    const { remote, machine } = openTeam(cluster.url);
    const a = machine();
    const { id } = await a.add("a", { body: cheapFeature("a") });
    a.repo.git("config", "remote.origin.pushurl", `${remote.root}-gone`);
    await expect(a.work()).rejects.toThrow("Branches cannot be pushed to origin");
    a.repo.git("config", "--unset", "remote.origin.pushurl");

    remote.write({ "hooks/pre-receive": "#!/bin/sh\necho frozen; exit 1\n" });
    const detail = expect.stringMatching(/^It is proved, and could not be pushed.*frozen/);
    expect((await a.work()).tasks).toMatchObject([{ reason: "error", detail }]);
    expect(await a.statuses()).toEqual({ a: "blocked" });
    remote.write({ "hooks/pre-receive": "#!/bin/sh\n" });
    const [{ branch, commit }] = (await a.work({ todo: id, agent: NO_AGENT })).tasks;
    expect([await a.statuses(), remote.git("rev-parse", branch)]).toEqual([
      { a: "shipped" },
      commit,
    ]);
  });

  test("a question names the machine on which one approval ships the item", async () => {
    const a = openTeam(cluster.url).machine();
    const body = "echo 12 >src/price; echo 'grep -q 12 src/price' >tests/price.sh";
    const { id } = await a.add("raise", { body });
    const [{ requests }] = (await a.work()).tasks;
    const { lastUpdate } = await a.inLedger(({ todos }) => todos.find(id));
    expect(lastUpdate).toContain(`on the machine ${hostname()}, with: pawl approve ${requests[0]}`);
    const site = await siteOf(a.repo);
    const request = await grantRequest(site, requests[0], { scope: "once" });
    expect(await shipApproved(site, request, a.options({ agent: NO_AGENT }))).toMatchObject({
      reason: "done",
    });
  });

  test("with the remote off nothing is pushed, and a successor is left to the machine that has the work", async () => {
    const { remote, machine } = openTeam(cluster.url, "");
    const [a, b] = [machine(), machine()];
    const first = await a.add("first", { body: cheapFeature("a") });
    expect(reasons(await a.work())).toEqual(["first: done"]);
    await a.add("second", { body: cheapFeature("b"), after: first.id });
    expect(reasons(await b.work())).toEqual(["second: waiting"]);
    expect(remote.git("branch")).toBe("* main");
  });

  test("a restart of the database in a call loses neither the run nor the charge", async () => {
    const a = openTeam(cluster.url).machine();
    await a.add("a", { body: cheapFeature("a") });
    const agent = obedient(async () => {
      await new Promise((isDown) => void cluster.restart(async () => isDown(0) ?? sleep(3000)));
      return { costUsd: 3 };
    });
    expect(await a.work({ agent })).toMatchObject({ tasks: [{ reason: "done" }], costUsd: 3 });
    expect(await a.inLedger(({ spend }) => spend.total())).toMatchObject({
      costUsd: 3,
      records: 1,
    });
  });

  test("a worker that has lost its lease neither pushes nor ships", async () => {
    const { remote, machine } = openTeam(cluster.url);
    const a = machine();
    await a.add("a", { body: cheapFeature("a") });
    const jobs = `${(await siteOf(a.repo)).config.ledger.schema}.job`;
    const takeAway = `update ${jobs} set data = '{"holder":"another"}'`;
    const agent = obedient(
      async () => (await execa(`${POSTGRES_BIN}/psql`, [cluster.url, "-c", takeAway])) && {},
    );
    const stop = new AbortController();
    const onEvent = ({ type }) => type === "task-end" && stop.abort();
    const { tasks } = await a.work({ agent, onEvent, signal: stop.signal });
    expect(tasks).toMatchObject([
      { reason: "interrupted", detail: expect.stringMatching(/cut off/), costUsd: 1 },
    ]);
    expect([await a.statuses(), remote.git("branch")]).toEqual([{ a: "open" }, "* main"]);
  });
});
