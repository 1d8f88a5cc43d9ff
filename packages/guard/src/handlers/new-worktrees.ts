// What a call does to the repository's list of worktrees is seen only once it has run.

import { listWorktrees, readTextIfAny } from "@pawl/git";
import { hasCustomPolicies } from "../custom/pins.js";
import { readBranchTips } from "../facts/branch-tips.js";
import { readScript } from "../facts/scripts.js";
import { openTurnAtBirth, readBirth } from "../following/birth.js";
import { freezeProject } from "../freezing/freeze-project.js";
import { refreshEnvFiles } from "../project/env-values.js";
import type { Place } from "../project/place.js";
import { hasGates, type Project } from "../project/project.js";
import { CLOCK_SLACK_MS } from "../records/activity.js";
import { trustEnvironment } from "../records/environments.js";
import { type OpenCall, readOpenCalls, writeOpenCalls } from "../records/open-calls.js";
import { readOpenTurns } from "../records/open-turns.js";
import { noteSettled } from "../records/settled-work.js";
import { updateTurnStart } from "../records/turn-starts.js";
import {
  changeVisits,
  readAllVisits,
  saveVisit,
  worktreeId,
  worktreeMadeAt,
} from "../records/visits.js";
import { beginVisit, locateVisits, placeAt } from "./visits.js";

/** Takes the worktrees that a call has made for the agent's, and has Repair look at them with that call. */
export async function adoptNewWorktrees(home: Project, call: OpenCall): Promise<void> {
  const made = findMadeBy(home, call);
  for (const place of made) await adopt(home, place, call, made.length === 1);
  noteBranchesLeft(home, call);
}

/** A person may add a worktree while a call runs, so the call must give some sign of making one. */
function findMadeBy(home: Project, call: OpenCall): Place[] {
  const { makes, scripts = [], openedAt } = call;
  const visited = new Set(readAllVisits(home).map(({ worktree }) => worktree));
  const isOthers = (root: string): boolean =>
    readOpenCalls(home).some(
      (other) =>
        (other.id !== call.id || other.session !== call.session) &&
        other.makes?.roots?.includes(root),
    );
  const fresh = listWorktrees(home.repo)
    .filter((each) => (worktreeMadeAt(each) ?? 0) >= openedAt - CLOCK_SLACK_MS)
    .filter((each) => !visited.has(worktreeId(each)) && each.root !== home.root)
    .filter(({ gitDir }) => !readTextIfAny(`${gitDir}/locked`)?.startsWith("initializing"))
    .flatMap(({ root }) => placeAt(home, root) ?? [])
    .filter((place) => !readOpenTurns(place)?.open.some(({ session }) => session !== call.session));
  if (fresh.length === 0) return [];
  const mayMakeAny =
    (makes && !makes.roots) || scripts.some((script) => /worktree/i.test(readScript(script)));
  return fresh.filter(
    ({ root }) => makes?.roots?.includes(root) || (mayMakeAny && !isOthers(root)),
  );
}

async function adopt(home: Project, place: Place, call: OpenCall, isNew: boolean): Promise<void> {
  const { session, id } = call;
  const birth = readBirth(place);
  const { sources, policies } = home.freeze;
  const project = await freezeProject(place, {
    sources,
    policies,
    firstUse: true,
    born: { birth, from: home },
  });
  home.state.locked(() => {
    openTurnAtBirth(project, birth, home, session);
    refreshEnvFiles(project);
    if (hasGates(project.config)) trustEnvironment(project, session);
    updateTurnStart({ project, session }, { tree: birth.tree, head: birth.head });
    if (hasCustomPolicies(project)) noteSettled(project, session, birth);
    beginVisit(home, project, call, { state: "looking", base: birth.head, isNew });
    takeOverBranch(home, project, session);
    writeOpenCalls(
      home,
      readOpenCalls(home).map((each) =>
        each.id === id && each.session === session
          ? { ...each, roots: [...new Set([...each.roots, place.root])] }
          : each,
      ),
    );
  });
}

/** Work that was left on a branch is judged in the worktree that has the branch again. */
function takeOverBranch(home: Project, project: Project, session: string): void {
  const visits = locateVisits(home, session);
  const own = visits.find(({ place }) => place?.root === project.root)?.visit;
  const left = visits.find(
    ({ visit, place }) =>
      !place &&
      visit.state !== "idle" &&
      visit.branch !== undefined &&
      visit.branch === own?.branch,
  )?.visit;
  if (own === undefined || left === undefined) return;
  updateTurnStart({ project, session }, { tree: "not judged" });
  changeVisits(home, session, (all) => all.filter(({ worktree }) => worktree !== left.worktree));
  saveVisit(home, { ...own, state: "worked", base: left.base });
}

/** A call may commit in a worktree and remove it, so that only the branch tells of the work. */
function noteBranchesLeft(home: Project, { session, makes }: OpenCall): void {
  const before = makes?.tips;
  if (before === undefined) return;
  const known = new Set(Object.values(before));
  for (const { name, commit, worktree } of readBranchTips(home)) {
    if (!name.startsWith("refs/heads/") || worktree || known.has(commit)) continue;
    const branch = name.slice("refs/heads/".length);
    const earlier = locateVisits(home, session).find(
      ({ visit, place }) => !place && visit.branch === branch,
    );
    const visit = earlier?.visit ?? {
      session,
      worktree: name,
      root: "",
      branch,
      base: before[name],
    };
    saveVisit(home, { ...visit, state: "worked" });
  }
}
