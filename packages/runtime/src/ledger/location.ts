import { PawlError } from "@pawl/core";
import type { ConfiguredPlace, Project } from "@pawl/guard";
import type { Location } from "@pawl/ledger";

/** Where the repository's ledger is. Finding out loads no driver and creates nothing. */
export function locationOf({ config, host, repoDir }: ConfiguredPlace): Location {
  const { url_env: required, schema } = config.ledger;
  const url = host.env[required ?? "PAWL_DATABASE_URL"]?.trim();
  if (url) return { url, schema };
  if (required === undefined) return { file: `${repoDir}/ledger.db` };
  throw new PawlError(
    `The ledger is in PostgreSQL, and ${required} is not set. Set it to the URL.`,
  );
}

/** Whether there can be anything to read. Most hooks of most repositories stop here. */
export function hasLedger(site: ConfiguredPlace): boolean {
  const location = locationOf(site);
  return !("file" in location) || process.getBuiltinModule("node:fs").existsSync(location.file);
}

/** Whether Pawl is set up there, so that the config is a frozen one. */
export function isProject(site: ConfiguredPlace): site is Project {
  return "freeze" in site;
}
