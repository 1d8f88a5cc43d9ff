import { type ConfiguredPlace, hasBudget, refreshBudget } from "@pawl/guard";
import { hasLedger } from "../ledger/location.js";
import { withLedger } from "../ledger/with-ledger.js";

/** How often work that is under way looks at a ledger that other machines share. */
export const REFRESH_EVERY_MS = 30_000;

/** Brings the pause and the budget that hooks read up to date. A ledger is opened only if there is one. */
export async function refreshBrakes(site: ConfiguredPlace): Promise<void> {
  if (!hasLedger(site)) {
    if (hasBudget(site.config)) refreshBudget(site);
    return;
  }
  const { syncBrakes } = await import("./sync.js");
  await withLedger(site, (ledger) => syncBrakes(site, ledger));
}
