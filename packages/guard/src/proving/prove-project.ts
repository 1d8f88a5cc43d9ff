import {
  type Candidate,
  candidateOfFolder,
  environmentDigest,
  findReceipt,
  type Oracle,
  type ProofOptions,
  planRoom,
  prove,
  type Receipt,
  whyNotDone,
} from "@pawl/oracle";
import {
  AMENDMENT_RULE,
  type Asker,
  proposeAmendment,
  withdrawProposals,
} from "../following/proposals.js";
import { keepTree, readStart, setKnownSource, setStart } from "../following/start.js";
import { hasGates, type Project } from "../project/project.js";
import { oracleOfProject } from "../project/project-oracle.js";
import { gateEnvironment, isTrusted } from "../records/environments.js";
import { readOpenTurns } from "../records/open-turns.js";
import type { Request } from "../records/requests.js";
import { readTestConsents } from "../records/test-consents.js";

/** Whether the working tree is done, as far as can be told without running a gate. */
export type WorkStatus =
  | { readonly kind: "no-gates" }
  | { readonly kind: "done"; readonly receipt: Receipt }
  | { readonly kind: "not-done"; readonly reason: string; readonly receipt: Receipt | undefined };

/** Who has the gates run on a worktree. */
export interface Prover extends Pick<ProofOptions, "onGate"> {
  readonly session?: string | undefined;
  /** By default, as it was when an agent last worked. */
  readonly attended?: boolean | undefined;
}

/** The oracle of a guarded worktree, as this process may run it. */
export function oracleOf(project: Project): Oracle {
  return { ...oracleOfProject(project), env: gateEnvironment(project) };
}

/** Looks for a passing receipt for the working tree. It runs no gate. */
export function readWorkStatus(project: Project): WorkStatus {
  if (!hasGates(project.config)) return { kind: "no-gates" };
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

/** A receipt for this tree that running the gates again could not better. */
export function findFinalReceipt(
  project: Project,
  oracle: Oracle,
  candidate: Candidate,
): Receipt | undefined {
  // A `pawl verify` that has detached from its call runs under whatever PATH the agent gave it.
  const receipt = findReceipt(oracle, candidate, { sameEnvironment: true });
  if (receipt === undefined || receipt.outcome === "not-done") return undefined;
  if (receipt.outcome === "done") return receipt;
  const { tree } = readStart(project, candidate);
  const isNothing = receipt.outcome === "nothing-broke" && tree === candidate.tree;
  return receipt.start === tree || isNothing ? receipt : undefined;
}

/** Runs the gates on a guarded worktree, and records the outcome in its journal. */
export async function proveProject(
  project: Project,
  oracle: Oracle,
  candidate: Candidate,
  { onGate, session, attended = wasAttended(project) }: Prover,
): Promise<Receipt> {
  const start = readStart(project, candidate);
  const consents = readTestConsents(project);
  const receipt = await prove(oracle, candidate, {
    level: "hooks",
    start,
    attended,
    consents,
    onGate,
  });
  const { id, tree, done, outcome } = receipt;
  project.journal.append({
    type: "receipt",
    ...(session && { session }),
    receipt: id,
    tree,
    done,
    outcome,
  });
  return receipt;
}

/** Acts on a passing receipt for the working tree: no amendment is wanted, and later work is new work. */
export function acceptReceipt(project: Project, candidate: Candidate, receipt: Receipt): void {
  project.state.locked(() => {
    withdrawProposals(project, ({ rule }) => rule === AMENDMENT_RULE);
    if (receipt.outcome !== "done" || readStart(project, candidate).tree === candidate.tree) return;
    setStart(project, candidate);
    if (isTrusted(project, receipt.environment))
      setKnownSource(project, candidate.files, candidate.head);
  });
}

/** Files the request for a receipt's amendment, if it has one. */
export function requestAmendment(
  project: Project,
  candidate: Candidate,
  { amendment, failToPass }: Receipt,
  asker: Asker,
): Request | undefined {
  if (amendment === undefined) return undefined;
  const changes = planRoom(oracleOfProject(project), candidate.files).testChanges;
  const finishes =
    failToPass.length === 0
      ? undefined
      : ([keepTree(project, readStart(project, candidate)), keepTree(project, candidate)] as const);
  return proposeAmendment(project, amendment, changes, asker, { finishes });
}

/** Whether a person was there when an agent last worked here. Before any has, there is one. */
export function wasAttended(project: Project): boolean {
  const { mode } = project.config.safety;
  const turns = readOpenTurns(project);
  return mode === "auto" ? turns === undefined || turns.attended === true : mode === "attended";
}
