import {
  type Candidate,
  candidateOfFolder,
  describeProblem,
  driftLines,
  feedbackFor,
  feedbackForAmendment,
  feedbackForGaming,
  findDependencyEdits,
  findLostInCommit,
  isAsFrozen,
  isWaiting,
  lastDurationMs,
  needsPerson,
  type Oracle,
  placeOfSuspect,
  type Receipt,
  topicsOfWaiting,
  whyNotDone,
  withholdReceipt,
  withholdResult,
} from "@pawl/oracle";
import { cleanText } from "@pawl/sandbox";
import { inertBlock, listSome, quote, shorten } from "@pawl/text";
import { describeSealedElsewhere } from "../orphans/notices.js";
import type { Project } from "../project/project.js";
import { describeHeldOutUse } from "../proving/held-out-limit.js";
import {
  acceptReceipt,
  findFinalReceipt,
  oracleOf,
  proveProject,
  requestDecision,
} from "../proving/prove-project.js";
import { recordAttempt } from "../records/attempts.js";
import { trustEnvironment } from "../records/environments.js";
import { writeHeldOutFailures } from "../records/held-out-failures.js";
import { readTurnStart, updateTurnStart } from "../records/turn-starts.js";
import type { EndingTurn, StopCheck, Turn } from "./extension.js";

// A person does not wait longer than this for the gates.
const PATIENCE_MS = 30_000;

const AFTER_AMENDMENT =
  "Next: If the task does not call for that, put the tests back and fix the source. If it does, say why and stop again.";
const AFTER_GAMING =
  "Next: Write code that is right for every input, whoever runs it. If the task calls for these lines, say why and stop again.";

/** Notes the tree, unless the session is only going on after a compaction. */
export function noteSessionStart(turn: Turn): void {
  if (readTurnStart(turn) === undefined) noteTurnStart(turn);
}

/** Notes the tree that a turn starts from. */
export function noteTurnStart(turn: Turn): void {
  try {
    trustEnvironment(turn.project, turn.session);
    const { tree, head } = candidateOfFolder(turn.project);
    updateTurnStart(turn, { tree, head });
  } catch {
    // A prompt is never refused for this. Stop meets the same fault, and reports it.
  }
}

/**
 * Whether the agent may stop: it has changed nothing, or the gates pass on what it has made.
 *
 * @param home Tells how long the gates take, where they have never run.
 */
export async function checkGates(turn: EndingTurn, home?: Project): Promise<StopCheck> {
  const { project, attended } = turn;
  trustEnvironment(project, turn.session);
  const oracle = oracleOf(project);
  const candidate = candidateOfFolder(oracle);
  const isSame = isUnchanged(turn, oracle, candidate);
  // Git does not see an edit to a dependency.
  const hasEdits = isSame && Object.values(findDependencyEdits(oracle, candidate)).some(Boolean);
  if (isSame && !hasEdits) return { kind: "clear" };

  const known = findFinalReceipt(project, oracle, candidate);
  if (known === undefined && attended && isTooSlow(project, home)) {
    const notice = `Pawl: this work is not checked, as the gates are slow. \`pawl verify\` runs them.`;
    return { kind: "clear", notice };
  }
  const receipt =
    known ?? (await proveProject(project, oracle, candidate, { ...turn, audience: "stop" }));
  if (known === undefined) noteAttempt(turn, receipt);
  if (needsPerson(receipt))
    return {
      kind: "unfinished",
      summary: `${whyNotDone(receipt)}. Your own \`pawl verify\` shows why.`,
    };
  if (receipt.outcome === "not-done") return refuse(turn, whyNotDone(receipt), receipt);
  if (candidateOfFolder(oracle).tree !== receipt.tree)
    return refuse(turn, "the working tree changed while the gates ran");
  if (isWaiting(receipt)) return settleWaiting(turn, candidate, receipt);

  acceptReceipt(project, candidate, receipt);
  // Putting the work back as it was ends no task.
  if (receipt.tree !== receipt.start) writeHeldOutFailures(project, []);
  updateTurnStart(turn, { tree: receipt.tree, head: candidate.head, sentBackFor: [] });
  const said = [describePass(turn, withholdReceipt(receipt)), ...describeSealedElsewhere(project)];
  return { kind: "clear", notice: said.join(" ") };
}

/** Whether the gates last took longer than a person waits. */
export function isTooSlow(project: Project, home: Project = project): boolean {
  return (lastDurationMs(oracleOf(project)) || lastDurationMs(oracleOf(home))) >= PATIENCE_MS;
}

