import { admitRun, type ConfiguredPlace, hasBudget, readPause } from "@pawl/guard";
import { refresh } from "./refresh.js";

/** Whether a run may go on. `because` completes "Why: …". */
export type Brake =
  | { readonly kind: "go" }
  | { readonly kind: "stop"; readonly reason: "paused" | "budget"; readonly because: string };

/** Aborts its signal, with the reason as text, when a pause comes. */
export interface PauseWatch {
  readonly signal: AbortSignal;
  stop(): void;
}

const LOOK_EVERY_MS = 500;
const REFRESH_EVERY_MS = 30_000;

/**
 * For `pawl run`, before it starts and before each tick. It counts the run once. A run is there
 * to change code, so it stops where a session would become report-only.
 */
export async function checkBrakes(site: ConfiguredPlace, runId: string): Promise<Brake> {
  await refresh(site);
  const paused = whyPaused(site);
  if (paused !== undefined) return { kind: "stop", reason: "paused", because: paused };
  const status = hasBudget(site.config) ? admitRun(site, runId) : undefined;
  if (status === undefined || status.level === "normal") return { kind: "go" };
  return { kind: "stop", reason: "budget", because: status.because };
}

/** Watches for a pause while a tick runs, since the hooks in its workspace cannot see one. */
export function watchPause(site: ConfiguredPlace): PauseWatch {
  const controller = new AbortController();
  const look = async (): Promise<void> => {
    const because = whyPaused(site);
    if (because !== undefined) controller.abort(because);
  };
  // What fails here fails again in `checkBrakes` before the next tick, which reports it.
  const timers = [
    setInterval(() => look().catch(() => undefined), LOOK_EVERY_MS).unref(),
    setInterval(() => refresh(site).catch(() => undefined), REFRESH_EVERY_MS).unref(),
  ];
  return { signal: controller.signal, stop: () => timers.forEach(clearInterval) };
}

function whyPaused(site: ConfiguredPlace): string | undefined {
  const pause = readPause(site);
  return pause && `all agents are paused: ${pause.reason}`;
}
