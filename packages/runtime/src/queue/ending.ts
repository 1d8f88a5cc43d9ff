import { type Ending, shortId, type Todo } from "@pawl/ledger";
import type { Stop } from "@pawl/loop";
import { shorten } from "@pawl/text";
import type { RunOutcome } from "../run/supervise.js";
import type { TaskResult } from "./task-report.js";

/** How a task ended: with its run, or before one began. */
export type TaskEnd = RunOutcome | Stop;

/** How a task ended, with any stop that holds for the whole queue. */
export interface Outcome {
  readonly end: TaskEnd;
  readonly halt?: Stop | undefined;
}

/**
 * What becomes of an item. Done ships it with its receipt, and any other end blocks it.
 *
 * @param isPutOff The end was no fault of the task's, so the item goes back to the queue.
 * @param host This machine, where several share the ledger.
 */
export function endingOf(todo: Todo, end: TaskEnd, isPutOff: boolean, host?: string): Ending {
  const result = { ...resultOfEnd(end), amendment: amendmentOf(todo, end), host };
  const { reason, detail } = end;
  if (reason === "done" && result.receipt !== undefined && "branch" in end) {
    const where = result.publication?.pullRequest?.url ?? end.branch;
    const note = `Proved on ${where}${host ? `, by the machine ${host}` : ""}`;
    const evidence = { kind: "receipt", value: result.receipt } as const;
    return { reason, result, move: { kind: "ship", evidence, note } };
  }
  if (isPutOff) return { reason, result };
  // The command comes before the detail, as a message may cut the text short.
  const asked = "id" in end ? end.requests.map(({ because }) => ` It asks, as ${because}.`) : [];
  const why = `${reason}. Go on${host ? `, on the machine ${host},` : ""} with: ${resumeCommand(todo, reason, result)}. ${detail}${asked.join("")}`;
  return { reason, result, move: { kind: "block", reason: shorten(why, 4000) } };
}

/** What a person runs to have a blocked item worked again. */
export function resumeCommand(
  todo: Pick<Todo, "id">,
  reason: string,
  { requests = [] }: Pick<TaskResult, "requests">,
): string {
  const approvals = reason === "needs_approval" ? requests.map((id) => `pawl approve ${id}`) : [];
  return approvals.join(" && ") || `pawl run --todo ${shortId(todo)}`;
}

function amendmentOf({ after }: Todo, end: TaskEnd): TaskResult["amendment"] {
  if (!("id" in end)) return undefined;
  const asked = end.requests.flatMap(({ subjects }) => subjects);
  if (asked.some(({ kind }) => kind === "amend-tests")) return "waiting";
  // Those that it inherits are measured from an earlier commit.
  const isOwn = end.amendments.some(({ base }) => after === null || base === end.base);
  return isOwn ? "approved" : undefined;
}

function resultOfEnd(end: TaskEnd): TaskResult {
  if (!("id" in end)) return { detail: end.detail };
  const { id, detail, base, commit, receipt, amendments, publication, words, unmetered } = end;
  return {
    ...{ run: id, detail, base, commit, amendments, publication, words, unmetered },
    ...{ receipt: receipt?.id, failToPass: receipt?.failToPass },
    requests: end.requests.map((request) => request.id),
  };
}
