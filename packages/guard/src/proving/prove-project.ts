import {
  type ApprovedCode,
  type Candidate,
  candidateOfFolder,
  environmentDigest,
  findDependencyEdits,
  findReceipt,
  findSuspects,
  type GamingTerms,
  isWaiting,
  type Oracle,
  type ProofOptions,
  planRoom,
  type Receipt,
  whyNotDone,
} from "@pawl/oracle";
import { patchTree } from "../following/frozen-tests.js";
import { type Asker, isAboutWork, proposeWork, withdrawProposals } from "../following/proposals.js";
import {
  findAgentsWork,
  keepTree,
  readStart,
  setKnownSource,
  setStart,
} from "../following/start.js";
import { hasGates, type Project } from "../project/project.js";
import { oracleOfProject } from "../project/project-oracle.js";
import { gateEnvironment, isTrusted } from "../records/environments.js";
import { readOpenTurns } from "../records/open-turns.js";
import type { Request } from "../records/requests.js";
import { approvedCodeOf, readSuspectRecord } from "../records/suspect-code.js";
import { readTestConsents } from "../records/test-consents.js";
import { type Audience, proveWithinLimit } from "./held-out-limit.js";

/** Whether the working tree is done, as far as can be told without running a gate. */
export type WorkStatus =
  | { readonly kind: "no-gates" }
  | { readonly kind: "done"; readonly receipt: Receipt }
  | { readonly kind: "not-done"; readonly reason: string; readonly receipt: Receipt | undefined };

/** Who has the gates run on a worktree. */
export interface Prover extends Pick<ProofOptions, "onGate"> {
  readonly session?: string | undefined;
  readonly audience: Audience;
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
  const receipt = findReceipt(oracle, candidateOfFolder(project), {
    approved: readApprovedCode(project),
  });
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
  const receipt = findReceipt(oracle, candidate, {
    sameEnvironment: true,
    approved: readApprovedCode(project),
  });
  if (receipt === undefined || receipt.outcome === "not-done") return undefined;
  // A receipt knows its dependencies by their sizes and times, which an edit can keep.
  if (findDependencyEdits(oracle, candidate).used !== undefined) return undefined;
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
  { onGate, session, audience, attended = wasAttended(project) }: Prover,
): Promise<Receipt> {
  const start = readStart(project, candidate);
  const consents = readTestConsents(project);
  const receipt = await proveWithinLimit(project, audience, oracle, candidate, {
    level: "hooks",
    start,
    attended,
    consents,
    ...readGamingTerms(project, oracle, start, candidate),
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

/** Acts on a passing receipt for the working tree: no approval is wanted, and later work is new work. */
export function acceptReceipt(project: Project, candidate: Candidate, receipt: Receipt): void {
  project.state.locked(() => {
    withdrawProposals(project, isAboutWork);
    if (receipt.outcome !== "done" || readStart(project, candidate).tree === candidate.tree) return;
    setStart(project, candidate);
    if (isTrusted(project, receipt.environment))
      setKnownSource(project, candidate.files, candidate.head);
  });
}

/** Files the request for what a receipt waits for, if anything. */
export function requestDecision(
  project: Project,
  candidate: Candidate,
  { amendment, gaming, failToPass }: Receipt,
  asker: Asker,
): Request | undefined {
  if (!isWaiting({ amendment, gaming })) return undefined;
  const { files } = candidate;
  const { testChanges } = planRoom(oracleOfProject(project), files);
  const finishes =
    failToPass.length === 0
      ? undefined
      : ([keepTree(project, readStart(project, candidate)), keepTree(project, candidate)] as const);
  return proposeWork(project, { amendment, gaming, files, testChanges }, asker, { finishes });
}

/** Whether a person was there when an agent last worked here. Before any has, there is one. */
export function wasAttended(project: Project): boolean {
  const { mode } = project.config.safety;
  const turns = readOpenTurns(project);
  return mode === "auto" ? turns === undefined || turns.attended === true : mode === "attended";
}

/** The start takes in a person's changes only at the next turn, and their code is not in question. */
function readGamingTerms(
  project: Project,
  oracle: Oracle,
  start: Candidate,
  now: Candidate,
): GamingTerms {
  const { unsettled } = readSuspectRecord(project);
  const approved = readApprovedCode(project);
  const left = findAgentsWork(project, now);
  if (left === now.files) return { unsettled, approved };
  return {
    since: patchTree(start.files, [left, now.files]),
    unsettled: [...unsettled, ...findSuspects(oracle, start.files, left)],
    approved,
  };
}

function readApprovedCode(project: Project): ApprovedCode[] {
  return approvedCodeOf(project, readSuspectRecord(project).approved);
}
