import { pathsInSubjects } from "@pawl/core";
import { captureFile, isSameFile } from "@pawl/oracle/internal";
import { withdrawRequests } from "../approvals.js";
import { noteOnFrozenTests } from "../change/frozen-test-note.js";
import type { Unjudged } from "../change/review.js";
import type { Outcome } from "../events.js";
import { isAttended } from "../judge/assess.js";
import { formatRepair } from "../messages.js";
import { findPlace } from "../project/place.js";
import { openProject, type Project } from "../project/project.js";
import { addTestConsents } from "../proving/test-consents.js";
import { hasBaseline, readBaseline, retakeBaseline } from "../repair/baseline.js";
import { recordRepair, repair, takeIntoFreeze } from "../repair/repair.js";
import { hasExpired, type OpenCall, readOpenCalls, writeOpenCalls } from "./open-calls.js";
import { isBetweenTurns } from "./open-turns.js";

/** What has become of an open call. */
export type Fate =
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
    for (const project of call.opaque ? projects : []) {
      const isHeld = live.some(({ opaque, roots }) => opaque && roots.includes(project.root));
      if (!isHeld || !hasBaseline(project)) retakeBaseline(project);
    }
    writeOpenCalls(first, [...live, call]);
  });
}

/** Gives each of a session's open calls its fate, and repairs after those that may have run. */
export async function settleCalls(
  home: Project,
  session: string,
  fateOf: (call: OpenCall) => Fate,
): Promise<Outcome> {
  const fate = (call: OpenCall): Fate => (call.session === session ? fateOf(call) : "untouched");
  const affected = readOpenCalls(home).filter((call) => fate(call) !== "untouched");
  if (affected.length === 0) return { kind: "pass" };
  const projects = await openWorktrees(
    home,
    affected.flatMap(({ roots }) => roots),
  );

  const unjudged: Unjudged[] = [];
  const reports = home.state.locked(() => {
    const calls = readOpenCalls(home).map((call) => ({ call, fate: fate(call) }));
    const found = projects.flatMap((project) => settleIn(project, session, calls, unjudged) ?? []);
    const kept = calls.flatMap(({ call, fate }) => {
      if (typeof fate !== "string") return [fate];
      return fate === "untouched" ? [call] : [];
    });
    writeOpenCalls(home, kept);
    const subjects = calls.flatMap(({ call, fate }) => (fate === "ran" ? call.consents : []));
    if (subjects.length > 0) home.journal.append({ type: "consent", session, subjects });
    withdrawRequests(
      home,
      affected.flatMap(({ request }) => request ?? []),
    );
    return [...calls.flatMap(({ call, fate }) => (fate === "ran" && call.untold) || []), ...found];
  });
  let note: string | undefined;
  for (const seen of unjudged) {
    const report = (await import("../change/review.js")).review(session, seen);
    if (report !== undefined) reports.push(report);
    else
      note ??= noteOnFrozenTests(
        seen.project,
        session,
        seen.changes.map(({ path }) => path),
      );
  }
  if (reports.length === 0) return { kind: "pass", ...(note && { message: note }) };
  return {
    kind: "repaired",
    message: reports.map(({ message }) => message).join("\n"),
    notice: reports.map(({ notice }) => notice).join("\n"),
  };
}

function settleIn(
  project: Project,
  session: string,
  all: readonly { readonly call: OpenCall; readonly fate: Fate }[],
  unjudged: Unjudged[],
): ReturnType<typeof formatRepair> | undefined {
  const calls = all.filter(({ call }) => call.roots.includes(project.root));
  const consentsOf = (isMeant: (fate: Fate) => boolean): string[] =>
    calls.flatMap(({ call, fate }) => (isMeant(fate) ? call.consents : []));
  const given = consentsOf((fate) => fate === "ran" || typeof fate !== "string");
  const pending = consentsOf((fate) => fate === "untouched");

  addTestConsents(project, given);
  if (isBetweenTurns(project)) return undefined;

  // While no opaque call holds the baseline, it is stale: a person may have been at work since.
  const isHeld = calls.some(({ call, fate }) => {
    return (
      call.opaque && fate !== "dropped" && (fate !== "untouched" || !hasExpired(call, session))
    );
  });
  if (!isHeld) {
    acceptNamedFiles(project, given);
    // A change that was waiting for this call's answer is due now.
    if (!readBaseline(project)?.owed.size) return undefined;
    retakeBaseline(project);
  }
  const setAside = repair(project, {
    given,
    pending,
    review(changes, oldHead) {
      const attended = calls.every(({ call }) => isAttended(project, call.attended));
      const since = Math.min(Date.now(), ...calls.map(({ call }) => call.openedAt));
      unjudged.push({
        since,
        project,
        changes,
        oldHead,
        attended,
        consents: [...given, ...pending],
      });
    },
  });
  if (setAside === undefined) return undefined;
  const callIds = calls.filter(({ fate }) => fate !== "untouched").map(({ call }) => call.id);
  recordRepair(project, setAside, { session, callIds });
  return formatRepair(project, setAside);
}

/** Takes the files that a fully understood call was allowed to change into the freeze. */
function acceptNamedFiles(project: Project, subjects: readonly string[]): void {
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
    const project = root === home.root ? home : place?.root === root && (await openProject(place));
    if (project) projects.push(project);
  }
  return projects;
}
