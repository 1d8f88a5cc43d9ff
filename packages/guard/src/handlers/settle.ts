import type { Outcome } from "../events.js";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { CLOCK_SLACK_MS } from "../records/activity.js";
import { type OpenCall, readOpenCalls } from "../records/open-calls.js";
import { type CallEnding, settleCalls } from "../repair/settle-calls.js";

/** `settleCalls`, in every worktree that the calls have reached or made. */
export async function settle(
  home: Project,
  session: string,
  endingOf: (call: OpenCall) => CallEnding,
): Promise<Outcome> {
  const open = readOpenCalls(home);
  const calls = open.filter((call) => call.session === session && endingOf(call) !== "untouched");
  if (calls.length === 0) return { kind: "pass" };
  if (home.freeze.supervised) return settleCalls(home, session, endingOf, open);

  const listedAt = statOf(`${home.repo.commonDir}/worktrees`)?.mtimeMs ?? 0;
  const makers = calls.filter(
    (call) =>
      endingOf(call) !== "dropped" &&
      (call.makes !== undefined ||
        (call.scripts !== undefined && listedAt >= call.openedAt - CLOCK_SLACK_MS)),
  );
  if (makers.length === 0 && calls.every(({ roots }) => roots.length === 1))
    return settleCalls(home, session, endingOf, open);

  for (const call of makers)
    await (await import("./new-worktrees.js")).adoptNewWorktrees(home, call);
  const outcome = await settleCalls(home, session, endingOf);
  await (await import("./visits.js")).reviewVisits(home, session);
  return outcome;
}
