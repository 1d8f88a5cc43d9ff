import { pathsInSubjects, type Subject } from "@pawl/core";
import { captureFile, type FileChange, isSameFile } from "@pawl/oracle";
import type { Outcome } from "../events.js";
import { formatRepair, joinReports } from "../messages.js";
import { findPlace } from "../project/place.js";
import { isAttended, type Project, readProject } from "../project/project.js";
import { reportPushes } from "../pushes/reports.js";
import { watchPushes } from "../pushes/watch.js";
import { noteActivity } from "../records/activity.js";
import { hasExpired, type OpenCall, readOpenCalls, writeOpenCalls } from "../records/open-calls.js";
import { isBetweenTurns } from "../records/open-turns.js";
import { withdrawRequests } from "../records/requests.js";
import { addTestConsents } from "../records/test-consents.js";
import { hasBaseline, readBaseline, retakeBaseline } from "./baseline.js";
import { noteOnFrozenTests } from "./frozen-test-note.js";
import { recordRepair, repair, takeIntoFreeze } from "./repair.js";
import type { Unjudged } from "./review.js";
import { rewindOthers } from "./shared-files.js";
import { findEarlierChanges, findSuspects, isSameAgent } from "./suspects.js";
import { type Repaired, tell } from "./tell.js";

/** What has become of an open call. */
export type CallEnding =
  /** Nothing; it is not looked at. */
  | "untouched"
  /** It ran, so its consents were given, and it is over. */
  | "ran"
  /** It ran and goes on in the background, as this. */
  | OpenCall
  /** It is over and may have run, but nobody is known to have agreed to anything. */
  | "ended"
  /** It never ran, or died long ago. What changed meanwhile cannot be laid at its door. */
  | "dropped";

/** Records a call as open. Each baseline that no other call holds is retaken first. */
export function openCall(projects: readonly Project[], call: OpenCall): void {
  const [first] = projects;
  first?.state.locked(() => {
    const known = readOpenCalls(first).filter(
      ({ id, session }) => id !== call.id || session !== call.session,
    );
    const live = known.filter((each) => !hasExpired(each, call.session));
    for (const { id, session } of known.filter((each) => !live.includes(each))) {
      first.journal.append({ type: "gap", session, callId: id, reason: "a call was never closed" });
    }
    // This may add to git's config, so it comes before the baseline.
    watchPushes(first, [...live, call], known);
    const found: string[] = [];
    for (const project of call.opaque ? projects : []) {
      const holders = live.filter(({ opaque, roots }) => opaque && roots.includes(project.root));
      if (holders.length === 0 || !hasBaseline(project)) retakeBaseline(project);
      else if (holders.some((each) => !isSameAgent(each, call)))
        found.push(...findEarlierChanges(project));
    }
    writeOpenCalls(first, [...live, found.length > 0 ? { ...call, found } : call]);
  });
}

/** Gives each of a session's open calls its ending, and repairs after those that may have run. */
export async function settleCalls(
  home: Project,
  session: string,
  endingOf: (call: OpenCall) => CallEnding,
  open: readonly OpenCall[] = readOpenCalls(home),
): Promise<Outcome> {
  const ending = (call: OpenCall): CallEnding =>
    call.session === session ? endingOf(call) : "untouched";
  const affected = open.filter((call) => ending(call) !== "untouched");
  if (affected.length === 0) return { kind: "pass" };
  const projects = await openWorktrees(
    home,
    affected.flatMap(({ roots }) => roots),
  );

  const unjudged: Unjudged[] = [];
  const reports = home.state.locked(() => {
    const calls = readOpenCalls(home).map((call) => ({ call, ending: ending(call) }));
    for (const { call, ending } of calls) {
      if (ending === "ran" || ending === "ended") noteActivity(home, call);
    }
    const repairs = projects.flatMap((project) => settleIn(project, session, calls, unjudged));
    const kept = calls.flatMap(({ call, ending }) => {
      if (typeof ending !== "string")
        return [
          isHeard(ending) && ending.untold === call.untold
            ? { ...ending, untold: undefined }
            : ending,
        ];
      return ending === "untouched" ? [call] : [];
    });
    writeOpenCalls(home, kept);

    const hasReturned = (call: OpenCall): boolean =>
      call.task !== undefined || ending(call) !== call;
    const pushes = reportPushes(
      home,
      affected.filter((call) => call.opaque && hasReturned(call)),
    );
    watchPushes(home, kept, affected);
    const subjects = calls.flatMap(({ call, ending }) => (ending === "ran" ? call.consents : []));
    if (subjects.length > 0) home.journal.append({ type: "consent", session, subjects });
    withdrawRequests(
      home,
      affected.flatMap(({ request }) => request ?? []),
    );
    return [
      ...calls.flatMap(({ call, ending }) => (isHeard(ending) && call.untold) || []),
      ...(repairs.length > 0 ? tell(home, repairs, affected) : []),
      ...pushes,
    ];
  });
  for (const call of affected) {
    if (call.installs === undefined || (ending(call) !== "ran" && ending(call) !== "ended"))
      continue;
    const { endInstall } = await import("./installs.js");
    // What a call that is still running or was lost has done, the package managers' records must show.
    for (const project of projects.filter(({ root }) => call.roots.includes(root)))
      endInstall(project, call.task === undefined ? call.installs : "with-install");
  }
  let note: string | undefined;
  for (const seen of unjudged) {
    const { suspects } = seen;
    const [author = session] = suspects.some((call) => call.session === session)
      ? []
      : suspects.map((call) => call.session);
    const report = (await import("./review.js")).review(author, seen);
    if (report !== undefined) reports.push(...tell(home, [{ report, suspects }], affected));
    else if (author === session)
      note ??= noteOnFrozenTests(
        seen.project,
        session,
        seen.changes.map(({ path }) => path),
      );
  }
  if (reports.length === 0) return { kind: "pass", ...(note && { message: note }) };
  return { kind: "repaired", ...joinReports(reports) };
}

