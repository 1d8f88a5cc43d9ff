import { type Finding, PawlError, type Refusal } from "@pawl/core";
import type { StoredFormat } from "@pawl/oracle";
import { randomId } from "@pawl/oracle/internal";
import { redact, shorten } from "@pawl/text";
import type { Place } from "./project/place.js";
import type { Project } from "./project/project.js";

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
  readonly subjects: readonly string[];
  /** For a change to the frozen tests: the hash in the store of what is shown, and would be frozen. */
  readonly proposal?: string | undefined;
  readonly approval?: Approval;
}

/** A person's consent: for one call, or for the rest of the session that asked. */
export interface Approval {
  readonly scope: "once" | "session";
  readonly expiresAt: string;
}

const FORMAT: StoredFormat<{ readonly requests: readonly Request[] }> = {
  version: 1,
  isValid: ({ requests }) => Array.isArray(requests),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};
// The journal keeps them all; this list is read by hooks, so the oldest make way.
const MAX_REQUESTS = 200;
const HOUR_MS = 3_600_000;

/** The requests that wait for a person, and the approvals that still hold. */
export function readRequests({ state, repoDir }: Place): Request[] {
  const now = new Date().toISOString();
  const requests = state.read(`${repoDir}/requests.json`, FORMAT)?.requests ?? [];
  return requests.filter(({ approval }) => approval === undefined || approval.expiresAt > now);
}

/** Records that an escalation waits. Asking again for the same thing gives the same request. */
export function fileRequest(
  place: Place,
  { rule, because, findings }: Refusal,
  call: Pick<Request, "session" | "attempt" | "proposal"> & { readonly attended: boolean },
): Request {
  const subjects = subjectsOf(findings);
  return place.state.locked(() => {
    const requests = readRequests(place);
    const same = requests.find(
      (each) =>
        !each.approval && each.session === call.session && `${each.subjects}` === `${subjects}`,
    );
    if (same !== undefined && same.proposal === call.proposal) return same;
    if (same !== undefined) {
      // Its subject names the content, so only what is said about that has changed.
      const updated = { ...same, proposal: call.proposal };
      writeRequests(
        place,
        requests.map((each) => (each === same ? updated : each)),
      );
      return updated;
    }
    const details = {
      session: call.session,
      rule,
      because: redact(because),
      attempt: shorten(redact(call.attempt), 500),
      subjects,
      ...(call.proposal && { proposal: call.proposal }),
    };
    const request = { id: randomId(), at: new Date().toISOString(), ...details };
    writeRequests(place, [...requests, request]);
    place.journal.append({
      type: "request",
      request: request.id,
      attended: call.attended,
      ...details,
    });
    return request;
  });
}

/** The waiting request with this id, or this start of one. */
export function findWaiting(place: Place, id: string): Request {
  const waiting = readRequests(place).filter(({ approval }) => approval === undefined);
  return pickById(waiting, id, "waiting request");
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
  const subjects = subjectsOf(findings);
  return place.state.locked(() => {
    const requests = readRequests(place);
    const usable = requests.filter(
      (each) => each.approval?.scope === "once" || (each.approval && each.session === session),
    );
    const used = subjects.map((subject) => usable.find((each) => each.subjects.includes(subject)));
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

function subjectsOf(findings: readonly Finding[]): string[] {
  return [...new Set(findings.map(({ subject }) => redact(subject)))].sort();
}

function writeRequests({ state, repoDir }: Place, requests: readonly Request[]): void {
  state.write(`${repoDir}/requests.json`, FORMAT, { requests: requests.slice(-MAX_REQUESTS) });
}
