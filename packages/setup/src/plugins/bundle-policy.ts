import { PawlError } from "@pawl/core";
import { type Place, POLICY_LIBRARIES, type PolicyBundler } from "@pawl/guard";
import { quote } from "@pawl/text";
import { bundleCode, NotInstalledError } from "./bundle.js";

/** Bundles an entry of `safety.policies`. A host that has this can pin one. */
export const bundlePolicy: PolicyBundler = (specifier, from, alsoIn) =>
  bundleCode({ specifier, from, alsoIn, only: ["default"], libraries: POLICY_LIBRARIES }).catch(
    (error: unknown) => {
      if (!(error instanceof NotInstalledError)) throw error;
      throw new PawlError(
        `There is no package or file ${quote(specifier)} for \`safety.policies\`. A person must install it, or mend its name.`,
      );
    },
  );

/** The same place, with a host that can pin policies. */
export function withBundler(place: Place): Place {
  return { ...place, host: { bundlePolicy, ...place.host } };
}