/** What an agent is shown of the gates that failed. */
export function describeRedGates(project: Project, receipt: Receipt): string[] {
  const red = receipt.gates.filter(({ passed }) => !passed);
  const feedback = cleanText(red.map(feedbackFor).join("\n\n"), project.host.env);
  return [
    ...(feedback === "" ? [] : [inertBlock(feedback, { label: "gate results" })]),
    ...driftLines(withholdReceipt(receipt)),
    ...describeHeldOutUse(project, receipt),
  ];
}

function isUnchanged(turn: Turn, oracle: Oracle, candidate: Candidate): boolean {
  const start = readTurnStart(turn);
  if (start?.tree ? start.tree !== candidate.tree : !isAsFrozen(oracle, candidate)) return false;
  return start?.head === candidate.head || findLostInCommit(oracle, candidate).length === 0;
}

/** Waiting is no try for the limit on failed attempts, and nor is stopping again on the same tree. */
function noteAttempt(turn: EndingTurn, { outcome, gates, tree }: Receipt): void {
  const { project, session } = turn;
  const hasFailed = outcome === "not-done";
  if (hasFailed && (turn.waits || readTurnStart(turn)?.attempted === tree)) return;
  updateTurnStart(turn, { attempted: tree });
  const error = gates
    .flatMap((gate) => withholdResult(gate).problems.flatMap((each) => describeProblem(each)))
    .join("\n");
  recordAttempt(project.journal, {
    item: session,
    session,
    action: `verify tree ${tree.slice(0, 12)}`,
    ...(hasFailed ? { outcome: "failure", error } : { outcome: "success" }),
  });
}

function refuse({ project, attended }: EndingTurn, summary: string, receipt?: Receipt): StopCheck {
  const red = receipt?.gates.filter(({ passed }) => !passed) ?? [];
  if (attended) {
    const names = red.flatMap((gate) =>
      withholdResult(gate).problems.flatMap((each) => each.names),
    );
    const which = names.length === 0 ? "" : ` (${someOf(project, names)})`;
    return { kind: "unfinished", summary: `${summary}${which}. \`pawl verify\` shows why.` };
  }
  const message = [
    `Not done: ${summary}.`,
    ...(receipt ? describeRedGates(project, receipt) : []),
    "Next: Fix the source so that it is right for every input, then check with `pawl verify`.",
  ].join("\n");
  return { kind: "hold", summary, message };
}

/** An unattended agent is sent back once. If it stands by the change, a person is asked. */
function settleWaiting(turn: EndingTurn, candidate: Candidate, receipt: Receipt): StopCheck {
  const { project } = turn;
  const { amendment, gaming } = receipt;
  const summary = whyNotDone(receipt);
  const topics = topicsOfWaiting(receipt);
  const told = readTurnStart(turn)?.sentBackFor ?? [];
  if (!turn.attended && turn.mayHold && !topics.every((topic) => told.includes(topic))) {
    updateTurnStart(turn, { sentBackFor: [...new Set([...told, ...topics])] });
    const block = (label: string, text: string): string =>
      inertBlock(cleanText(text, project.host.env), { label });
    const message = [
      `Not done: ${summary}.`,
      ...(amendment ? [block("the tests", feedbackForAmendment(amendment)), AFTER_AMENDMENT] : []),
      ...(gaming ? [block("the code", feedbackForGaming(gaming)), AFTER_GAMING] : []),
    ].join("\n");
    return { kind: "hold", summary, message };
  }
  const words = turn.words && cleanText(turn.words, project.host.env);
  const request = requestDecision(project, candidate, receipt, { ...turn, words });
  const names = [
    ...(gaming?.suspects.map(placeOfSuspect) ?? []),
    ...topicsOfWaiting({ amendment }),
  ];
  return {
    kind: "unfinished",
    summary: `${summary}: ${someOf(project, names)}. \`pawl verify\` shows the diff. To allow it, run \`pawl approve ${request?.id}\`.`,
    request: request?.id,
  };
}

function describePass({ project }: Turn, { id, failToPass }: Receipt): string {
  const receipt = `receipt ${id.slice(0, 8)}`;
  return failToPass.length === 0
    ? `Pawl: nothing broke (${receipt}). No test shows that anything was fixed or added.`
    : `Pawl: done, and the gates passed (${receipt}). Failed before, and pass now: ${someOf(project, failToPass)}.`;
}

function someOf({ host }: Turn["project"], ids: readonly string[]): string {
  return listSome(
    [...new Set(ids)].map((id) => quote(shorten(cleanText(id, host.env), 120))),
    3,
  ).join(", ");
}
