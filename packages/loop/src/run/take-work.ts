import { type Finding, findingsOf } from "@pawl/core";
import { readRef, type TreeChange } from "@pawl/git";
import { judgeDiff, noteAgentEdits, readDiff } from "@pawl/guard";
import { candidateOfCommit, planRoom } from "@pawl/oracle";
import { listSome, quote } from "@pawl/text";
import { Halt } from "../rules/stops.js";
import { readWork } from "../workspace/read-work.js";
import { changeTree, commitTree, compareTrees } from "../workspace/trees.js";
import type { Workspace } from "../workspace/workspace.js";
import { withoutAmendable } from "./amendments.js";
import { isGranted, noteHeldBack, requestApproval } from "./approvals.js";
import { moveBranch } from "./checkout.js";
import { oneLine, type Run, save } from "./run.js";

/** What became of the workspace's changes. */
export interface Taken {
  readonly changed: boolean;
  /** Why some of them stay in the workspace and off the branch. */
  readonly heldBack: readonly Finding[];
}

const HALTING_RULES = ["protected-path", "holdout", "self-protection"];

/** Judges the workspace's changes, and commits to the branch those that the policies let pass. */
export async function takeWork(run: Run, workspace: Workspace, message: string): Promise<Taken> {
  const { bare, state } = run;
  const tree = readWork(workspace);
  const changes = compareTrees(bare, state.tip, tree);
  const heldBack = changes.length === 0 ? [] : await objectionsTo(run, tree);
  noteHeldBack(run, heldBack);
  if (changes.length === 0) return { changed: false, heldBack };

  const breaches = heldBack.filter(isBreach);
  if (breaches.length > 0)
    throw new Halt(
      "safety_halt",
      `A protected change reached the work: ${describeFindings(run, breaches)}.`,
    );
  for (const { kind, rule, subject } of heldBack) {
    if (kind === "escalate")
      requestApproval(run, {
        rule,
        subjects: [subject],
        attempt: `tick ${state.tick} on ${state.branch}`,
      });
  }
  const accepted =
    heldBack.length === 0 ? { tree, changes } : await harmlessPart(run, changes, heldBack);
  if (accepted !== undefined) commit(run, accepted.tree, accepted.changes, message);
  return { changed: accepted !== undefined, heldBack };
}

/** What the policies hold against all the work since the base, less what a person has approved. */
export async function objectionsTo(run: Run, revision: string): Promise<Finding[]> {
  const { place, config, state } = run;
  const diff = await readDiff(
    place.root,
    { kind: "revision", revision: state.base },
    { kind: "revision", revision },
  );
  const verdict = judgeDiff(diff, config, {
    place,
    protectedPatterns: run.steering,
    gatePatterns: run.gatePatterns,
    policyCode: run.policyCode,
  });
  const isAllowed = ({ kind, subject }: Finding): boolean =>
    kind === "escalate" && isGranted(run, subject);
  return withoutAmendable(
    run,
    revision,
    findingsOf(verdict).filter((finding) => !isAllowed(finding)),
  );
}

/** Whether a finding is of a change to what judges the work. */
export function isBreach({ rule }: Finding): boolean {
  return HALTING_RULES.includes(rule);
}

export function describeFindings(run: Run, findings: readonly Finding[]): string {
  const shown = findings.map(({ because, rule }) => `${oneLine(run, because)} (${rule})`);
  return listSome(shown).join("; ");
}

async function harmlessPart(
  run: Run,
  all: readonly TreeChange[],
  findings: readonly Finding[],
): Promise<{ tree: string; changes: TreeChange[] } | undefined> {
  const changes = all.filter(({ path }) => !findings.some((finding) => finding.path === path));
  if (changes.length === 0 || changes.length === all.length) return undefined;
  const tree = changeTree(run.bare, run.state.tip, changes);
  return (await objectionsTo(run, tree)).length === 0 ? { tree, changes } : undefined;
}

function commit(run: Run, tree: string, changes: readonly TreeChange[], message: string): void {
  const { place, state } = run;
  assertBranchIsOurs(run);
  const id = commitTree(run.bare, tree, {
    parents: [state.tip],
    message: `pawl: ${message}\n\nPawl-Run: ${state.id}`,
  });
  noteTests(run, id);
  moveBranch(place, state.branch, state.tip, id);
  state.tip = id;
  save(run);
  run.emit({
    type: "commit",
    commit: id,
    base: state.base,
    paths: changes.map(({ path }) => path),
  });
}

/** The branch may be merged into the checkout, where its tests must not pass for the person's. */
function noteTests({ place, oracle }: Run, commit: string): void {
  const { testChanges } = planRoom(oracle, candidateOfCommit(oracle, commit).files);
  noteAgentEdits(
    place,
    testChanges.map(({ path, frozen, own }) => ({ path, before: frozen, after: own, frozen })),
  );
}

/** A receipt is for one tree, so the branch must hold that tree and no other. */
export function assertBranchIsOurs({ place, state }: Run): void {
  if (readRef(place.repo, `refs/heads/${state.branch}`) === state.tip) return;
  throw new Halt(
    "safety_halt",
    `Something else moved ${quote(state.branch)}, which the run had left at ${state.tip}.`,
  );
}
