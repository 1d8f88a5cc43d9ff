import * as core from "@pawl/core";
import type { PolicyCode } from "../host.js";
import { type Libraries, runPinned } from "../pinned-code.js";

/** What a policy may import of Pawl's own, with nothing installed. */
export const POLICY_LIBRARIES: Libraries = { "@pawl/core": core };

/** How long a user's policies may take in all, for one call. */
export const POLICY_TIMEOUT_MS = 5_000;

/** Runs a policy's module afresh, so that no call leaves anything for the next. Call it in `contain`. */
export function loadPolicies({
  specifier,
  code,
}: Pick<PolicyCode, "specifier" | "code">): core.Policy[] {
  // It keeps the console as `contain` has set it, for whatever it prints from a timer.
  const globals = { console: { ...console } };
  const policies = [runPinned(specifier, POLICY_LIBRARIES, { code, globals }).default].flat();
  if (policies.length === 0 || policies.some((each) => typeof each !== "function"))
    throw new Error("its default export is not a function, or a list of functions");
  return (policies as core.Policy[]).map(refuseAsync);
}

/** An async function is never started, as the rest of it would run out of bounds. */
export function refuseAsync(policy: core.Policy): core.Policy {
  if (policy.constructor.name !== "AsyncFunction") return policy;
  throw new Error("it is async, and a policy must return its verdict at once");
}
