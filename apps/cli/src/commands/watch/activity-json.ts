import type { ActiveTask, Activity, NightTotals, Overview } from "@pawl/runtime";

/** The live table as `--json` prints it. */
export function activityJson({ tasks, night, paused, problem }: Activity): object {
  return {
    tasks: tasks.map(taskJson),
    night: night ? nightJson(night) : null,
    paused: paused ?? null,
    problem: problem ?? null,
  };
}

/** What `pawl status --all --json` prints. */
export function overviewsJson(all: readonly Overview[]): object {
  const repositories = all.map((each) => {
    const { root, state, requests, blocked } = each;
    return { root, state, ...activityJson(each), requests, blocked };
  });
  return { repositories };
}

function taskJson(task: ActiveTask): object {
  const { todo: id = null, title, branch, state, host = null, tick = null, step = null } = task;
  const { gate = null, action = null, costUsd, unmetered = false, startedAt } = task;
  return {
    ...{ id, title, branch, state, host, tick, step, gate, action },
    ...{ cost_usd: costUsd, unmetered, started_at: timeOf(startedAt) },
  };
}

function nightJson(night: NightTotals): object {
  const { done, blocked, left, costUsd, budgetUsd } = night;
  return {
    ...{ done, blocked, left, cost_usd: costUsd, budget_usd: budgetUsd },
    started_at: timeOf(night.startedAt),
    ended_at: timeOf(night.endedAt),
    window_opens_at: timeOf(night.windowOpensAt),
  };
}

function timeOf(at: number | undefined): string | null {
  return at === undefined ? null : new Date(at).toISOString();
}
