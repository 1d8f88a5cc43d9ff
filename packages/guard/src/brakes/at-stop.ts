import { readAttempts } from "../change/attempts.js";
import { updateWork } from "../change/work.js";
import type { EventSource } from "../events.js";
import type { Project } from "../project/project.js";
import { meter } from "./meter.js";
import { readPause } from "./pause.js";

// The checks at Stop have only just recorded their attempt.
const RECENT_ENTRIES = 100;

/** Why an agent that wants to stop cannot be sent back to work, if it cannot. */
export function whyHalted(
  project: Project,
  source: EventSource,
  attended: boolean,
): string | undefined {
  const budget = attended ? undefined : meter(project, source);
  const pause = readPause(project);
  if (pause !== undefined) return `all agents are paused: ${pause.reason}`;
  return budget === undefined || budget.level === "normal" ? undefined : budget.because;
}

/** Notes how the session's attempts stand, so that its calls need not read the journal. */
export function noteAttempts(project: Project, session: string): void {
  const { entries } = project.journal.read({ last: RECENT_ENTRIES });
  const latest = entries.findLast((entry) => entry.type === "attempt" && entry.session === session);
  if (latest === undefined) return;
  const item = `${latest.item}`;
  const { attempts } = readAttempts(project.journal, item);
  const since = attempts.slice(attempts.findLastIndex(({ outcome }) => outcome === "success") + 1);
  const failures = since.filter(({ outcome }) => outcome === "failure").length;
  updateWork(project, session, () => ({ attempts: { item, failures } }));
}
