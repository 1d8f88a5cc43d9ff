import {
  type Finding,
  includesSubject,
  PawlError,
  type Refusal,
  type Subject,
  subjectKey,
  uniqueSubjects,
} from "@pawl/core";
import { randomId, type StoredFormat } from "@pawl/state";
import { redact, shorten } from "@pawl/text";
import { redactRecord } from "../project/env-values.js";
import type { Place } from "../project/place.js";
import type { Project } from "../project/project.js";
import { upgradeSubjects } from "../version-1-subjects.js";
import { findEntries } from "./find-entries.js";

/** Something that waits for a person's consent, or has it. */
export interface Request {
  readonly id: string;
  readonly at: string;
  readonly session: string;
  readonly rule: string;
  readonly because: string;
  /** The call as the agent put it, redacted. */
  readonly attempt: string;
  /** The operations that an approval attaches to. */
  readonly subjects: readonly Subject[];
  /** For a change to the frozen tests, or suspect code: the hash in the store of what is shown. */
  readonly proposal?: string | undefined;
  readonly approval?: Approval;
  /** Set on the copy in a run's workspace, where every session is the run's. */
  readonly shared?: boolean;
}

/** What a person is to be asked. */
export interface Question
  extends Pick<Request, "session" | "rule" | "because" | "attempt" | "subjects" | "proposal"> {
  /** Whether the client puts it to them at once. */
  readonly attended: boolean;
  /** The id that an agent has already been told. It is used unless it could pass for an earlier one. */
  readonly id?: string | undefined;
}

/** A person's consent: for one call, or for the rest of the session that asked. */
export interface Approval {
  readonly scope: "once" | "session";
  readonly expiresAt: string;
}

const FORMAT: StoredFormat<{ readonly requests: readonly Request[] }> = {
  version: 2,
  upgrade: ({ requests }) => ({ requests: requests.map(upgradeRequest) }),
  isValid: ({ requests }) => Array.isArray(requests),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};
// The journal keeps them all; this list is read by hooks, so the oldest make way.
// One about finished work stays, as no agent will ask it again.
const MAX_REQUESTS = 200;
const HOUR_MS = 3_600_000;

/** The requests that wait for a person, and the approvals that still hold. */
export function readRequests({ state, repoDir }: Place): Request[] {
  const now = new Date().toISOString();
  const requests = state.read(`${repoDir}/requests.json`, FORMAT)?.requests ?? [];
  return requests.filter(({ approval }) => approval === undefined || approval.expiresAt > now);
}

/** The requests that wait for a person. */
export function readWaiting(place: Place): Request[] {
  return readRequests(place).filter(({ approval }) => approval === undefined);
}

/** A stored request as it is typed today. */
export function upgradeRequest(request: Request): Request {
  return { ...request, subjects: upgradeSubjects(request.subjects) };
}

/** What a refusal asks of a person. */
export function questionOf({
  rule,
  because,
  findings,
}: Refusal): Pick<Question, "rule" | "because" | "subjects"> {
  return { rule, because, subjects: findings.map(({ subject }) => subject) };
}

/** Subjects as they are stored and compared: a package's URL, for one, may hold a secret. */
export function redactSubjects(place: Place, subjects: readonly Subject[]): readonly Subject[] {
  if (subjects.length === 0) return subjects;
  return JSON.parse(JSON.stringify(redactRecord(subjects, place.redactor())), (_, value) =>
    typeof value === "string" ? redact(value) : value,
  );
}

/** Records that something waits for a person. Asking again for the same thing gives the same request. */
export function fileRequest(place: Place, question: Question): Request {
  const { session, rule, because, attempt, proposal, attended } = redactRecord(
    question,
    place.redactor(),
  );
  const subjects = uniqueSubjects(redactSubjects(place, question.subjects));
  const keys = (list: readonly Subject[]): string => `${list.map(subjectKey).sort()}`;
  return place.state.locked(() => {
    const requests = readRequests(place);
    const same = requests.find(
      (each) => !each.approval && isOf(each, session) && keys(each.subjects) === keys(subjects),
    );
    if (same !== undefined && same.proposal === proposal) return same;
    if (same !== undefined) {
      // Its subject names the content, so only what is said about that has changed.
      const updated = { ...same, proposal };
      writeRequests(
        place,
        requests.map((each) => (each === same ? updated : each)),
      );
      return updated;
    }
    const details = {
      session,
      rule,
      because: redact(because),
      attempt: shorten(redact(attempt), 500),
      subjects,
      ...(proposal && { proposal }),
    };
    const id = question.id && isNewId(place, question.id, session) ? question.id : randomId();
    const request = { id, at: new Date().toISOString(), ...details };
    writeRequests(place, [...requests, request]);
    place.journal.append({
      type: "request",
      request: request.id,
      attended,
      ...details,
    });
    return request;
  });
}

