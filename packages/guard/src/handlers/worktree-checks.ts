import { messageOf } from "@pawl/core";
import { hasCustomPolicies } from "../custom/pins.js";
import { hasGates, type Project } from "../project/project.js";
import { noteAttempts } from "../records/work.js";
import { postponedRepairs } from "../repair/repair.js";
import type { EndingTurn, StopCheck } from "./extension.js";

/**
 * Judges the work in one worktree.
 *
 * @param home Tells how long the gates take, where they have never run.
 */
export async function checkWorktree(turn: EndingTurn, home?: Project): Promise<StopCheck[]> {
  const { project, attended } = turn;
  const checks = [checkPostponed(project, attended)];
  // In a run's workspace, the supervisor asks them.
  if (hasCustomPolicies(project) && !project.freeze.supervised)
    checks.push(
      await tryCheck(async () => (await import("./policies-at-stop.js")).checkPolicies(turn)),
    );
  if (hasGates(project.config))
    checks.push(
      await tryCheck(async () => (await import("./gates-at-stop.js")).checkGates(turn, home)),
    );
  noteAttempts(project, turn.session);
  return checks;
}

/** A check that throws leaves the work unfinished. */
export async function tryCheck(check: () => Promise<StopCheck> | undefined): Promise<StopCheck> {
  try {
    return (await check()) ?? { kind: "clear" };
  } catch (error) {
    return failedCheck(error);
  }
}

/** What a check that could not run comes to. */
export function failedCheck(error: unknown): StopCheck {
  return { kind: "unfinished", summary: `a check could not run: ${messageOf(error)}` };
}

/** Repair waits for a merge or rebase to end, so leaving one open must not pass for finished work. */
function checkPostponed(project: Project, attended: boolean): StopCheck {
  if (postponedRepairs(project).length === 0) return { kind: "clear" };
  const summary = "guarded files have changed during a merge or rebase that is still open";
  if (attended) return { kind: "unfinished", summary };
  return { kind: "hold", summary, message: `Not done: ${summary}. Finish it or abort it.` };
}
