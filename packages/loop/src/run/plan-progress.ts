import { readCommitted } from "../prompt/anchors.js";
import type { Anchor } from "../prompt/prompt.js";
import { judgePlan, type PlanCount, parsePlan } from "../rules/plan.js";
import { compareTrees } from "../workspace/trees.js";
import type { Run } from "./run.js";

/** How a run's plan stands. */
export interface PlanProgress extends PlanCount {
  /** Boxes that were ticked with no other change. They count among the open ones. */
  readonly unearned: number;
}

/** The plan's file in a commit. */
export function planFile({ config, bare, oracle }: Run, commit: string): Anchor | undefined {
  const visible = { bare, commit, isHeldOut: oracle.isHeldOut };
  return config.plan.file === undefined ? undefined : readCommitted(visible, config.plan.file)[0];
}

/** How the plan stands in a commit. Its open items are owed from then on. */
export function readPlan(run: Run, commit: string): PlanProgress | undefined {
  const { config, state } = run;
  if (config.plan.file === undefined) return undefined;
  const itemsAt = (at: string): ReturnType<typeof parsePlan> =>
    parsePlan(planFile(run, at)?.text ?? "");
  const items = itemsAt(commit);
  const count = judgePlan(items, state.owed);
  state.owed = count.owed;
  if (commit === state.base) return { ...count, unearned: 0 };

  const since = state.itemFinished ?? state.base;
  const [ticked = 0, before = 0] = [items, itemsAt(since)].map(
    (each) => each.filter(({ done }) => done).length,
  );
  const unearned = ticked > before && !hasWork(run, since, commit) ? ticked - before : 0;
  if (ticked > before && unearned === 0) state.itemFinished = commit;
  return { ...count, open: count.open + unearned, unearned };
}

/** Whether anything but the plan differs between two commits. */
export function hasWork(run: Run, from: string, to: string): boolean {
  const plan = planFile(run, to)?.path;
  return compareTrees(run.bare, from, to).some(({ path }) => path !== plan);
}

/** What the agent is told of the plan. */
export function planFeedback(plan: PlanProgress | undefined): string[] {
  if (plan === undefined || plan.open === 0) return [];
  const missing = plan.missing.slice(0, 20).map((text) => `\n- [ ] ${text}`);
  const notes = [
    `${plan.open} of the plan's ${plan.total} items are open.`,
    plan.unearned > 0 &&
      `Ticking a box with no other change finishes nothing, so do the work for the ${plan.unearned} that you ticked.`,
    missing.length > 0 && `Removing an item does not finish it. Put these back:${missing.join("")}`,
  ];
  return [notes.filter(Boolean).join(" ")];
}
