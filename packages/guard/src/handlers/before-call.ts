import {
  type Effect,
  type Facts,
  includesSubject,
  isChange,
  type Refusal,
  type Subject,
  type ToolCall,
} from "@pawl/core";
import { type Assessment, assessEffect } from "../assess.js";
import { meterCall } from "../brakes/meter.js";
import {
  type BeforeCall,
  type EventSource,
  type Outcome,
  PROBE_SESSION,
  withMessage,
  withNotices,
} from "../events.js";
import { readEffect, startsSubagent } from "../facts/call.js";
import { mayInstall } from "../facts/may-install.js";
import { scriptsOf } from "../facts/scripts.js";
import { writesHardLink } from "../facts/touches.js";
import { isWayOut } from "../facts/way-out.js";
import { describeWithout, formatDenial, formatQuestion } from "../messages.js";
import { boundValues } from "../project/bound-values.js";
import { statOf } from "../project/disk.js";
import { noteBoundValues } from "../project/env-values.js";
import { policyNotices } from "../project/policy-changes.js";
import { isAttended, type Project } from "../project/project.js";
import { namedWrites } from "../records/activity.js";
import { clientOf } from "../records/client.js";
import { noteCopies } from "../records/copies.js";
import { type OpenCall, readOpenCalls } from "../records/open-calls.js";
import { fileRequest, questionOf, redeemApprovals } from "../records/requests.js";
import { giveUp } from "../records/turns.js";
import { openWork } from "../records/work.js";
import { noteOnFrozenTests } from "../repair/frozen-test-note.js";
import { openCall } from "../repair/settle-calls.js";
import { admitCall } from "./admit-call.js";
import type { CallSites } from "./call-sites.js";
import { settle } from "./settle.js";
import type { Worktrees } from "./worktrees.js";

type CallEvent = EventSource & BeforeCall;

/** What is done about a verdict, once approvals and the person's presence are counted. */
interface Decision {
  readonly outcome: Outcome;
  readonly consents: readonly Subject[];
  readonly request?: string;
}

/** The Prevent layer: judges a call, records it, and readies Repair if it is let through. */
export async function beforeCall(worktrees: Worktrees, event: CallEvent): Promise<Outcome> {
  const { home } = worktrees;
  const earlier = await settleEarlierCalls(home, event);
  const notices = await policyNotices(home, event.session);

  const attended = isAttended(home, event.attended);
  const budget = attended
    ? undefined
    : meterCall(worktrees.current, event, startsSubagent(event.call));
  const effect = await readEffect(worktrees.current, event.call, { listsOpaqueRuns: true });
  const sites = await findSites(worktrees, event, effect);
  notices.push(...sites.notices);
  const current = sites.judged;
  const assessment = await assessEffect(current, event.call, effect, {
    attended,
    session: event.session,
    budget,
  });
  const { verdict, known } = assessment;
  const facts = known?.facts;
  const bound = boundValues(event.call, effect);
  const attempt = describeWithout(event.call, bound);
  if (bound !== undefined) noteBoundValues(current, bound);
  if (known?.change?.isFirst) openWork(current, event.session, known.change.work);
  const decision: Decision =
    verdict.kind === "pass"
      ? { outcome: { kind: "pass" }, consents: [] }
      : answer(current, verdict, event, { attempt, attended });
  let { outcome } = decision;

  if (outcome.kind !== "deny") {
    const changes = facts?.touches.some(isChange) === true;
    if (assessment.damage?.discardsChanges)
      (await import("../following/save-work.js")).saveWork(current, event.session);
    noteCopies(current, effect);
    const reviews =
      changes &&
      (admitCall(current, event.session, event.call, facts) ||
        facts.touches.some((touch) => isChange(touch) && current.paths.passedOver.has(touch.path)));
    const installs = mayInstall(event.call, effect)
      ? await (await import("../repair/installs.js")).beginInstall(sites.watched, event.call)
      : undefined;
    const makes = mayMakeWorktrees(event.call, effect)
      ? await (await import("../facts/making-worktrees.js")).readMaking(current, event.call, effect)
      : undefined;
    watch(home, sites.watched, event, { ...assessment, reviews, installs, makes }, decision);
    // A client's own sandbox may keep the command itself from writing to Pawl's state.
    const reason = attended ? undefined : reasonForGivingUp(event.call, effect);
    if (reason) giveUp(home, reason, event.session);
  } else if (sites.watched.length > 1)
    await (await import("./visits.js")).reviewVisits(home, event.session);
  if (outcome.kind === "pass" && facts !== undefined) {
    const message = noteOnTests(current, event.session, facts);
    if (message !== undefined) outcome = { kind: "pass", message };
  }
  current.journal.append({
    type: "call",
    session: event.session,
    agent: event.agent,
    callId: event.callId,
    tool: event.call.tool,
    attempt,
    effect: effect.kind,
    writes: outcome.kind === "deny" ? undefined : namedWrites(effect),
    outcome: outcome.kind,
    attended,
    ...(verdict.kind !== "pass" && { rule: verdict.rule, because: verdict.because }),
  });
  if (earlier.kind !== "repaired") return withNotices(outcome, notices);
  return withNotices(withMessage(outcome, earlier.message), [earlier.notice, ...notices]);
}

