import {
  describeSubject,
  type Finding,
  includesSubject,
  type Subject,
  uniqueSubjects,
} from "@pawl/core";
import {
  fileRequest,
  type Place,
  type Question,
  type Request,
  readRequests,
  redactSubjects,
  withdrawRequests,
} from "@pawl/guard";
import { quote } from "@pawl/text";
import type { Run } from "./run.js";
/** Something for a person to approve. */
export type Ask = Pick<Question, "rule" | "subjects" | "attempt" | "id">;

/** Files a request. Its reason is made of the very operations that an approval would grant. */
export function askPerson(place: Place, session: string, ask: Ask): Request {
  const because = `it would ${listSubjects(ask.subjects).join(" and ")}`;
  return fileRequest(place, { ...ask, because, session, attended: false });
}

/**
 * Asks the person, unless they have granted it all or been asked already. A request that the
 * agent knows by its `id` is filed under that id, so that the one it passes on can be approved.
 */
export function requestApproval(run: Run, ask: Ask): void {
  const requests = requestsOf(run);
  const asked = ask.id === undefined ? requests.flatMap(({ subjects }) => subjects) : [];
  const known = [...asked, ...grantedSubjects(run)];
  if (redactSubjects(run.place, ask.subjects).every((each) => includesSubject(known, each))) return;
  const { id, because } = askPerson(run.place, run.state.id, ask);
  if (requests.some((each) => each.id === id)) return;
  run.emit({
    type: "notice",
    text: `The agent needs approval, as ${because}. Give it with \`pawl approve ${id}\`.`,
  });
}

/**
 * Takes in what a person has approved. It then holds for the rest of the run. The result says
 * whether that was only an amendment or suspect code, which leaves the agent nothing to do.
 */
export function takeApprovals(run: Run): boolean {
  const approved = waitingRequests(run).filter(({ approval }) => approval !== undefined);
  const fresh = uniqueSubjects(approved.flatMap(({ subjects }) => subjects)).filter(
    (subject) => !isGranted(run, subject),
  );
  if (fresh.length === 0) return false;
  const { proposed } = run.state;
  const isAmended = proposed !== undefined && includesSubject(fresh, proposed.subject);
  if (isAmended) run.state.amended = proposed;
  run.checked = undefined;
  const listed = listSubjects(fresh).join(", ");
  run.state.granted = [...run.state.granted, ...approved];
  run.state.feedback = [...run.state.feedback, `A person has now approved: ${listed}.`];
  run.emit({ type: "notice", text: `Approved for this run: ${listed}.` });
  return fresh.filter(({ kind }) => kind !== "suspect-code").length === (isAmended ? 1 : 0);
}

/** Whether a person has approved a subject for this run. */
export function isGranted(run: Run, subject: Subject): boolean {
  const granted = grantedSubjects(run);
  const isAmong = (stored: Subject): boolean => includesSubject(granted, stored);
  return granted.length > 0 && redactSubjects(run.place, [subject]).every(isAmong);
}

function grantedSubjects({ state }: Run): Subject[] {
  return state.granted.flatMap(({ subjects }) => subjects);
}

/** Notes why changes are kept off the branch, and withdraws the requests for those that were undone. */
export function noteHeldBack(run: Run, findings: readonly Finding[]): void {
  const subjects = [
    ...redactSubjects(
      run.place,
      findings.map(({ subject }) => subject),
    ),
  ];
  const undone = (run.state.heldBack ?? []).filter(
    (subject) => !includesSubject(subjects, subject),
  );
  run.state.heldBack = subjects;
  const stale = waitingRequests(run).filter((each) =>
    each.subjects.every((subject) => includesSubject(undone, subject)),
  );
  withdrawRequests(
    run.place,
    stale.map(({ id }) => id),
  );
}

/** The run's requests that it has no approval for. */
export function waitingRequests(run: Run): Request[] {
  return requestsOf(run).filter(
    ({ subjects }) => !subjects.every((subject) => isGranted(run, subject)),
  );
}

function requestsOf({ place, state }: Run): Request[] {
  return readRequests(place).filter(({ session }) => session === state.id);
}

function listSubjects(subjects: readonly Subject[]): string[] {
  return subjects.map((subject) => quote(describeSubject(subject)));
}
