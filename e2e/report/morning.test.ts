import { existsSync, readFileSync } from "node:fs";
import { grantRequest } from "@pawl/guard";
import { gatherReport } from "@pawl/report";
import { ensureConfigured, shipApproved, withLedger, workQueue } from "@pawl/runtime";
import { pawl } from "@pawl/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { placeOf, printed, reportOf } from "./night.js";
import { exampleShop, JOBS, scripted, workNight } from "./queue-night.js";

const [ROUNDS, , AMENDS, IDLES] = JOBS;
const sentBy = ({ home }) =>
  existsSync(`${home}/sent`) ? readFileSync(`${home}/sent`, "utf8").split("\0").slice(0, -1) : [];
const rowsOf = ({ night }) =>
  night.rows.map(({ verdict, amendments, cost }) => `${verdict}, ${amendments}, ${cost}`);
const titlesOf = ({ decisions }) => decisions.map(({ title }) => title);
const inLedger = async (repo, work) => withLedger(await ensureConfigured(placeOf(repo)), work);

afterEach(() => vi.useRealTimers());

test("a night has one table, one message and one decision for each item, and follows what a person does", async () => {
  const repo = exampleShop();
  await inLedger(repo, ({ todos }) =>
    todos.add({ title: "Tidy" }, { kind: "agent", name: "agent" }),
  );
  const [rounds, amends, idles] = (await workNight(repo, [ROUNDS, AMENDS, IDLES])).tasks;
  const [approve, resume] = [`approve ${amends.requests[0]}`, `run --todo ${idles.id.slice(0, 8)}`];
  pawl(repo, ["tick"]);
  const news = sentBy(repo).filter((text) => !/digest|morning|evening/i.test(text.split("\n")[0]));
  expect(news).toEqual([expect.stringMatching(/^Night in `shop`: 1 of 3 done, \$1.14\n/)]);
  for (const part of [approve, resume, rounds.branch, "1 follow-up"])
    expect(news[0]).toContain(part);

  const report = reportOf(repo);
  expect(rowsOf(report)).toEqual([
    "Done, , $0.42",
    "Needs approval, 1 waiting, $0.54",
    "No progress, , $0.18",
  ]);
  expect(titlesOf(report)).toEqual([
    "`Ship for free from $40`: Accept this change to the frozen tests?",
    "Go on with `Make search faster`?",
    "Queue the follow-up `Tidy`?",
    "Merge `Round totals to the cent`?",
  ]);
  expect(report).toMatchObject({ gaps: [], earlier: [], problems: [] });
  for (const text of [printed(repo), printed(repo, "--markdown")]) {
    expect(text).toMatch(/^(## )?The night: 1 of 3 done\n/);
    for (const part of ["equal(freeFrom, 40)", approve, resume]) expect(text).toContain(part);
    expect(text.split(AMENDS.words)).toHaveLength(2);
  }
  expect(reportOf(repo, "--run", rounds.run).night).toBeUndefined();

  pawl(repo, [...approve.split(" "), "--decline"]);
  expect(rowsOf(reportOf(repo))[1]).toBe("Answered, 1 answered, $0.54");
  expect(printed(repo)).toContain(`pawl run --todo ${amends.id.slice(0, 8)}`);

  const again = await workNight(repo, [], { todo: amends.id, agent: scripted([ROUNDS, AMENDS]) });
  const site = await ensureConfigured(placeOf(repo));
  const request = await grantRequest(site, again.tasks[0].requests[0], { scope: "once" });
  await shipApproved(site, request, { env: repo.env, agent: scripted([]) });
  repo.git("branch", "-f", rounds.branch, amends.branch);
  pawl(repo, ["todo", "add", "For tonight"]);
  expect(rowsOf(reportOf(repo))).toEqual([
    "Changed since, , $0.42",
    "Done, 1 approved, $0.81",
    "No progress, , $0.18",
  ]);
});

test("a halt sends the message once and Ctrl-C sends none, and the report says how to go on", async () => {
  const repo = exampleShop();
  const jobs = [1, 2, 3].map((n) => ({ ...IDLES, title: `Task ${n}`, costUsd: 1 }));
  await workNight(repo, jobs, { maxCost: 2, signal: AbortSignal.abort() });
  expect(sentBy(repo)).toEqual([]);

  const start = () => workQueue({ root: repo.root, env: repo.env, agent: scripted(jobs) });
  await Promise.all([start(), start()]);
  await start();
  expect(sentBy(repo)).toEqual([expect.stringContaining("The night's budget is spent.")]);
  const report = reportOf(repo);
  expect(report.night.notes.at(-1).text).toContain("The night stopped early.");
  expect(report.decisions.at(-1).choices[0].command).toBe("pawl run --queue --max-cost 4");
});

test("another machine's night is reported whole, days later, and no ledger is made for a report", async () => {
  const repo = exampleShop();
  const file = `${placeOf(repo).repoDir}/ledger.db`;
  expect([reportOf(repo).night, existsSync(file)]).toEqual([undefined, false]);

  const startedAt = Date.now() - 4 * 86_400_000;
  vi.useFakeTimers({ toFake: ["Date"], now: startedAt });
  await inLedger(repo, async ({ todos, nights }) => {
    const seen = await todos.add({ title: "Far" }, { kind: "person", name: "human" });
    const { id: nightId } = await nights.join(5, 5);
    const { task } = await nights.claim({ nightId, seen, branch: "b", worker: "far:1", capUsd: 1 });
    const result = { detail: "It waits.", host: "far", run: "r", requests: ["9d7e"] };
    const move = { kind: "block", reason: "It waits." };
    await nights.end(task, { reason: "needs_approval", result, move });
  });
  vi.useRealTimers();

  const report = await gatherReport(placeOf(repo));
  expect([report.from, rowsOf(report)]).toEqual([
    new Date(startedAt).toISOString(),
    ["Needs approval, , $0.00"],
  ]);
  expect(report.decisions).toHaveLength(1);
  expect(report.decisions[0].detail).toContain("on the machine `far`");
  expect(report.decisions[0].choices[0].command).toBe("pawl approve 9d7e");
  expect((await gatherReport(placeOf(repo), { since: "1d" })).night).toBeUndefined();
});