/** The waiting request with this id, or this start of one. */
export function findWaiting(place: Place, id: string): Request {
  return pickById(readWaiting(place), id, "waiting request");
}

/** Records a person's consent to a request. `grantRequest` also does what it asks for. */
export function approveRequest(
  project: Place & Pick<Project, "config">,
  id: string,
  { scope = "once", by = "cli" }: { readonly scope?: Approval["scope"]; readonly by?: string } = {},
): Request {
  return project.state.locked(() => {
    const requests = readRequests(project);
    const request = findWaiting(project, id);
    const lifetimeMs = project.config.approvals.expire_after_hours * HOUR_MS;
    const approval = { scope, expiresAt: new Date(Date.now() + lifetimeMs).toISOString() };
    const approved = { ...request, approval };
    writeRequests(
      project,
      requests.map((each) => (each.id === request.id ? approved : each)),
    );
    project.journal.append({
      type: "approval",
      request: request.id,
      subjects: request.subjects,
      by,
      ...approval,
    });
    return approved;
  });
}

/**
 * Uses approvals for a call, provided they cover every finding. Of several calls that could use
 * a single-use approval, exactly one does.
 */
export function redeemApprovals(
  place: Place,
  session: string,
  findings: readonly Finding[],
): boolean {
  const subjects = redactSubjects(
    place,
    findings.map(({ subject }) => subject),
  );
  return place.state.locked(() => {
    const requests = readRequests(place);
    const usable = requests.filter(
      (each) => each.approval?.scope === "once" || (each.approval && isOf(each, session)),
    );
    const used = subjects.map((subject) =>
      usable.find((each) => includesSubject(each.subjects, subject)),
    );
    if (used.includes(undefined)) return false;
    const spent = new Set(used.filter((each) => each?.approval?.scope === "once"));
    if (spent.size > 0)
      writeRequests(
        place,
        requests.filter((each) => !spent.has(each)),
      );
    return true;
  });
}

/**
 * Gives the guard in a run's workspace, which has a state of its own, that run's requests. What is
 * approved holds there for every call, and what waits keeps its id when the agent asks again.
 */
export function lendRequests(workspace: Place, requests: readonly Request[]): void {
  // The copy is made again for each call to the agent, so it has no need to lapse.
  const approval: Approval = { scope: "session", expiresAt: "9999-12-31T00:00:00.000Z" };
  writeRequests(
    workspace,
    requests.map((each) => ({ ...each, shared: true, ...(each.approval && { approval }) })),
  );
}

/** A person's no. The request stops waiting, and the agent may ask again. */
export function declineRequest(place: Place, id: string): Request {
  const request = findWaiting(place, id);
  withdrawRequests(place, [request.id]);
  place.journal.append({ type: "declined", request: request.id, subjects: request.subjects });
  return request;
}

/** Withdraws requests that have been answered in another way, or are no longer wanted. */
export function withdrawRequests(place: Place, ids: readonly string[]): void {
  if (ids.length === 0) return;
  place.state.locked(() => {
    writeRequests(
      place,
      readRequests(place).filter(({ id, approval }) => approval || !ids.includes(id)),
    );
  });
}

/** The one item whose id starts with `prefix`. Otherwise the error names the choices. */
export function pickById<T extends { readonly id: string }>(
  items: readonly T[],
  prefix: string,
  noun: string,
): T {
  const matches = items.filter(({ id }) => prefix !== "" && id.startsWith(prefix));
  const [only] = matches;
  if (only !== undefined && matches.length === 1) return only;
  const choices = (only === undefined ? items : matches).slice(-10).map(({ id }) => id);
  const problem = only === undefined ? `No ${noun} has` : `More than one ${noun} has`;
  const hint = choices.length > 0 ? `Choose from: ${choices.join(", ")}.` : "There is none.";
  throw new PawlError(`${problem} an id that starts with "${prefix}". ${hint}`);
}

/**
 * An agent can choose the id in its workspace. With that of a request which has since gone, or with
 * its first digits, it would have the approval that a person means for the earlier one.
 */
function isNewId({ journal }: Place, id: string, session: string): boolean {
  const where = [
    { request: id },
    { session, request: (old: string) => old.startsWith(id.slice(0, 4)) },
  ];
  const [earlier] = findEntries(journal, "request", { where });
  return earlier === undefined;
}

function isOf(request: Request, session: string): boolean {
  return request.shared === true || request.session === session;
}

function writeRequests({ state, repoDir }: Place, requests: readonly Request[]): void {
  const kept = requests.filter(
    ({ proposal }, index) => proposal !== undefined || index >= requests.length - MAX_REQUESTS,
  );
  state.write(`${repoDir}/requests.json`, FORMAT, { requests: kept });
}
