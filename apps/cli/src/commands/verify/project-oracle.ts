import type { Project } from "@pawl/guard";
import { oracleOfProject } from "@pawl/guard/internal";
import {
  type Candidate,
  candidateOfFolder,
  findReceipt,
  type GateName,
  type Oracle,
  prove,
  type Receipt,
} from "@pawl/oracle";
import { configuredGates, environmentDigest } from "@pawl/oracle/internal";
import { gateEnvironment, isTrusted } from "./environments.js";

/** Whether the working tree is done, as far as can be told without running a gate. */
export type Standing =
  | { readonly kind: "no-gates" }
  | { readonly kind: "done"; readonly receipt: Receipt }
  | { readonly kind: "not-done"; readonly reason: string; readonly receipt: Receipt | undefined };

/** The oracle of a guarded worktree, as this process may run it. */
export function oracleOf(project: Project): Oracle {
  return { ...oracleOfProject(project), env: gateEnvironment(project) };
}

/** Looks for a passing receipt for the working tree. It runs no gate. */
export function currentStanding(project: Project): Standing {
  if (configuredGates(project.config).length === 0) return { kind: "no-gates" };
  const oracle = oracleOf(project);
  const receipt = findReceipt(oracle, candidateOfFolder(project));
  if (!receipt?.done) {
    const reason = receipt
      ? whyNotDone(receipt)
      : "the gates have not been run on the current tree";
    return { kind: "not-done", reason, receipt };
  }
  const { environment } = receipt;
  if (environment === environmentDigest(oracle) || isTrusted(project, environment))
    return { kind: "done", receipt };
  const reason = "its receipt was earned under a PATH or variables that an agent may have chosen";
  return { kind: "not-done", reason, receipt: undefined };
}

/** Runs the gates on a guarded worktree, and records the outcome in its journal. */
export async function proveProject(
  project: Project,
  candidate: Candidate,
  { onGate, session }: { readonly onGate?: (gate: GateName) => void; readonly session?: string },
): Promise<Receipt> {
  const receipt = await prove(oracleOf(project), candidate, { level: "hooks", onGate });
  const { id, tree, done } = receipt;
  project.journal.append({ type: "receipt", ...(session && { session }), receipt: id, tree, done });
  return receipt;
}

/** Names the gates that failed, and nothing of what is in them. */
export function whyNotDone({ gates }: Receipt): string {
  const failed = gates.filter(({ passed }) => !passed).map(({ gate }) => gate);
  return `the ${failed.join(" and ")} ${failed.length === 1 ? "gate" : "gates"} failed`;
}
