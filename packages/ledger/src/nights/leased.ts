import { sql } from "kysely";
import type { Db } from "../storage/schema.js";

/** A holder that is connected and renews nothing is busy, and after this long it has hung. */
export const LONGEST_SILENCE = "10 minutes";

type Jobs = { readonly job: { readonly id: string } };

/** Those of these items whose shared lease was renewed in time, or has a holder that is only busy. */
export async function readLeased(db: Db, todoIds: readonly string[]): Promise<string[]> {
  // pg-boss makes its table when the first lease is taken.
  if (todoIds.length === 0) return [];
  const jobs = await db
    .withTables<Jobs>()
    .selectFrom("job")
    .select("id")
    .where("id", "in", todoIds)
    .where(
      sql<boolean>`(started_on + expire_in > now() or started_on + ${LONGEST_SILENCE}::interval > now()
        and data->>'holder' in (select application_name from pg_stat_activity))`,
    )
    .execute();
  return jobs.map(({ id }) => id);
}
