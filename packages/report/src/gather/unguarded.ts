import { statSync } from "node:fs";
import { findInstalledHooks } from "@pawl/setup";
import type { Gap } from "../model.js";
import type { CallSpan } from "./commits.js";
import type { Sources } from "./sources.js";

/** A transcript has the start of a call, which may commit only at its end. */
const SLOW_CALL_MS = 600_000;

/**
 * The times in which these gaps left an agent free to commit unseen.
 *
 * @param lastStep When a hook last saw an agent in the checkout.
 */
export function unguardedTimes(
  sources: Sources,
  gaps: readonly Gap[],
  lastStep: string | undefined,
): CallSpan[] {
  return gaps.flatMap(({ kind, from, to = sources.period.to }) => {
    const [start, end] = [Date.parse(from), Date.parse(to)];
    if (kind === "uninstalled") return [{ from: start, to: end }];
    if (kind === "unjudged-calls") return [{ from: start, to: end + SLOW_CALL_MS }];
    return kind === "hooks-off" ? [{ from: hooksOffSince(sources, lastStep), to: end }] : [];
  });
}

/** They were last known to work when they ran, or were written. Where they never were, no time counts. */
function hooksOffSince({ place, installers = [] }: Sources, lastStep: string | undefined): number {
  const written = findInstalledHooks(place, installers).map(({ file }) => statSync(file).mtimeMs);
  const times = [...written, ...(lastStep === undefined ? [] : [Date.parse(lastStep)])];
  return times.length === 0 ? Infinity : Math.max(...times);
}
