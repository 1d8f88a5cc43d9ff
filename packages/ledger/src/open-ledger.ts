import type { Ledger, LedgerOptions } from "./ledger.js";

/** Opens a ledger, and creates or migrates its tables if need be. The database's code is loaded only now. */
export async function openLedger(options: LedgerOptions): Promise<Ledger> {
  return (await import("./ledger.js")).assembleLedger(options);
}
