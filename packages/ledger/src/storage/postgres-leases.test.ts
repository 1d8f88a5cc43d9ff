import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { openSharedLeases } from "../nights/shared-leases.js";
import { openLedger } from "../open-ledger.js";
import { PERSON } from "../testing/fixtures.js";
import { type Cluster, POSTGRES, POSTGRES_BIN, startPostgres } from "../testing/postgres.js";
import { startRelay } from "../testing/relay.js";

describe.skipIf(!POSTGRES_BIN)(POSTGRES, () => {
  let cluster: Cluster;
  beforeAll(async () => {
    cluster = await startPostgres();
  });
  afterAll(() => cluster.stop());

  async function open({ url = cluster.url, schema = "pawl", repository = undefined } = {}) {
    const location = { url, schema };
    const ledger = await openLedger({
      location,
      repository: repository && (async () => repository),
    });
    onTestFinished(() => ledger.close());
    return ledger;
  }
  async function machine(seconds, where = {}) {
    const leases = await openSharedLeases({ url: cluster.url, ...where }, seconds);
    onTestFinished(() => leases.close());
    return leases;
  }
  async function sql(text) {
    const client = new pg.Client(cluster.url);
    await client.connect();
    await client.query(text).finally(() => client.end());
  }

  test("machines that start at once each get another item, and a released one is free", async () => {
    const ids = [randomUUID(), randomUUID()];
    const machines = await Promise.all([1, 2, 3].map(() => machine(40)));
    const leases = (await Promise.all(machines.map((each) => each.take(ids)))).filter(Boolean);
    expect(leases.map(({ todoId }) => todoId).sort()).toEqual(ids.toSorted());
    await leases[0].release();
    expect(await machines[2].take(ids)).toMatchObject({ todoId: leases[0].todoId });
  });

  test("machines that come to a new ledger moments apart all start", async () => {
    for (let gap = 1; gap <= 20; gap++) {
      const location = { url: cluster.url, schema: `gap_${gap}` };
      const start = async (turn) => {
        await sleep(turn * gap);
        const leases = await openSharedLeases(location);
        return leases.take([randomUUID()]).finally(leases.close);
      };
      expect((await Promise.all([0, 1, 2].map(start))).filter(Boolean)).toHaveLength(3);
    }
  });

  test("anyone can see which items have a living holder", async () => {
    const [id, ledger] = [randomUUID(), await open()];
    const leases = await openSharedLeases({ url: cluster.url }, 40);
    await leases.take([id]);
    await sql(`update pawl.job set started_on = now() - interval '1 minute' where id = '${id}'`);
    expect(await ledger.nights.leased([id, randomUUID()])).toEqual([id]);
    await leases.close();
    await vi.waitFor(async () => expect(await ledger.nights.leased([id])).toEqual([]), 20_000);
  });

  test("a holder that is cut off gives up, and another takes the item", async () => {
    const [id, relay] = [randomUUID(), await startRelay(cluster)];
    const [first, second] = [await machine(2, relay), await machine(2)];
    const lease = await first.take([id]);
    relay.cut();
    await once(lease.signal, "abort");
    const taken = await vi.waitUntil(() => second.take([id]), { timeout: 20_000 });
    relay.mend();
    await lease.release();
    expect([await lease.isHeld(), await taken.isHeld()]).toEqual([false, true]);
    expect(await first.take([id])).toBeUndefined();
    expect(await (await first.take([randomUUID()])).isHeld()).toBe(true);
  });

  test("a holder that is busy keeps its lease, until it has hung for ten minutes", async () => {
    const id = randomUUID();
    const [first, second] = [await machine(3600), await machine(3600)];
    const lease = await first.take([id]);
    const silentFor = (time) =>
      sql(
        `update pawl.job set expire_in = '0s', started_on = now() - interval '${time}' where id = '${id}'`,
      );
    await silentFor("9 minutes");
    expect([await second.take([id]), await lease.isHeld()]).toEqual([undefined, true]);
    await silentFor("11 minutes");
    expect(await second.take([id])).toMatchObject({ todoId: id });
    expect([await lease.isHeld(), lease.signal.aborted]).toEqual([false, true]);
  });

  test("after a restart of the server, a holder has time to come back", async () => {
    const id = randomUUID();
    const lease = await (await machine(3600)).take([id]);
    await sql(`update pawl.job set started_on = now() - interval '2 hours' where id = '${id}'`);
    await cluster.restart(() => sleep(0));
    expect([await (await machine(3600)).take([id]), await lease.isHeld()]).toEqual([
      undefined,
      true,
    ]);
  });

  test("leases need no more than the ledger's own schema, whatever it is called", async () => {
    await sql('create role shop login; create schema "order" authorization shop');
    const url = cluster.url.replace("//pawl:", "//shop:");
    const leases = await machine(40, { url, schema: "order" });
    expect(await (await leases.take([randomUUID()])).isHeld()).toBe(true);
  });

  test("repositories on one ledger have their own items and nights", async () => {
    const [shop, blog, unnamed] = await Promise.all(
      ["shop", "blog", undefined].map((repository) => open({ schema: "both", repository })),
    );
    const queue = async ({ nights }) =>
      (await nights.queue()).map(({ todo, isAdopted }) => `${todo.title} ${isAdopted}`).sort();
    await shop.todos.add({ title: "cart" }, PERSON);
    await blog.todos.add({ title: "feed" }, PERSON);
    const old = await unnamed.todos.add({ title: "old" }, PERSON);
    expect(await queue(shop)).toEqual(["cart true", "old false"]);
    await blog.todos.move(old.id, { kind: "queue" }, PERSON);
    expect([await queue(shop), await queue(blog)]).toEqual([
      ["cart true"],
      ["feed true", "old true"],
    ]);

    const night = await shop.nights.join(5, 50);
    expect(await blog.nights.join(undefined, 50)).toMatchObject({ budgetUsd: 50 });
    expect(await shop.nights.read()).toMatchObject({ id: night.id, budgetUsd: 5 });
  });

  test("items that move from SQLite stay their repository's", async () => {
    const own = await openLedger({
      location: { file: ":memory:" },
      repository: async () => "shop",
    });
    await own.todos.add({ title: "cart" }, PERSON);
    let text = "";
    await own.export((lines) => {
      text += lines;
    });
    await own.close();
    const shop = await open({ schema: "moved", repository: "shop" });
    await shop.import(text);
    expect(await shop.nights.queue()).toMatchObject([{ isAdopted: true }]);
  });
});
