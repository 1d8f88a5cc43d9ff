import { type ConfiguredPlace, requirePlace } from "@pawl/guard";
import type { Ledger } from "@pawl/ledger";
import { ensureConfigured, withLedger } from "@pawl/runtime";
import type { Cli } from "../../area.js";

/** The repository under its pinned config, or under the defaults where Pawl is not set up. */
export async function openSite({ cwd, host }: Cli): Promise<ConfiguredPlace> {
  return ensureConfigured(requirePlace(cwd, host));
}

/** Runs a command's work on the ledger of the repository that it was started in. */
export async function inLedger<T>(
  cli: Cli,
  work: (ledger: Ledger, site: ConfiguredPlace) => Promise<T>,
): Promise<T> {
  const site = await openSite(cli);
  return withLedger(site, (ledger) => work(ledger, site));
}
