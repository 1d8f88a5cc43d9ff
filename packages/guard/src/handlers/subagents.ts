import type { BeforeCall, EventSource, Outcome } from "../events.js";
import type { Project } from "../project/project.js";
import { claimBriefing } from "../records/briefed.js";

/** Gives a subagent the user's rules, once. No client hands on what its parent was told. */
export async function briefSubagent(
  project: Project,
  { session, agent }: EventSource,
): Promise<string | undefined> {
  const isNew =
    agent !== undefined && hasOwnRules(project) && claimBriefing(project, session, agent);
  return isNew ? briefingOf(project) : undefined;
}

/**
 * Adds the rules to the answer to a call: for the subagent that makes it, if no hook saw that one
 * start, and for the subagent that it starts, if no hook will be able to tell that one apart.
 */
export async function withRules(
  outcome: Outcome,
  project: Project,
  event: EventSource & BeforeCall,
): Promise<Outcome> {
  if (outcome.kind === "pass" && event.briefsSubagent && hasOwnRules(project))
    return { ...outcome, forSubagent: await briefingOf(project) };
  // A question is shown to the person, so the rules wait for the next call.
  const rules = outcome.kind === "ask" ? undefined : await briefSubagent(project, event);
  if (rules === undefined) return outcome;
  return { ...outcome, message: [outcome.message, rules].filter(Boolean).join("\n\n") };
}

function hasOwnRules({ config: { commands, constraints } }: Project): boolean {
  return commands.forbid.length + commands.gate.length + constraints.length > 0;
}

async function briefingOf(project: Project): Promise<string> {
  return (await import("./briefing.js")).subagentBriefing(project);
}
