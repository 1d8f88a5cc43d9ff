import { admitRun, type ConfiguredPlace, hasBudget, readBudget, readPause } from "@pawl/guard";
import type { Stop } from "@pawl/loop";
import { REFRESH_EVERY_MS, refreshBrakes } from "../brakes/refresh.js";

/** Aborts its signal, with the reason as text, when a pause comes. */
export interface PauseWatch {
  readonly signal: AbortSignal;
  stop(): void;
}

const LOOK_EVERY_MS = 500;

/**
 * Why a run may not take its next tick, or with no id why none may start. It counts the run once.
 * A run is there to change code, so it stops where a session would become report-only.
 */
export async function findStop(site: ConfiguredPlace, runId?: string): Promise<Stop | undefined> {
  const stop = (reason: Stop["reason"], because: string): Stop => ({
    reason,
    detail: `It may not go on, as ${because}.`,
  });
  await refreshBrakes(site);
  const paused = whyPaused(site);
  if (paused !== undefined) return stop("paused", paused);
  if (!hasBudget(site.config)) return undefined;
  const status = runId === undefined ? readBudget(site).status : admitRun(site, runId);
  return status.level === "normal" ? undefined : stop("budget_ceiling", status.because);
}

/** Watches for a pause while a tick runs, since the hooks in its workspace cannot see one. */
export function watchPause(site: ConfiguredPlace): PauseWatch {
  const controller = new AbortController();
  const look = async (): Promise<void> => {
    const because = whyPaused(site);
    if (because !== undefined) controller.abort(because);
  };
  // What fails here fails again in `findStop` before the next tick, which reports it.
  const timers = [
    setInterval(() => look().catch(() => undefined), LOOK_EVERY_MS).unref(),
    setInterval(() => refreshBrakes(site).catch(() => undefined), REFRESH_EVERY_MS).unref(),
  ];
  return { signal: controller.signal, stop: () => timers.forEach(clearInterval) };
}

function whyPaused(site: ConfiguredPlace): string | undefined {
  const pause = readPause(site);
  return pause && `all agents are paused: ${pause.reason}`;
}
