import { escalate, type Refusal, strictest } from "@pawl/core";
import type { Place, Request } from "@pawl/guard";
import { fileRequest, readRequests, withdrawRequests } from "@pawl/guard/internal";
import { quote } from "@pawl/text";
import type { Run } from "./run.js";

/** Something for a person to approve. */
export interface Ask {
  readonly rule: string;
  readonly subjects: readonly string[];
  readonly attempt: string;
}

/** Files a request. Its reason is made of the very operations that an approval would grant. */
export function askPerson(
  place: Place,
  session: string,
  { rule, subjects, attempt }: Ask,
): Request {
  const because = `it would ${subjects.map(quote).join(" and ")}`;
  const refusal = strictest(
    subjects.map((subject) => escalate(rule, { because, subject, next: "" })),
  );
  return fileRequest(place, refusal as Refusal, { session, attempt, attended: false });
}

/** Asks the person for whatever they have neither granted this run nor been asked for. */
export function requestApproval(run: Run, ask: Ask): void {
  const known = [...run.state.granted, ...requestsOf(run).flatMap(({ subjects }) => subjects)];
  const subjects = ask.subjects.filter((subject) => !known.includes(subject));
  if (subjects.length === 0) return;
  const { id, because } = askPerson(run.place, run.state.id, { ...ask, subjects });
  run.emit({
    type: "notice",
    text: `The agent needs approval, as ${because}. Give it with \`pawl approve ${id}\`.`,
  });
}

/**
 * Takes in what a person has approved. It then holds for the rest of the run. The result says
 * whether that was an amendment alone, which leaves the agent nothing to do.
 */
export function takeApprovals(run: Run): boolean {
  const approved = requestsOf(run).flatMap(({ approval, subjects }) => (approval ? subjects : []));
  const fresh = [...new Set(approved)].filter((subject) => !run.state.granted.includes(subject));
  if (fresh.length === 0) return false;
  const { proposed } = run.state;
  const isAmended = proposed !== undefined && fresh.includes(proposed.subject);
  if (isAmended) run.state.amended = proposed;
  run.checked = undefined;
  const listed = fresh.map(quote).join(", ");
  run.state.granted = [...run.state.granted, ...fresh];
  run.state.feedback = [...run.state.feedback, `A person has now approved: ${listed}.`];
  run.emit({ type: "notice", text: `Approved for this run: ${listed}.` });
  return isAmended && fresh.length === 1;
}

/** Notes why changes are kept off the branch, and withdraws the requests for those that were undone. */
export function noteHeldBack(run: Run, subjects: readonly string[]): void {
  const undone = (run.state.heldBack ?? []).filter((subject) => !subjects.includes(subject));
  run.state.heldBack = subjects;
  const stale = waitingRequests(run).filter((each) =>
    each.subjects.every((subject) => undone.includes(subject)),
  );
  withdrawRequests(
    run.place,
    stale.map(({ id }) => id),
  );
}

/** The run's requests that it has no approval for. */
export function waitingRequests(run: Run): Request[] {
  return requestsOf(run).filter(
    ({ subjects }) => !subjects.every((subject) => run.state.granted.includes(subject)),
  );
}

function requestsOf({ place, state }: Run): Request[] {
  return readRequests(place).filter(({ session }) => session === state.id);
}
