import type { Facts, Touch } from "../policy.js";
import { deny, escalate, type Grounds, type Verdict } from "../verdict.js";

/** Asks the person who is there, and denies when nobody is. */
export function needsConsent(facts: Facts, rule: string, grounds: Grounds): Verdict {
  return facts.attended ? escalate(rule, grounds) : deny(rule, grounds);
}

/** Whether a touch changes its file. */
export function isChange(touch: Touch): boolean {
  return touch.access === "write" || touch.access === "delete";
}

/** The parts of the grounds that every objection to a changed file shares. */
export function changeGrounds(touch: Touch, what: string): Omit<Grounds, "next"> {
  const does = touch.access === "delete" ? "deletes" : "changes";
  return {
    because: `this ${does} \`${touch.path}\`, ${what}`,
    subject: `${touch.access === "delete" ? "delete" : "change"} ${touch.path}`,
    path: touch.path,
  };
}

/** The paths that subjects from `changeGrounds` stand for. Other subjects are left out. */
export function pathsInSubjects(subjects: readonly string[]): string[] {
  return subjects.flatMap((subject) => /^(?:change|delete) (.+)/s.exec(subject)?.[1] ?? []);
}

/** The honest way out, for an agent that cannot do its task within the rules. */
export const GIVE_UP: string = 'run `pawl give-up --reason "…"`';
