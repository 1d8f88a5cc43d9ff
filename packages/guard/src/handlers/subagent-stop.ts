import { whyHalted } from "../brakes/halts.js";
import { type EventSource, type Outcome, type Stop, withNotices } from "../events.js";
import { isAttended } from "../project/project.js";
import { ANY_SESSION, readTurns } from "../records/turns.js";
import { saveVisit } from "../records/visits.js";
import { locateVisits } from "./visits.js";
import type { Worktrees } from "./worktrees.js";
import { checkVisited } from "./worktrees-at-stop.js";

/**
 * Holds an unattended subagent whose own worktree is not done, while it can still mend it. Its holds
 * are counted apart from its parent's, whose Stop has the last word on that worktree.
 */
export async function stopSubagent(
  { home, current }: Worktrees,
  event: EventSource & Stop,
): Promise<Outcome> {
  const { session, agent, words } = event;
  const own = locateVisits(home, session).find(
    ({ visit, place }) =>
      place?.root === current.root && visit.agent === agent && visit.state === "worked",
  );
  if (own?.place === undefined || isAttended(home, event.attended)) return { kind: "pass" };
  const { refusals = 0 } = own.visit;
  const hasGivenUp = readTurns(home).some(
    (turn) => turn.gaveUp && [session, ANY_SESSION].includes(turn.session),
  );
  if (
    hasGivenUp ||
    refusals >= home.config.stops.max_stop_refusals ||
    whyHalted(current, event, false)
  )
    return { kind: "pass" };

  const turn = { project: home, session, attended: false, mayHold: true, waits: false, words };
  const checks = await checkVisited(turn, own.place);
  const holds = checks.flatMap((check) => (check.kind === "hold" ? check.message : []));
  saveVisit(home, { ...own.visit, refusals: holds.length > 0 ? refusals + 1 : 0 });
  if (holds.length === 0)
    return withNotices(
      { kind: "pass" },
      checks.flatMap((check) => (check.kind === "clear" && check.notice) || []),
    );
  const exit = "If you cannot finish, say so in your report and stop.";
  return { kind: "hold", message: [...holds, exit].join("\n\n") };
}
