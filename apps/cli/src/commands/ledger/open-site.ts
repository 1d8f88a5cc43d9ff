import { requirePlace } from "@pawl/guard";
import { openProject } from "@pawl/guard/internal";
import type { Ledger } from "@pawl/ledger";
import type { Cli } from "../../area.js";
import type { LedgerSite } from "./site.js";
import { withLedger } from "./with-ledger.js";

/** The repository under its pinned config, or under the defaults where Pawl is not set up. */
export async function openSite({ cwd, host }: Cli): Promise<LedgerSite> {
  const place = requirePlace(cwd, host);
  const project = await openProject(place);
  return project ?? { ...place, config: (await import("@pawl/config")).defineConfig({}) };
}

/** Runs a command's work on the ledger of the repository that it was started in. */
export async function inLedger<T>(
  cli: Cli,
  work: (ledger: Ledger, site: LedgerSite) => Promise<T>,
): Promise<T> {
  const site = await openSite(cli);
  return withLedger(site, (ledger) => work(ledger, site));
}
