import { messageOf } from "@pawl/core";
import { listSome, quote } from "@pawl/text";
import { type Outcome, withMessage, withNotices } from "../events.js";
import { catchUp, readDrift } from "../freezing/drift.js";
import { refreshEnvFiles } from "../project/env-values.js";
import { hasGates, type Project } from "../project/project.js";
import { pruneInHook } from "../pruning/schedule.js";
import { ANY_SESSION, readTurns, recordTurn } from "../records/turns.js";
import { briefing } from "./briefing.js";
import type { Extension } from "./extension.js";
import { settle } from "./settle.js";
import type { Worktrees } from "./worktrees.js";

/** Adopts what was pulled from upstream, tells the agent the rules and the user of any drift. */
export async function startSession(
  { home, current: opened }: Worktrees,
  session: string,
  continues: boolean,
  extensions: readonly Extension[],
): Promise<Outcome> {
  // A session that is resumed has lost whatever it had open; one that was compacted has not.
  const lost = continues ? undefined : await settle(home, session, () => "dropped");
  const { project, drift } = continues
    ? { project: opened, drift: await readDrift(opened) }
    : await catchUp(opened);
  project.journal.append({ type: "session-start", session, continues });

  if (!continues) await pruneInHook(project, "session-start");

  const turn = { project, session };
  // They go first, as the ledger may bring a pause or spending from another machine.
  const added: (string | undefined)[] = [];
  for (const extension of extensions)
    added.push(await extension.sessionStart?.(turn).catch(warning));
  const first = opened === home ? project : home;
  if (hasGates(first.config))
    (await import("./gates-at-stop.js")).noteSessionStart({ project: first, session });
  if (lost?.kind === "repaired") added.push(lost.message);
  const message = [...briefing(project), ...added].filter(Boolean).join("\n\n");
  const files = [...drift.policy, ...drift.policySources, ...drift.files.map(({ path }) => path)];
  const shown = files.map((path) =>
    project.paths.holdout.has(path) ? "a held-out file" : quote(path),
  );
  const problems = drift.problem === undefined ? [] : [`Pawl: ${drift.problem}`];
  if (files.length === 0) return withNotices({ kind: "pass", message }, problems);
  const notice =
    `Pawl: ${listSome([...new Set(shown)]).join(", ")} changed since the freeze. ` +
    "The frozen version still counts until you run `pawl freeze`.";
  return withNotices({ kind: "pass", message, notice }, problems);
}

/** A new prompt: calls that were cut off are over, and the agent starts with a clean record. */
export async function startTurn(project: Project, session: string): Promise<Outcome> {
  refreshEnvFiles(project);
  const outcome = await settle(project, session, (call) =>
    call.task === undefined && call.agent === undefined ? "dropped" : "untouched",
  );
  const turns = readTurns(project);
  for (const turn of turns) {
    const isStale = turn.refusals > 0 || turn.gaveUp !== undefined || turn.untold !== undefined;
    if (isStale && [session, ANY_SESSION].includes(turn.session)) {
      const { unfinished, awaits, worktrees } = turn;
      recordTurn(project, turn.session, { unfinished, awaits, worktrees });
    }
  }
  if (hasGates(project.config))
    (await import("./gates-at-stop.js")).noteTurnStart({ project, session });
  const untold = turns.find((turn) => turn.session === session)?.untold;
  return untold === undefined ? outcome : withMessage(outcome, untold);
}

function warning(error: unknown): string {
  return `Pawl could not prepare part of this session: ${messageOf(error)}`;
}
