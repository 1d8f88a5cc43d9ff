import { setsKey } from "@pawl/config";
import { type ConfiguredPlace, currentSources } from "@pawl/guard";
import { DEFAULT_RULES } from "@pawl/ledger";
import { isProject } from "./location.js";

/** Whether the config chooses that name. This parses TOML, so it is loaded only for a ledger that asks. */
export function isNamed(site: ConfiguredPlace, role: "agent" | "human"): boolean {
  const sources = isProject(site) ? site.freeze.sources : currentSources(site);
  return site.config.ledger[role] !== DEFAULT_RULES[role] || setsKey(sources, "ledger", role);
}
