import { setTimeout as sleep } from "node:timers/promises";
import { grantRequest, requirePlace } from "@pawl/guard";
import { expect, test } from "vitest";
import { ensureConfigured, pauseAgents, previewQueue, shipApproved } from "../index.js";
import { AMENDS, feature, obedient, openShop } from "./fixtures/shop.js";

const reasons = ({ tasks }) => tasks.map(({ title, reason }) => `${title}: ${reason}`);
const siteOf = ({ root, env }) => ensureConfigured(requirePlace(root, { env }));

test("each item ends with a receipt or with a question, and one failure stops no other", async () => {
  const { repo, add, work, inLedger } = openShop();
  const late = await add("Add b", { body: feature("b"), dueAt: Date.now() + 9e8 });
  const idle = await add("Do nothing");
  await add("Café: add a!", { body: feature("a") });
  await add("Write docs", { body: "echo docs >README.md", proof: false });
  const prompts = [];
  const night = await work({ agent: obedient(async ({ prompt }) => prompts.push(prompt) && {}) });

  expect(reasons(night)).toEqual([
    "Do nothing: no_progress",
    "Café: add a!: done",
    "Write docs: done",
    "Add b: done",
  ]);
  expect(night.costUsd).toBe(4);
  const [, a, , b] = night.tasks;
  expect(a.branch).toMatch(/^pawl\/cafe-add-a-[0-9a-f]{8}$/);
  expect(repo.git("diff", "--name-only", "main", b.branch)).toBe("src/b.js\ntests/b.test.js");
  expect(b.failToPass).toEqual([expect.stringContaining("b")]);
  expect(prompts.at(-1)).not.toMatch(/Another task|Café|Write docs/);
  await inLedger(async ({ todos }) => {
    expect(await todos.find(late.id)).toMatchObject({
      status: "shipped",
      evidence: `receipt:${b.receipt}`,
    });
    expect(await todos.find(idle.id)).toMatchObject({
      status: "blocked",
      expiresAt: expect.any(Number),
      lastUpdate: expect.stringMatching(
        `^no_progress. Go on with: pawl run --todo ${idle.id.slice(0, 8)}`,
      ),
    });
  });

  expect((await work()).tasks).toEqual([]);
  const again = await work({ todo: idle.id.slice(0, 8) });
  expect([reasons(again), again.costUsd]).toEqual([["Do nothing: no_progress"], 1]);
});

test("an item starts from its predecessor's work, is measured from there, and waits if that is not done", async () => {
  const { repo, add, work } = openShop();
  const first = await add("first", { body: feature("a") });
  const idle = await add("idle", { after: first.id });
  await add("second", { body: `test -f src/a.js && {\n${feature("b")}\n}`, after: first.id });
  await add("breaks", { body: `rm src/a.js\n${feature("d")}`, after: first.id });
  await add("third", { body: feature("c"), after: idle.id });
  const night = await work();
  expect(reasons(night)).toEqual([
    "first: done",
    "idle: no_progress",
    "second: done",
    "breaks: no_progress",
    "third: waiting",
  ]);
  const [{ branch }, , second, , third] = night.tasks;
  expect(second.base).toBe(repo.git("rev-parse", branch));
  expect(second.failToPass).toHaveLength(1);
  expect(third.detail).toMatch(/^It waits for \w+ `idle`, which is blocked/);
});

test("one approval ships an amendment with no agent, wherever the checkout is, and its successor inherits it", async () => {
  const { repo, add, work, options, statuses, inLedger } = openShop();
  const raise = await add("raise", { body: AMENDS });
  await add("next", { body: feature("a"), after: raise.id });
  const night = await work();
  expect(reasons(night)).toEqual(["raise: needs_approval", "next: waiting"]);
  const blocked = await inLedger(({ todos }) => todos.find(raise.id));
  expect(blocked.lastUpdate).toMatch(/It asks, as .*price/);

  repo.git("switch", "-qc", "other");
  repo.commit({ "other.txt": "" });
  repo.write({ "draft.txt": "" });
  const site = await siteOf(repo);
  const request = await grantRequest(site, night.tasks[0].requests[0], { scope: "once" });
  const agent = obedient(() => Promise.reject(new Error("the agent was called")));
  const events = [];
  const onEvent = ({ event }) => events.push(event);
  expect(await shipApproved(site, request, options({ agent, onEvent }))).toMatchObject({
    reason: "done",
    commit: night.tasks[0].commit,
    costUsd: night.tasks[0].costUsd,
  });
  expect(events.find((event) => event?.type === "run-end").iterations).toBe(2);

  repo.commit();
  expect((await work()).tasks).toMatchObject([{ title: "next", detail: "Every gate passed." }]);
  expect(await statuses()).toEqual({ raise: "shipped", next: "shipped" });
});