/** Whether the call has returned, so that its agent reads the answer to this event. */
function isHeard(ending: CallEnding): boolean {
  return typeof ending === "string" ? ending !== "untouched" : ending.task !== undefined;
}

function settleIn(
  project: Project,
  session: string,
  all: readonly { readonly call: OpenCall; readonly ending: CallEnding }[],
  unjudged: Unjudged[],
): Repaired[] {
  const calls = all.filter(({ call }) => call.roots.includes(project.root));
  const consentsOf = (isMeant: (ending: CallEnding) => boolean): Subject[] =>
    calls.flatMap(({ call, ending }) => (isMeant(ending) ? call.consents : []));
  const given = consentsOf((ending) => ending === "ran" || typeof ending !== "string");
  const pending = consentsOf((ending) => ending === "untouched");

  addTestConsents(project, given);
  if (isBetweenTurns(project)) return [];

  // While no opaque call holds the baseline, it is stale: a person may have been at work since.
  const running = all.flatMap(({ call, ending }) =>
    call.opaque && ending !== "dropped" && (ending !== "untouched" || !hasExpired(call, session))
      ? [call]
      : [],
  );
  const isHere = ({ roots }: OpenCall): boolean => roots.includes(project.root);
  if (!running.some(isHere)) {
    acceptNamedFiles(project, given);
    // A change that was waiting for this call's answer is due now.
    if (!readBaseline(project)?.owed.size) return [];
    retakeBaseline(project);
  }
  const setAside = repair(project, {
    given,
    pending,
    review(changes, oldHead) {
      const attended = calls.every(({ call }) => isAttended(project, call.attended));
      const since = Math.min(Date.now(), ...calls.map(({ call }) => call.openedAt));
      const consents = [...given, ...pending];
      for (const suspicion of findSuspects(project, changes, running, isHere))
        unjudged.push({ ...suspicion, since, project, oldHead, attended, consents });
    },
  });
  if (setAside === undefined) return [];

  const roots = running.flatMap((call) => call.roots);
  const takenLater = rewindOthers(project, roots, setAside.changes);
  const couldReach = (call: OpenCall, { path }: FileChange): boolean =>
    isHere(call) || (path.startsWith("/") && !call.roots.some((root) => takenLater.includes(root)));
  const groups = findSuspects(project, setAside.changes, running, couldReach);
  const blamed = [...new Set(groups.flatMap(({ suspects }) => suspects))];
  const sessions = [...new Set(blamed.map((call) => call.session))];
  recordRepair(project, setAside, {
    ...(sessions.length > 1 ? { sessions } : { session: sessions[0] ?? session }),
    callIds: blamed.map(({ id }) => id),
  });
  return groups.map(({ changes, suspects }) => ({
    report: formatRepair(project, { ...setAside, changes }),
    suspects,
  }));
}

/** Takes the files that a fully understood call was allowed to change into the freeze. */
function acceptNamedFiles(project: Project, subjects: readonly Subject[]): void {
  const changes = pathsInSubjects(subjects)
    .filter((path) => !path.startsWith("/") && project.paths.frozen.includes(path))
    .map((path) => ({
      path,
      before: project.frozenFiles().get(path),
      after: captureFile(`${project.root}/${path}`, project.store),
    }));
  takeIntoFreeze(
    project,
    changes.filter(({ before, after }) => !isSameFile(before, after)),
  );
}

async function openWorktrees(home: Project, roots: readonly string[]): Promise<Project[]> {
  const projects: Project[] = [];
  for (const root of new Set(roots)) {
    const place = root === home.root ? undefined : findPlace(root, home.host);
    // A worktree that has been removed has nothing left to repair.
    const project = root === home.root ? home : place?.root === root && (await readProject(place));
    if (project) projects.push(project);
  }
  return projects;
}
