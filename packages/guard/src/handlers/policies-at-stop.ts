import { findingsOf, type Refusal, verdictOf } from "@pawl/core";
import { candidateOfFolder } from "@pawl/oracle";
import { plain, redact } from "@pawl/text";
import { judgeByCustom } from "../custom/judge-change.js";
import { readPolicyCode } from "../custom/pins.js";
import { factsOf } from "../decide/judge-diff.js";
import type { GuardEvent } from "../events.js";
import { readTurnChange } from "../facts/turn-change.js";
import { treeOf } from "../following/start.js";
import { formatObjection } from "../messages.js";
import type { Project } from "../project/project.js";
import { withoutApproved } from "../proving/approved.js";
import { fileRequest, questionOf } from "../records/requests.js";
import { noteSettled, readSettled } from "../records/settled-work.js";
import { readTurns } from "../records/turns.js";
import type { EndingTurn, StopCheck } from "./extension.js";

/** A turn begins, and is not answerable for the files as they are. */
export function noteFilesAtStart(project: Project, event: GuardEvent): void {
  const { session, type } = event;
  const isHeld = readTurns(project).some((turn) => turn.session === session && turn.refusals > 0);
  const goesOn = type === "session-start" ? event.continues : type === "before-call" && isHeld;
  try {
    if (!goesOn || readSettled(project, session) === undefined)
      noteSettled(project, session, candidateOfFolder(project));
  } catch {
    // No call is refused for this. Stop meets the same fault, and reports it.
  }
}

/** Puts the turn's whole change to the user's policies, which did not see what its scripts wrote. */
export function checkPolicies(turn: EndingTurn): StopCheck {
  const { project, session, attended } = turn;
  const settled = readSettled(project, session);
  const files = settled && treeOf(project, settled);
  const now = candidateOfFolder(project);
  if (settled !== undefined && files !== undefined) {
    const diff = readTurnChange(project.root, { ...settled, files }, now);
    if (diff.changes.length === 0) return { kind: "clear" };
    const judging = {
      ...diff,
      code: readPolicyCode(project),
      config: project.config,
      place: project,
    };
    const found = findingsOf(judgeByCustom(judging, factsOf(diff, attended)));
    const denials = found.filter(({ kind }) => kind === "deny");
    const verdict =
      denials.length > 0 ? verdictOf(denials) : withoutApproved(verdictOf(found), diff, project);
    if (verdict.kind !== "pass") return refuse(turn, verdict);
  }
  noteSettled(project, session, now);
  return { kind: "clear" };
}

function refuse({ project, session, attended }: EndingTurn, refusal: Refusal): StopCheck {
  const question = { ...questionOf(refusal), session, attempt: "stop", attended: false };
  const request = refusal.kind === "escalate" ? fileRequest(project, question).id : undefined;
  const shown = project.inMemory ? undefined : request;
  const why = plain(redact(`${refusal.because} (${refusal.rule})`), { maxLength: 600 });
  const summary = `a policy objects to the change: ${why}${shown ? `. To allow it, run \`pawl approve ${shown}\`` : ""}`;
  // Only a person can mend a policy that fails.
  if (attended || refusal.rule === "guard-error") return { kind: "unfinished", summary };
  return { kind: "hold", summary, message: formatObjection(refusal, shown) };
}