test("parallel tasks keep one budget, none can eat it, and a restart has no new one", async () => {
  const { add, work, options, statuses } = openShop();
  await add("greedy", { body: "echo more >>notes.txt; echo 'broken(' >src/price.js" });
  for (const name of ["a", "b", "c", "d"]) await add(name, { body: feature(name) });
  const { planned } = await previewQueue(options({ maxCost: 6, jobs: 2 }));
  expect(planned.map(({ title, capUsd }) => `${title} ${capUsd}`)).toEqual([
    "greedy 3",
    "a 3",
    "b 3",
    "c 3",
    "d 3",
  ]);

  const night = await work({ maxCost: 6, jobs: 2 });
  expect(reasons(night)).toEqual([
    "greedy: budget_ceiling",
    "a: done",
    "b: done",
    "c: done",
    "d: waiting",
  ]);
  expect(night).toMatchObject({ costUsd: 6, halt: { reason: "budget_ceiling" } });
  expect(night.tasks[0].detail).toBe("Its cap of $3.00 is spent.");
  expect(await statuses()).toMatchObject({ greedy: "blocked", d: "open" });
  expect((await work({ maxCost: 6 })).costUsd).toBe(6);
  expect((await work({ maxCost: 8 })).tasks.at(-1)).toMatchObject({ title: "d", reason: "done" });
});

test("a usage window holds every task", async () => {
  const { add, work } = openShop();
  for (const name of ["a", "b", "c"]) await add(name, { body: feature(name) });
  const calls = [];
  let retryAt = 0;
  const agent = obedient(async () => {
    if (retryAt > 0) return calls.push(Date.now()) && {};
    retryAt = Date.now() + 3000;
    return { outcome: { kind: "rate-limited", problem: "full", retryAt }, costUsd: 0 };
  });
  expect(reasons(await work({ agent, jobs: 2 }))).toEqual(["a: done", "b: done", "c: done"]);
  // One call may have been under way already.
  expect(calls.filter((at) => at < retryAt).length).toBeLessThan(2);
});

test("an interruption or a pause puts items back, and the next start goes on", async () => {
  const { repo, add, work, statuses } = openShop();
  for (const name of ["a", "b"]) await add(name, { body: feature(name) });
  const stalls = (before) =>
    obedient(async ({ signal }) => {
      await before();
      await sleep(60_000, undefined, { signal }).catch(() => {});
      return { outcome: { kind: "cancelled" } };
    });
  const interrupt = new AbortController();
  const cut = await work({ signal: interrupt.signal, agent: stalls(() => interrupt.abort()) });
  expect(reasons(cut)).toEqual(["a: interrupted", "b: waiting"]);

  const site = await siteOf(repo);
  const paused = await work({ agent: stalls(() => pauseAgents(site, "a bad merge")) });
  expect(paused).toMatchObject({ costUsd: 2, halt: { reason: "paused" } });
  expect(await statuses()).toEqual({ a: "open", b: "open" });
});

test("a fault that every task would meet blocks none", async () => {
  const { repo, add, work, statuses } = openShop();
  for (const name of ["a", "b", "c"]) await add(name, { body: feature(name) });
  const night = await work({ agent: obedient(async () => repo.write({ "draft.txt": "" }) ?? {}) });
  expect(reasons(night)).toEqual(["a: done", "b: error", "c: waiting"]);
  await expect(work()).rejects.toThrow("The checkout has uncommitted changes");
  expect(await statuses()).toEqual({ a: "shipped", b: "open", c: "open" });
});

test("an agent's own items wait for a person, and a person's own are left alone", async () => {
  const { add, work, inLedger } = openShop();
  await add("mine", { owner: "human" });
  const actor = { kind: "agent", name: "agent" };
  await inLedger(({ todos }) => todos.add({ title: "follow-up" }, actor));
  expect(await work()).toMatchObject({ tasks: [], proposed: [{ title: "follow-up" }] });
});
