import type { ConnectorUse } from "@pawl/core";
import { sameName } from "./words.js";

const TEST = /(?<![a-z])(?:tests?|testing|e2e)(?:db)?(?![a-z])/i;
const PRODUCTION = /(?<![a-z]|(?:non|pre)[-_]?)(?:prod|production|prd|live)(?:db)?(?![a-z])/i;

/**
 * Whether the data that a call changes is known not to matter: the user has listed it, or the call
 * names it as a test's. One name never outweighs another that says production, as in
 * `ssh prod docker exec db …`.
 */
export function isDisposable(
  { server, holder, places = [] }: ConnectorUse,
  nonProduction: readonly string[],
): boolean {
  const isListed = (name: string): boolean => nonProduction.some((each) => sameName(each, name));
  if (isListed(server)) return true;
  if (places.some((place) => PRODUCTION.test(place) && !isListed(place))) return false;
  // What a cloud keeps is shared, whatever it is called.
  return places.some((place) => isListed(place) || (holder !== "cloud" && TEST.test(place)));
}
