import { CompiledQuery } from "kysely";
import type pg from "pg";
import PgBoss from "pg-boss";
import { LONGEST_SILENCE } from "../nights/leased.js";
import type { Storage } from "./schema.js";

/** The leases' queue in pg-boss. Each job has the id of its item, and names its holder. */
export interface JobQueue {
  /**
   * Fails the jobs that were not renewed in time, and sorts all of them. One that is `busy` may
   * have a living holder.
   */
  survey(): Promise<Record<"own" | "busy" | "failed", string[]>>;
  /** Sends the item's job, or retries one that has failed. False if it is active. */
  start(id: string): Promise<boolean>;
  /** Gives these jobs more time. The result lists those that this holder still has. */
  renew(ids: readonly string[]): Promise<string[]>;
  /** Removes those of these jobs that this holder still has. */
  remove(ids: readonly string[]): Promise<void>;
}

/** Who uses the queue, and through what. */
interface JobQueueTerms {
  readonly storage: Pick<Storage, "write">;
  /** One connection that stays open, and has the holder's name. */
  readonly pool: pg.Pool;
  readonly schema: string;
  readonly holder: string;
  readonly seconds: number;
}

const QUEUE = "leases";
// pg-boss does not quote a schema's name, and takes only short ones. It is given this one.
const SCHEMA = "ledger_schema";

/** Opens the queue, whose tables lie beside the ledger's. */
export async function openJobQueue(terms: JobQueueTerms): Promise<JobQueue> {
  const { storage, pool, schema, holder, seconds } = terms;
  // The schema exists, and its owner may lack the right to create one.
  const placed = (text: string): string =>
    text
      .replace(`CREATE SCHEMA IF NOT EXISTS ${SCHEMA}`, "")
      .replaceAll(`${SCHEMA}.`, `"${schema}".`);
  const executeSql = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
    pool.query(placed(text), values);
  const boss = new PgBoss({
    db: { executeSql },
    schema: SCHEMA,
    supervise: false,
    schedule: false,
  });
  // Workers that made its tables at the same moment would deadlock.
  await storage.write(async () => {
    await boss.start();
    await boss.createQueue(QUEUE);
  });

  const jobs = `${SCHEMA}.job`;
  const own = "data->>'holder' = $1 and id = any($2)";
  return {
    async survey() {
      await boss.expire();
      // After a restart of the server, every holder has its whole time to come back.
      const { rows } = await executeSql(
        `select id, case
          when data->>'holder' = $1 then 'own'
          when state <> 'failed' or pg_postmaster_start_time() + expire_in > now() then 'busy'
          when data->>'holder' in (select application_name from pg_stat_activity)
            and started_on + $2 > now() then 'busy'
          else 'failed' end as kind from ${jobs}`,
        [holder, LONGEST_SILENCE],
      );
      const of = (kind: string): string[] =>
        rows.flatMap((row) => (row.kind === kind ? row.id : []));
      return { own: of("own"), busy: of("busy"), failed: of("failed") };
    },
    // Under the ledger's lock no other job waits, so the one that is fetched is this one.
    start: (id) =>
      storage.write(async (within) => {
        const db = {
          executeSql: (text: string, values: unknown[]) =>
            within.executeQuery(CompiledQuery.raw(placed(text), values)),
        };
        const sent = await boss.send(
          QUEUE,
          {},
          { id, expireInSeconds: seconds, retryLimit: 0, db },
        );
        if (sent === null) await boss.retry(QUEUE, id, { db });
        const [job] = await boss.fetch(QUEUE, { ignoreStartAfter: true, db });
        if (job === undefined) return false;
        await db.executeSql(`update ${jobs} set data = $1 where id = $2`, [{ holder }, id]);
        return true;
      }),
    // pg-boss 10 has no heartbeat. One statement takes no lock that a busy process could sit on.
    async renew(ids) {
      const update = `update ${jobs} set state = 'active', started_on = now() where ${own}`;
      return (await executeSql(`${update} returning id`, [holder, ids])).rows.map(({ id }) => id);
    },
    async remove(ids) {
      await executeSql(`delete from ${jobs} where ${own}`, [holder, ids]);
    },
  };
}
