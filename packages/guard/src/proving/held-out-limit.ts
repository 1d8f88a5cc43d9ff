import {
  type Candidate,
  type Oracle,
  type ProofOptions,
  prove,
  type Receipt,
  withholdResult,
} from "@pawl/oracle";
import type { Project } from "../project/project.js";
import { readHeldOutFailures, writeHeldOutFailures } from "../records/held-out-failures.js";

/** Who has the gates run: a person, an agent by a command, or an agent by ending its turn. */
export type Audience = "person" | "agent" | "stop";

/** How many versions of the work the held-out gates have refused, and how many an agent may hear of. */
export interface HeldOutUse {
  readonly used: number;
  readonly limit: number;
}

/** Where the task in hand stands against `max_held_out_failures`. */
export function readHeldOutUse(project: Project): HeldOutUse {
  const limit = project.config.stops.max_held_out_failures;
  return { used: Math.min(readHeldOutFailures(project).length, limit), limit };
}

/** Tells an agent how much of the limit is left, if the held-out gates are why its work is not done. */
export function describeHeldOutUse(project: Project, receipt: Receipt): string[] {
  const { used, limit } = readHeldOutUse(project);
  if (receipt.outcome === "not-done" && receipt.gates.every(({ passed }) => passed)) {
    return [
      `That limit is ${limit} (\`stops.max_held_out_failures\`). Finish from the task and the visible tests, then stop. The held-out gates run then, and the user is told.`,
    ];
  }
  if (answerOf(receipt) === undefined) return [];
  return [`The held-out gates have refused ${used} of the ${limit} versions that you may hear of.`];
}

/**
 * Proves work, within the limit on what an agent may learn of the held-out tests. Past it they do
 * not run for the agent. At Stop they still do, so that right work is done, and a failure is not told.
 */
export async function proveWithinLimit(
  project: Project,
  audience: Audience,
  ...[oracle, candidate, options]: [Oracle, Candidate, ProofOptions]
): Promise<Receipt> {
  if (audience === "person") return prove(oracle, candidate, options);
  const work = `${oracle.freeze} ${candidate.tree}`;
  let isAdmitted = false;
  const receipt = await prove(oracle, candidate, {
    ...options,
    admitHeldOut() {
      isAdmitted = admit(project, work);
      return isAdmitted ? "run" : audience === "stop" ? "run-untold" : "skip";
    },
  });
  if (isAdmitted) settle(project, work, answerOf(receipt));
  return receipt;
}

/** The place is taken before the gates run, so that neither a kill nor many calls at once get more. */
function admit(project: Project, work: string): boolean {
  return project.state.locked(() => {
    const failures = readHeldOutFailures(project);
    const limit = project.config.stops.max_held_out_failures;
    if (failures.some((each) => each.work === work)) return failures.length <= limit;
    if (failures.length >= limit) return false;
    writeHeldOutFailures(project, [...failures, { work }]);
    return true;
  });
}

/** A repeat is free while it tells nothing new. An ignored file or a variable could make it do so. */
function settle(project: Project, work: string, answer: string | undefined): void {
  project.state.locked(() => {
    const others = readHeldOutFailures(project).filter(
      (each) => each.work !== work || (each.answer !== undefined && each.answer !== answer),
    );
    writeHeldOutFailures(project, answer === undefined ? others : [...others, { work, answer }]);
  });
}

/** What an agent is told of a held-out failure. A gate that never reached the tests tells nothing. */
function answerOf({ gates }: Receipt): string | undefined {
  const red = gates
    .filter(({ gate, passed, dependencies }) => gate !== "iteration" && !passed && dependencies)
    .map(withholdResult)
    .filter(({ problems }) => problems.some(({ kind }) => kind === "held-out"));
  return red.length === 0
    ? undefined
    : red.map(({ gate, tests, ending }) => `${gate} ${tests.failed} ${ending.kind}`).join();
}
