import type { Effect } from "@pawl/core";
import { listWorktrees, refuseStranded } from "@pawl/git";
import { readPause } from "../brakes/pause.js";
import type { BeforeCall, EventSource } from "../events.js";
import { findReach } from "../facts/reach.js";
import type { Project } from "../project/project.js";
import { readVisits, type Visit, worktreeId } from "../records/visits.js";
import type { Worktrees } from "./worktrees.js";

/** The worktrees that one call concerns. */
export interface CallSites {
  /** The one whose files and freeze it is judged by. */
  readonly judged: Project;
  /** Those that Repair looks after, with that one first. */
  readonly watched: readonly Project[];
  readonly notices: readonly string[];
}

// A program may go back to where its agent has worked. Each place that is watched costs every call a look.
const MAX_REVISITED = 3;

/** Finds where a call may change something, in a repository with several worktrees, and opens the turn there. */
export async function openCallSites(
  { home, current }: Worktrees,
  event: EventSource & BeforeCall,
  effect: Effect,
): Promise<CallSites> {
  const { session, agent, call } = event;
  for (const { path } of effect.writes) refuseStranded(path);
  for (const { cwd } of effect.opaqueRuns ?? []) refuseStranded(cwd);
  const reach = findReach(current, call, effect);
  const isOpaque = effect.kind === "opaque" || call.kind === "mcp";
  const visits = readVisits(home, session);
  const isRevisited = (visit: Visit): boolean =>
    isOpaque &&
    visit.agent === agent &&
    visit.root !== home.root &&
    (visit.state === "worked" || visit.isNew === true);
  const live = new Set(visits.length > 0 ? listWorktrees(home.repo).map(worktreeId) : []);
  const revisited = visits
    .filter((visit) => live.has(visit.worktree) && isRevisited(visit))
    .slice(-MAX_REVISITED);
  const named = [current.root, ...reach.all];
  const roots = [...new Set([...revisited.map(({ root }) => root), ...named])].filter(
    (root) => root !== home.root,
  );
  if (roots.length + visits.length === 0) return { judged: home, watched: [home], notices: [] };

  const { enterWorktree, noteWorkAtHome, placeAt } = await import("./visits.js");
  const others: Project[] = [];
  const notices: string[] = [];
  for (const place of roots.flatMap((root) => placeAt(home, root) ?? [])) {
    const entered = await enterWorktree(home, place, event);
    others.push(entered.project);
    notices.push(...entered.notices);
  }
  if (named.includes(home.root)) noteWorkAtHome(home, session);

  const all = [home, ...others];
  const here = all.find(({ root }) => root === current.root) ?? home;
  const there =
    reach.changes.length === 1 ? all.find(({ root }) => root === reach.changes[0]) : undefined;
  const judged = there !== undefined && hasSameRules(here, there) ? there : here;
  return { judged, watched: [...new Set([judged, ...all])], notices };
}

/** An agent cannot choose a laxer policy, or leave a pause behind, by naming another worktree. */
function hasSameRules(here: Project, there: Project): boolean {
  const policyOf = ({ freeze }: Project): string =>
    JSON.stringify([freeze.sources, freeze.policies]);
  return policyOf(here) === policyOf(there) && readPause(here) === undefined;
}
