import { PawlError } from "@pawl/core";
import { readTextIfAny } from "@pawl/git";
import type { Freeze, PolicyPin } from "@pawl/oracle";
import { quote } from "@pawl/text";
import type { PolicyCode } from "../host.js";
import type { Place } from "../project/place.js";
import type { Project } from "../project/project.js";
import { quickHash } from "../quick-hash.js";

// Past this, node:crypto is the quicker check, for all that it takes to load.
const MAX_QUICK_LENGTH = 32_768;

/** Whether the config or the embedder adds any policy. */
export function hasCustomPolicies({ config, host }: Project): boolean {
  return config.safety.policies.length + (host.policies?.length ?? 0) > 0;
}

/** The code of each policy that a project's config names. One that is not there is an error. */
export function readPolicyCode(project: Project): readonly PolicyCode[] {
  const { host, config, freeze } = project;
  return (
    host.policyCode ??
    [...new Set(config.safety.policies)].map(
      (specifier) => readPinned(project, freeze, specifier) ?? refuseLost(specifier),
    )
  );
}

/** The code that a freeze pins for a policy, if it names that one. */
export function readPinned(
  place: Place,
  { policies }: Pick<Freeze, "policies">,
  specifier: string,
): PolicyCode | undefined {
  const pin = policies?.find((each) => each.specifier === specifier);
  try {
    return pin && JSON.parse(readWhole(place, pin));
  } catch {
    return refuseLost(specifier);
  }
}

/** Stores the code of some policies, and gives what a freeze names them by. */
export function pinPolicies(
  { store }: Pick<Place, "store">,
  policies: readonly PolicyCode[],
): PolicyPin[] | undefined {
  if (policies.length === 0) return undefined;
  return policies.map((policy) => {
    const { specifier, files } = policy;
    const text = JSON.stringify(policy);
    const check = text.length > MAX_QUICK_LENGTH ? undefined : quickHash(text);
    return { specifier, files, digest: store.addText(text), check };
  });
}

/** `check` finds damage. Whoever could forge it could as well rewrite the freeze that holds it. */
function readWhole({ store, repoDir }: Place, { digest, check }: PolicyPin): string {
  const text = check && readTextIfAny(`${repoDir}/objects/${digest}`);
  const isWhole = text && text.length <= MAX_QUICK_LENGTH && quickHash(text) === check;
  return isWhole ? text : store.readText(digest);
}

function refuseLost(specifier: string): never {
  throw new PawlError(
    `The pinned code of the policy ${quote(specifier)} is missing or damaged. ` +
      "A person must check its source, then run `pawl freeze`.",
  );
}
