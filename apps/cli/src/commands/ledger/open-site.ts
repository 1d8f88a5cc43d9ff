import { type ConfiguredPlace, requirePlace } from "@pawl/guard";
import type { Ledger } from "@pawl/ledger";
import {
  ensureConfigured,
  requireOutsideRun,
  type TodoList,
  withLedger,
  withTodos,
} from "@pawl/runtime";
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
  const place = requirePlace(cli.cwd, cli.host);
  requireOutsideRun(place);
  const site = await ensureConfigured(place);
  return withLedger(site, (ledger) => work(ledger, site));
}

/** The same for a command that only reads or adds items, and so works in a run too. */
export function inTodos<T>({ cwd, host }: Cli, work: (todos: TodoList) => Promise<T>): Promise<T> {
  return withTodos(requirePlace(cwd, host), work);
}
