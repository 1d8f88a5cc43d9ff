import type { Facts, Touch } from "../policy.js";
import { deny, escalate, type Reason, type Verdict } from "../verdict.js";

/** Asks the person who is there, and denies when nobody is. */
export function needsConsent(facts: Facts, rule: string, reason: Reason): Verdict {
  return facts.attended ? escalate(rule, reason) : deny(rule, reason);
}

/** Whether a touch changes its file. */
export function isChange(touch: Touch): boolean {
  return touch.access === "write" || touch.access === "delete";
}

/** The parts of the reason that every objection to a changed file shares. */
export function changeReason(touch: Touch, what: string): Omit<Reason, "next"> {
  const does = touch.access === "delete" ? "deletes" : "changes";
  return {
    because: `this ${does} \`${touch.path}\`, ${what}`,
    subject: { kind: touch.access === "delete" ? "delete" : "change", path: touch.path },
    path: touch.path,
  };
}

/** The honest way out, for an agent that cannot do its task within the rules. */
export const GIVE_UP: string = 'run `pawl give-up --reason "…"`';
