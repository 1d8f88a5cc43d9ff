// A session's turn opens in another worktree when a call may change something there. If the call
// turns out to change nothing, the turn closes again, and the worktree is the person's as before.
import { listWorktrees, readGitState } from "@pawl/git";
import { candidateOfFolder } from "@pawl/oracle";
import type { EventSource, GuardEvent } from "../events.js";
import { reportLostWork } from "../following/found-work.js";
import type { Followed } from "../following/hand-over.js";
import type { LeftRunning } from "../following/marks.js";
import { closeTurn } from "../following/turns.js";
import { ensureProject } from "../freezing/first-use.js";
import { keepSealed } from "../freezing/keep-sealed.js";
import { refreshEnvFiles } from "../project/env-values.js";
import { headCommit } from "../project/git-records.js";
import { findPlace, type Place } from "../project/place.js";
import { hasGates, hasTurns, type Project } from "../project/project.js";
import { trustEnvironment } from "../records/environments.js";
import { readOpenCalls } from "../records/open-calls.js";
import { readOpenTurns } from "../records/open-turns.js";
import { readTurnStart, updateTurnStart } from "../records/turn-starts.js";
import { changeVisits, readVisits, saveVisit, type Visit, worktreeId } from "../records/visits.js";
import { openTurnIn } from "./open-turn.js";

/** Who visits. */
export type Visitor = Pick<EventSource, "session" | "agent">;

/** A visit to another worktree than the session's first, and where that is now, unless it has been removed. */
export interface Located {
  readonly visit: Visit;
  readonly place: Place | undefined;
}

/** The session's visits to other worktrees than the one that it started in. */
export function locateVisits(home: Project, session: string): Located[] {
  const visits = readVisits(home, session).filter(
    ({ worktree }) => worktree !== worktreeId(home.repo),
  );
  if (visits.length === 0) return [];
  const roots = new Map(listWorktrees(home.repo).map((each) => [worktreeId(each), each.root]));
  return visits.map((visit) => {
    const root = roots.get(visit.worktree);
    return { visit, place: root === undefined ? undefined : placeAt(home, root) };
  });
}

/** The worktree of this repository that has this root. */
export function placeAt(home: Project, root: string): Place | undefined {
  const place = findPlace(root, home.host);
  return place?.root === root && place.repo.commonDir === home.repo.commonDir ? place : undefined;
}

/** Another worktree under its own freeze. One that has none gets the policy of the session's first. */
export async function projectAt(home: Project, place: Place): Promise<Project> {
  return (await ensureProject(place, home.freeze)) ?? home;
}

/** Opens the session's turn in another worktree, ahead of a call that may change it. */
export async function enterWorktree(
  home: Project,
  place: Place,
  event: GuardEvent,
): Promise<Followed> {
  const opened = await projectAt(home, place);
  const hidden = await keepSealed(opened);
  const { project, notices } = (await openTurnIn(opened, event)) ?? {
    project: opened,
    notices: [],
  };
  project.state.locked(() => {
    const known = visitTo(project, event.session);
    if (known === undefined || known.state === "idle") noteArrival(project, event.session);
    beginVisit(home, project, event, { state: known?.state === "worked" ? "worked" : "looking" });
  });
  return { project, notices: [...hidden, ...notices] };
}

/** Records a visit, or more of one. From the first on, it is also noted whether the session works at `home`. */
export function beginVisit(
  home: Project,
  place: Place,
  { session, agent }: Visitor,
  fields: Pick<Visit, "state"> & Partial<Visit>,
): void {
  home.state.locked(() => {
    const known = visitTo(place, session);
    const isFirst = known === undefined && !locateVisits(home, session).some((each) => each.place);
    if (isFirst && hasWorkedAt(home, session)) noteWorkAtHome(home, session);
    const isFresh = known === undefined || known.state === "idle";
    saveVisit(home, {
      ...known,
      session,
      worktree: worktreeId(place.repo),
      root: place.root,
      agent: isFresh || known.agent === agent ? agent : undefined,
      base: isFresh ? headCommit(place) : known.base,
      branch: branchOf(place),
      ...fields,
    });
  });
}

/** Notes that a session that has been elsewhere also works where it started. */
export function noteWorkAtHome(home: Project, session: string): void {
  if (visitTo(home, session) === undefined)
    saveVisit(home, { session, worktree: worktreeId(home.repo), root: home.root, state: "worked" });
}