/** Most repositories have one worktree, and stop at one look. */
async function findSites(
  worktrees: Worktrees,
  event: CallEvent,
  effect: Effect,
): Promise<CallSites> {
  const { home, current } = worktrees;
  const mayChange = effect.kind !== "read-only" || event.call.kind === "mcp";
  const isFollowed = !home.freeze.supervised && event.session !== PROBE_SESSION;
  if (mayChange && isFollowed && statOf(`${home.repo.commonDir}/worktrees`))
    return (await import("./call-sites.js")).openCallSites(worktrees, event, effect);
  return {
    judged: current,
    watched: mayChange ? [...new Set([current, home])] : [current],
    notices: [],
  };
}

function mayMakeWorktrees(call: ToolCall, { operations, opaqueRuns = [] }: Effect): boolean {
  const hasSign = (word: string): boolean => word.includes("orktree");
  return (
    hasSign(call.tool) ||
    operations.some((each) => each.type === "git-state" && each.command === "worktree") ||
    opaqueRuns.some(({ words }) => words.some(hasSign))
  );
}

function noteOnTests(
  project: Project,
  session: string,
  { effect, touches }: Facts,
): string | undefined {
  const updatesSnapshots = effect.operations.some(({ type }) => type === "update-snapshots");
  const changed = touches.filter(isChange).map(({ path }) => path);
  if (!updatesSnapshots && changed.length === 0) return undefined;
  return noteOnFrozenTests(project, session, updatesSnapshots ? "snapshots" : changed);
}

/** The reason in a call that does nothing but run `pawl give-up`. */
function reasonForGivingUp(
  call: ToolCall,
  { operations: [operation] }: Effect,
): string | undefined {
  if (operation?.type !== "pawl" || !isWayOut(call)) return undefined;
  return /^give-up\0--reason[\0=]([^\0]+)/.exec(operation.args.join("\0"))?.[1]?.trim();
}

/** Catches up on calls whose end is never announced, and on tasks in the background. */
function settleEarlierCalls(
  home: Project,
  { session, agent, cannotTell }: CallEvent,
): Promise<Outcome> {
  return settle(home, session, (call) => {
    if (call.task !== undefined) return cannotTell ? "untouched" : call;
    return call.unannounced && call.agent === agent ? "ended" : "untouched";
  });
}

function answer(
  project: Project,
  refusal: Refusal,
  event: CallEvent,
  { attempt, attended }: { readonly attempt: string; readonly attended: boolean },
): Decision {
  if (refusal.kind === "deny") {
    return { outcome: { kind: "deny", message: formatDenial(refusal, attempt) }, consents: [] };
  }
  const consents = refusal.findings.map(({ subject }) => subject);
  if (
    hasConsents(project, event, consents) ||
    redeemApprovals(project, event.session, refusal.findings)
  ) {
    return { outcome: { kind: "pass" }, consents };
  }
  // The answer is known from the call's end, so a call whose end is not announced cannot ask.
  const asks = attended && !event.unannounced && !event.cannotAsk;
  const { id } = fileRequest(project, {
    ...questionOf(refusal),
    session: event.session,
    attempt,
    attended: asks,
  });
  if (asks)
    return { outcome: { kind: "ask", message: formatQuestion(refusal) }, consents, request: id };
  const message = formatDenial(refusal, attempt, project.inMemory ? undefined : id);
  return { outcome: { kind: "deny", message }, consents: [] };
}

/** A client may show one call to the hook twice. An approval that was spent on it still holds. */
function hasConsents(project: Project, event: CallEvent, subjects: readonly Subject[]): boolean {
  if (!event.repeated) return false;
  const open = readOpenCalls(project).find(
    ({ id, session, request }) => id === event.callId && session === event.session && !request,
  );
  return open !== undefined && subjects.every((subject) => includesSubject(open.consents, subject));
}

function watch(
  home: Project,
  projects: readonly Project[],
  event: CallEvent,
  {
    effect,
    reviews,
    installs,
    makes,
  }: Assessment & Pick<OpenCall, "installs" | "makes"> & { readonly reviews: boolean },
  { consents, request }: Decision,
): void {
  const opaque =
    reviews || effect.kind === "opaque" || event.call.kind === "mcp" || writesHardLink(effect);
  // The end of a call in another worktree tells whether the agent has worked there.
  const isElsewhere = projects.length > 1 || makes !== undefined;
  if (!opaque && !isElsewhere && consents.length === 0) return;
  const scripts = scriptsOf(effect.opaqueRuns);
  openCall(projects, {
    id: event.callId,
    session: event.session,
    agent: event.agent,
    client: clientOf(home, event.session),
    openedAt: Date.now(),
    attended: event.attended,
    roots: projects.map(({ root }) => root),
    opaque,
    consents,
    request,
    unannounced: event.unannounced,
    installs,
    makes,
    scripts: scripts.length > 0 ? scripts : undefined,
    detaches: effect.operations.some(({ type }) => type === "detach"),
  });
}
