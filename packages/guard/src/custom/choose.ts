import type { Config } from "@pawl/config";
import { listWorktrees } from "@pawl/git";
import { type Freeze, readFreeze } from "@pawl/oracle";
import type { PolicyCode } from "../host.js";
import { findPlace, type Place } from "../project/place.js";
import { buildPolicy } from "./build.js";
import { readPinned } from "./pins.js";

/** The code of a config's policies as their source now is. This is for a person to decide. */
export function buildPolicies(place: Place, config: Config): Promise<readonly PolicyCode[]> {
  return choose(place, config, () => undefined);
}

/**
 * The code of a config's policies, where nobody has looked at their source. What a freeze of this
 * repository pins is kept, and only a policy that none names is built.
 *
 * @param first The freeze whose pins count before any other's.
 */
export function inheritPolicies(
  place: Place,
  config: Config,
  first: Pick<Freeze, "policies"> = {},
): Promise<readonly PolicyCode[]> {
  return choose(place, config, (name) => readPinned(place, first, name) ?? findPinned(place, name));
}

/** The code that this worktree has pinned on disk for a policy, or else that another has. */
export function findPinned({ root, repo, host }: Place, specifier: string): PolicyCode | undefined {
  for (const each of [root, ...listWorktrees(repo).map((worktree) => worktree.root)]) {
    const place = findPlace(each, { env: host.env });
    const found = place && readPinned(place, readFreeze(place) ?? {}, specifier);
    if (found !== undefined) return found;
  }
  return undefined;
}

async function choose(
  place: Place,
  { safety }: Config,
  pinned: (specifier: string) => PolicyCode | undefined,
): Promise<readonly PolicyCode[]> {
  if (place.host.policyCode !== undefined) return place.host.policyCode;
  const policies: PolicyCode[] = [];
  for (const specifier of new Set(safety.policies))
    policies.push(pinned(specifier) ?? (await buildPolicy(place, specifier)).load());
  return policies;
}
