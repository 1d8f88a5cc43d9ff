import { escapePattern, type PathSet } from "@pawl/core";
import type { Project } from "@pawl/guard";
import { stateHome } from "@pawl/guard/internal";
import {
  type Candidate,
  candidateOfFolder,
  configuredGates,
  findReceipt,
  type GateName,
  type Oracle,
  oracleOfFreeze,
  prove,
  type Receipt,
} from "@pawl/oracle";

/** Whether the working tree is done, as far as can be told without running a gate. */
export type Standing =
  | { readonly kind: "no-gates" }
  | { readonly kind: "done"; readonly receipt: Receipt }
  | { readonly kind: "not-done"; readonly reason: string; readonly receipt: Receipt | undefined };

/** The oracle of a guarded worktree. */
export function oracleOf(project: Project): Oracle {
  const { config, paths, host } = project;
  const safety = {
    ...config.safety,
    protected_paths: withTargets(config.safety.protected_paths, paths.protected),
    holdout_paths: withTargets(config.safety.holdout_paths, paths.holdout),
  };
  const site = { ...project, env: host.env, hidden: [stateHome(host.env)] };
  return oracleOfFreeze(site, project.freeze, { ...config, safety });
}

/** Looks for a passing receipt for the working tree. It runs no gate. */
export function currentStanding(project: Project): Standing {
  if (configuredGates(project.config).length === 0) return { kind: "no-gates" };
  const receipt = findReceipt(oracleOf(project), candidateOfFolder(project));
  if (receipt?.done) return { kind: "done", receipt };
  const reason = receipt ? whyNotDone(receipt) : "the gates have not been run on the current tree";
  return { kind: "not-done", reason, receipt };
}

/** Runs the gates on a guarded worktree, and records the outcome in its journal. */
export async function proveProject(
  project: Project,
  candidate: Candidate,
  onGate?: (gate: GateName) => void,
): Promise<Receipt> {
  const receipt = await prove(oracleOf(project), candidate, { level: "hooks", onGate });
  const { id, tree, done } = receipt;
  project.journal.append({ type: "receipt", receipt: id, tree, done });
  return receipt;
}

/** Names the gates that failed, and nothing of what is in them. */
export function whyNotDone({ gates }: Receipt): string {
  const failed = gates.filter(({ passed }) => !passed).map(({ gate }) => gate);
  return `the ${failed.join(" and ")} ${failed.length === 1 ? "gate" : "gates"} failed`;
}

/** The guard also goes by where a named link, or a path under `~`, really leads. */
function withTargets(patterns: readonly string[], set: PathSet): string[] {
  const targets = set.bases.filter((base) => set.has(`${base}/`)).map(escapePattern);
  return [...patterns, ...targets];
}
