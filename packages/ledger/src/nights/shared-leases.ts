import type { Location } from "../storage/open.js";
import type { Leases } from "./lease.js";

/**
 * Leases on the items of a PostgreSQL ledger, among all its machines. Only this loads pg-boss.
 *
 * @param seconds How long a lease outlasts its holder.
 */
export async function openSharedLeases(
  location: Extract<Location, { readonly url: string }>,
  seconds = 40,
): Promise<Leases> {
  return (await import("../storage/postgres-leases.js")).openPostgresLeases(location, seconds);
}
