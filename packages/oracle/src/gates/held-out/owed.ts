import { filterTree, type Tree } from "@pawl/git";
import type { Oracle } from "../oracle.js";
import { configuredGates, type GateName } from "../settings.js";
import { mayBeTest, withoutProse } from "./test-files.js";

/** The held-out files of the repository that the freeze and the seal hold. */
export function frozenHeldOut(oracle: Oracle): Tree {
  return filterTree(oracle.basis().frozen, oracle.isHeldOut);
}

/** The gates that follow the iteration gate. Held-out tests have one even where none is set. */
export function heldOutGates(oracle: Oracle): GateName[] {
  const set = configuredGates(oracle.settings).filter((gate) => gate !== "iteration");
  if (set.length > 0) return set;
  const files = withoutProse(new Map([...frozenHeldOut(oracle), ...oracle.unfrozenHeldOut()]));
  return files.size > 0 || [...oracle.basis().outside.keys()].some(mayBeTest) ? ["acceptance"] : [];
}
