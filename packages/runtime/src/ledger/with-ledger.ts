import type { ConfiguredPlace } from "@pawl/guard";
import type { Ledger, Location } from "@pawl/ledger";
import { locationOf } from "./location.js";

/** Opens the repository's ledger for the length of `work`. */
export async function withLedger<T>(
  site: ConfiguredPlace,
  work: (ledger: Ledger) => Promise<T>,
  location: Location = locationOf(site),
): Promise<T> {
  const ledger = await (await import("./open.js")).openLedgerOf(site, location);
  try {
    return await work(ledger);
  } finally {
    await ledger.close();
  }
}
