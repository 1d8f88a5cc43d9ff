import { PawlError } from "@pawl/core";
import type { Freeze, PolicyPin } from "@pawl/oracle";
import { quote } from "@pawl/text";
import type { PolicyCode } from "../host.js";
import type { Place } from "../project/place.js";
import type { Project } from "../project/project.js";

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
  { store }: Place,
  { policies }: Pick<Freeze, "policies">,
  specifier: string,
): PolicyCode | undefined {
  const pin = policies?.find((each) => each.specifier === specifier);
  try {
    return pin && JSON.parse(store.readText(pin.digest));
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
    return { specifier, files, digest: store.addText(JSON.stringify(policy)) };
  });
}

function refuseLost(specifier: string): never {
  throw new PawlError(
    `The pinned code of the policy ${quote(specifier)} is missing or damaged. ` +
      "A person must check its source, then run `pawl freeze`.",
  );
}
