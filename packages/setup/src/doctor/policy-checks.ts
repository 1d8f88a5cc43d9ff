import { changedPolicyFiles, type Project, readPolicyCode } from "@pawl/guard";
import { listSome, plain, quote } from "@pawl/text";
import type { Check } from "../check.js";

/** For each of the config's policies, whether its source is still what was pinned. */
export function policyChecks(project: Project): Check[] {
  return readPolicyCode(project).map((policy) => {
    const name = `Policy ${plain(policy.specifier)}`;
    const changed = changedPolicyFiles(project, policy).map(quote);
    if (changed.length === 0) return { name, state: "ok", detail: "Its pinned copy runs." };
    const detail = `${listSome(changed).join(", ")} changed since it was pinned, and the pinned copy still runs. If the change is yours, run \`pawl freeze\`.`;
    return { name, state: "warn", detail };
  });
}
