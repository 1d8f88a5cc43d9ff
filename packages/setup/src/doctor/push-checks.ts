import { messageOf } from "@pawl/core";
import type { RemoteDefault } from "@pawl/git";
import { forbiddenBranches, type Project, tryPushCheck } from "@pawl/guard";
import { listSome, quote } from "@pawl/text";
import type { Check } from "../check.js";
import { learnDefaultBranches } from "../default-branches.js";

/** Which branches are forbidden, and whether git would stop a script's push to one. */
export async function pushChecks(project: Project): Promise<Check[]> {
  const hook = hookCheck(project);
  return [branchCheck(project, await learnDefaultBranches(project)), hook];
}

function branchCheck(project: Project, remotes: readonly RemoteDefault[]): Check {
  const name = "Branches";
  const forbidden = forbiddenBranches(project);
  if (forbidden.length === 0) return { name, state: "ok", detail: "None is forbidden." };
  const detail = [
    `Forbidden: ${listSome(forbidden.map(quote)).join(", ")}.`,
    ...remotes.map(({ remote, branches, source }) =>
      source === "guess"
        ? `${quote(remote)} did not name its default branch, so it is asked again when an agent pushes.`
        : `The default branch of ${quote(remote)} is ${branches.map(quote).join(" or ")}.`,
    ),
  ].join(" ");
  return { name, state: remotes.some(({ source }) => source === "guess") ? "warn" : "ok", detail };
}

function hookCheck(project: Project): Check {
  const name = "Pushes by scripts";
  try {
    tryPushCheck(project);
    return { name, state: "ok", detail: "Git's pre-push hook refused a trial push by an agent." };
  } catch (error) {
    return { name, state: "fail", detail: messageOf(error) };
  }
}