/** Whether Stop must judge the worktree that the session started in, as it must unless all its work was elsewhere. */
export function isAtHome(home: Project, session: string): boolean {
  return (
    visitTo(home, session) !== undefined || !locateVisits(home, session).some(({ place }) => place)
  );
}

/** After a call, keeps each visit in which something has changed, and ends the others. */
export async function reviewVisits(home: Project, session: string): Promise<void> {
  for (const { visit, place } of locateVisits(home, session)) {
    if (place === undefined || visit.state === "idle") continue;
    const project = visit.state === "looking" ? await projectAt(home, place) : undefined;
    home.state.locked(() => {
      const known = visitTo(place, session);
      if (known === undefined) return;
      let { state } = known;
      if (project !== undefined && state === "looking") {
        if (hasChanged(project, session)) state = "worked";
        else if (!hasOpenCall(place, session)) state = "idle";
        if (state === "idle" && hasTurns(project)) closeTurn(project, session, undefined);
      }
      const reviewed = { ...known, state, branch: branchOf(place) };
      changeVisits(home, session, (visits) =>
        visits.map((each) => (each.worktree === known.worktree ? reviewed : each)),
      );
    });
  }
}

/** As a turn opens, takes up the visits that a task or an interruption has kept, and gives what the user should know. */
export async function resumeVisits(
  home: Project,
  current: Project,
  event: GuardEvent,
): Promise<string[]> {
  const { session, type } = event;
  const notices: string[] = [];
  for (const { visit, place } of locateVisits(home, session)) {
    if (place === undefined || visit.state === "idle") continue;
    const wasOpen = readOpenTurns(place)?.open.some((turn) => turn.session === session);
    const followed = await openTurnIn(await projectAt(home, place), event);
    if (followed && type === "turn-start" && !wasOpen) noteArrival(followed.project, session);
    notices.push(...(followed?.notices ?? []));
  }
  const beginsElsewhere =
    current.root !== home.root && type !== "before-call" && !visitTo(current, session);
  if (beginsElsewhere) {
    // A Stop ends a turn whose beginning was not seen, so what has changed may be the agent's.
    const isUnseen = type === "stop" && readTurnStart({ project: home, session }) === undefined;
    const { root, repo } = current;
    if (isUnseen || type === "turn-start")
      saveVisit(home, {
        session,
        root,
        worktree: worktreeId(repo),
        state: isUnseen ? "worked" : "idle",
      });
  }
  return notices;
}

/** Closes the session's turn in the other worktrees. It keeps only the visits that a background task may go on with. */
export async function leaveVisits(
  home: Project,
  event: GuardEvent,
  running: LeftRunning | undefined,
): Promise<string[]> {
  const { session } = event;
  const notices: string[] = [];
  const kept: string[] = hasOpenCall(home, session) ? [worktreeId(home.repo)] : [];
  for (const { visit, place } of locateVisits(home, session)) {
    if (place === undefined || visit.state === "idle") continue;
    const project = await projectAt(home, place);
    if (hasTurns(project)) closeTurn(project, session, running);
    notices.push(...reportLostWork(project, event));
    if (hasOpenCall(place, session)) kept.push(visit.worktree);
  }
  changeVisits(home, session, (visits) => visits.filter(({ worktree }) => kept.includes(worktree)));
  return notices;
}

function visitTo(place: Place, session: string): Visit | undefined {
  return readVisits(place, session).find(({ worktree }) => worktree === worktreeId(place.repo));
}

function noteArrival(project: Project, session: string): void {
  refreshEnvFiles(project);
  if (hasGates(project.config)) trustEnvironment(project, session);
  const { tree, head } = candidateOfFolder(project);
  updateTurnStart({ project, session }, { tree, head });
}

function hasChanged(project: Project, session: string): boolean {
  const start = readTurnStart({ project, session });
  return start?.head !== headCommit(project) || start?.tree !== candidateOfFolder(project).tree;
}

/** A call that is still running there may yet change something. */
function hasWorkedAt(home: Project, session: string): boolean {
  const isRunning = readOpenCalls(home).some(
    (call) => call.session === session && call.roots[0] === home.root && call.makes === undefined,
  );
  return isRunning || (hasGates(home.config) && hasChanged(home, session));
}

function hasOpenCall(place: Place, session: string): boolean {
  return readOpenCalls(place).some(
    (call) => call.session === session && call.roots.includes(place.root),
  );
}

function branchOf({ repo, host }: Place): string | undefined {
  const { head } = readGitState(repo, host.env);
  return head.kind === "branch" ? head.name : undefined;
}
