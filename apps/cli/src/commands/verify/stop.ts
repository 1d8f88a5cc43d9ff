import { recordAttempt, type StopCheck, type Turn } from "@pawl/guard/internal";
import { cleanText } from "@pawl/loop";
import {
  type Candidate,
  candidateOfFolder,
  feedbackFor,
  findReceipt,
  type Receipt,
  type StoredFormat,
  withholdReceipt,
  withholdResult,
} from "@pawl/oracle";
import { describeProblem, isAsFrozen } from "@pawl/oracle/internal";
import { inertBlock } from "@pawl/text";
import { driftLines } from "./describe.js";
import { trustEnvironment } from "./environments.js";
import { oracleOf, proveProject, whyNotDone } from "./project-oracle.js";

/** For each recent session, the tree that it is not answerable for. */
interface Starts {
  readonly starts: readonly { readonly session: string; readonly tree: string }[];
}

const FORMAT: StoredFormat<Starts> = {
  version: 1,
  isValid: ({ starts }) => Array.isArray(starts),
  fix: "A person can delete it.",
};
const MAX_SESSIONS = 50;

/** Notes the tree, unless the session is only going on after a compaction, and gives the rule. */
export function startSession(turn: Turn): string {
  if (startOf(turn) === undefined) startTurn(turn);
  return "Changed work counts as done only when `pawl verify` passes. It runs the frozen checks on a clean copy.";
}

/** Notes the tree that a turn starts from. */
export function startTurn(turn: Turn): void {
  try {
    trustEnvironment(turn.project, turn.session);
    noteStart(turn, candidateOfFolder(turn.project).tree);
  } catch {
    // A prompt is never refused for this. Stop meets the same fault, and reports it.
  }
}

/** Whether the agent may stop: it has changed nothing, or the gates pass on what it has made. */
export async function checkStop(turn: Turn & { readonly attended: boolean }): Promise<StopCheck> {
  const { project, attended } = turn;
  trustEnvironment(project, turn.session);
  const oracle = oracleOf(project);
  const candidate = candidateOfFolder(project);
  const start = startOf(turn);
  if (start === undefined ? isAsFrozen(oracle, candidate) : start === candidate.tree)
    return { kind: "clear" };

  // A `pawl verify` that has detached from its call runs under whatever PATH the agent gave it.
  const cached = findReceipt(oracle, candidate, { sameEnvironment: true });
  const receipt = cached?.done ? cached : await attempt(turn, candidate);
  if (receipt.done && candidateOfFolder(project).tree === receipt.tree) {
    noteStart(turn, receipt.tree);
    return { kind: "clear", notice: `Pawl: the gates passed (receipt ${receipt.id.slice(0, 8)}).` };
  }
  const summary = receipt.done
    ? "the working tree changed while the gates ran"
    : whyNotDone(receipt);
  if (attended) return { kind: "unfinished", summary: `${summary}. \`pawl verify\` shows why.` };
  return { kind: "hold", summary, message: holdMessage(turn, receipt, summary) };
}

/** Runs the gates, and counts that as one try for the limit on failed attempts. */
async function attempt({ project, session }: Turn, candidate: Candidate): Promise<Receipt> {
  const receipt = await proveProject(project, candidate, { session });
  const red = receipt.gates.filter(({ passed }) => !passed).map(withholdResult);
  const error = red
    .flatMap(({ problems }) => problems.flatMap((each) => describeProblem(each)))
    .join("\n");
  const result = receipt.done
    ? ({ outcome: "success" } as const)
    : ({ outcome: "failure", error } as const);
  recordAttempt(project.journal, {
    item: session,
    session,
    action: `verify tree ${receipt.tree.slice(0, 12)}`,
    ...result,
  });
  return receipt;
}

function holdMessage({ project }: Turn, receipt: Receipt, summary: string): string {
  const feedback = receipt.gates
    .filter(({ passed }) => !passed)
    .map(feedbackFor)
    .join("\n\n");
  const quoted = inertBlock(cleanText(feedback, project.host.env), { label: "gate results" });
  return [
    `Not done: ${summary}.`,
    ...(feedback === "" ? [] : [quoted]),
    ...driftLines(withholdReceipt(receipt)),
    "Next: Fix the source so that it is right for every input, then check with `pawl verify`.",
  ].join("\n");
}

function startOf(turn: Turn): string | undefined {
  return readStarts(turn).find(({ session }) => session === turn.session)?.tree;
}

function noteStart(turn: Turn, tree: string): void {
  const { project, session } = turn;
  project.state.locked(() => {
    const others = readStarts(turn).filter((start) => start.session !== session);
    project.state.write(pathOf(turn), FORMAT, {
      starts: [...others, { session, tree }].slice(-MAX_SESSIONS),
    });
  });
}

function readStarts(turn: Turn): Starts["starts"] {
  return turn.project.state.read(pathOf(turn), FORMAT)?.starts ?? [];
}

function pathOf({ project }: Turn): string {
  return `${project.dir}/gates/turn-starts.json`;
}
