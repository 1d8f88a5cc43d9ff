import {
  deny,
  type Effect,
  type Finding,
  findingsOf,
  type Policy,
  strictest,
  type ToolCall,
  type Verdict,
  verdictOf,
} from "@pawl/core";
import { hasCustomPolicies, readPolicyCode } from "./custom/pins.js";
import { consentLasts, withoutOwnDoing, withoutSettled } from "./decide/excuses.js";
import { judgeCall, judgeChange } from "./decide/judge-call.js";
import {
  type Caller,
  type CallFacts,
  gatherCall,
  hasCommandRules,
  readEffect,
} from "./facts/call.js";
import type { ChangeFacts } from "./facts/change.js";
import type { Damage } from "./facts/damage.js";
import { mayDamage } from "./facts/may-damage.js";
import { readOwnWork } from "./facts/own-work.js";
import type { Project } from "./project/project.js";
import { consentsTo } from "./records/work.js";

/** What a call does, and what the policies say of it. */
export interface Assessment {
  readonly effect: Effect;
  readonly verdict: Verdict;
  /** What the policies looked at. A call past a limit has none. */
  readonly known?: CallFacts;
  /** What it would destroy, if it may destroy anything. */
  readonly damage?: Damage | undefined;
}

/** Judges a call and changes nothing. Approvals are not taken into account. */
export async function assess(
  project: Project,
  call: ToolCall,
  caller: Caller,
): Promise<Assessment> {
  return assessEffect(project, call, await readEffect(project, call), caller);
}

/** `assess`, for a call whose effect has been read. */
export async function assessEffect(
  project: Project,
  call: ToolCall,
  effect: Effect,
  caller: Caller,
): Promise<Assessment> {
  const unexamined = refuseUnexamined(call, effect);
  if (unexamined !== undefined) return { effect, verdict: unexamined };

  const known = gatherCall(project, call, effect, caller);
  const more = [
    ...(await connectorPolicies(project, effect)),
    ...(await customPolicies(project, known)),
  ];
  const byRules =
    effect.commands && hasCommandRules(project.config)
      ? [(await import("./decide/judge-commands.js")).judgeCommands(project, known)]
      : [];
  const { change } = known;
  const damage =
    change && mayDamage(project, known, effect)
      ? (await import("./facts/damage.js")).gatherDamage(project, call, effect, caller.session)
      : undefined;
  const objections = change === undefined ? [] : findingsOf(judgeChange(project, change, damage));
  const remaining =
    change === undefined || objections.length === 0
      ? []
      : withoutExcused(project, change, objections);
  return {
    effect,
    known,
    damage,
    verdict: strictest([judgeCall(project, known, more), verdictOf(remaining), ...byRules]),
  };
}

function refuseUnexamined(call: ToolCall, { refused }: Effect): Verdict | undefined {
  if (call.kind === "unknown" && call.hidden !== undefined)
    return deny("hidden-effect", call.hidden);
  if (refused === undefined) return undefined;
  return deny("input-limit", {
    because: `it was not examined: ${refused}`,
    next: "Split it into smaller calls.",
    subject: "a call past a limit",
  });
}

async function connectorPolicies({ config }: Project, { operations }: Effect): Promise<Policy[]> {
  if (!operations.some(({ type }) => type === "connector")) return [];
  return [(await import("./facts/connectors.js")).connectorScopes(config.connectors)];
}

/** Their code is not even read for an agent's way out, which must work when that code is lost. */
async function customPolicies(project: Project, { isWayOut }: CallFacts): Promise<Policy[]> {
  if (isWayOut || !hasCustomPolicies(project)) return [];
  const custom = { ...project.host, code: readPolicyCode(project) };
  const { askAboutCall } = await import("./custom/ask.js");
  return [(facts) => askAboutCall(custom, facts)];
}

/** What could excuse a change takes git and the journal to learn, so it is read only for an objection. */
function withoutExcused(
  project: Project,
  change: ChangeFacts,
  objections: readonly Finding[],
): Finding[] {
  const { facts, work } = change;
  const ownWork = readOwnWork(objections, { project, ...change });
  const mayBeSettled =
    work !== undefined && objections.some((each) => consentLasts(each, facts.attended));
  const consents = mayBeSettled ? consentsTo(project, work) : [];
  return withoutSettled(withoutOwnDoing(objections, ownWork, project), change, consents);
}
