import {
  deny,
  type Effect,
  type Facts,
  type GitState,
  holdOut,
  judge,
  type Operation,
  type Policy,
  pathWithin,
  strictest,
  type ToolCall,
  type Verdict,
} from "@pawl/core";
import { findRepository, readGitState } from "@pawl/git";
import { brakesFor, type Standing } from "../brakes/policies.js";
import { gateCall } from "../change/call-gates.js";
import type { Project } from "../project/project.js";
import { classify } from "./classify.js";
import { policiesFor } from "./policies.js";
import { heldOutFiles } from "./sweep.js";
import { gatherTouches, newWorktrees } from "./touches.js";
import { isWayOut } from "./way-out.js";

/** What a call does, and what the policies say of it. */
export interface Assessment {
  readonly effect: Effect;
  readonly verdict: Verdict;
  /** What the policies looked at. A call past a limit has none. */
  readonly facts?: Facts;
}

/** Judges a call and changes nothing. Approvals are not taken into account. */
export async function assess(
  project: Project,
  call: ToolCall,
  standing: Standing,
): Promise<Assessment> {
  const mayReadHistory = call.kind === "shell" && call.command.includes("git");
  const effect = await classify(call, {
    env: project.host.env,
    hasHeldOutFiles: mayReadHistory && heldOutFiles(project, project.root).length > 0,
  });
  if (call.kind === "unknown" && call.hidden !== undefined) {
    return { effect, verdict: deny("hidden-effect", call.hidden) };
  }
  if (effect.refused !== undefined) {
    const verdict = deny("input-limit", {
      because: `it was not examined: ${effect.refused}`,
      next: "Split it into smaller calls.",
      subject: "a call past a limit",
    });
    return { effect, verdict };
  }
  const facts = gatherFacts(project, effect, standing.attended);
  const policies = [
    ...(await policiesFor(project, effect)),
    ...limitsFor(project, call, effect, standing),
  ];
  // Other policies would name the held-out files in their messages.
  const touches = facts.touches.filter(({ path }) => !project.paths.holdout.has(path));
  const heldOut = judge([holdOut(project.paths.holdout)], facts);
  return { effect, facts, verdict: strictest([heldOut, judge(policies, { ...facts, touches })]) };
}

/** Whether a person is there, going by the client unless the config says otherwise. */
export function isAttended({ config }: Project, saysClient: boolean): boolean {
  return config.safety.mode === "auto" ? saysClient : config.safety.mode === "attended";
}

/** The pause, the budget and the human gates. None of them stands in an agent's way out. */
function limitsFor(project: Project, call: ToolCall, effect: Effect, standing: Standing): Policy[] {
  if (isWayOut(call)) return [];
  const changes = effect.writes.length + effect.deletes.length + effect.operations.length > 0;
  return [
    ...brakesFor(project, call, standing),
    ...(changes ? [gateCall(project, standing.session)] : []),
  ];
}

function gatherFacts(project: Project, effect: Effect, attended: boolean): Facts {
  const isOurs = (operation: Operation): boolean => {
    if (!("dir" in operation) || operation.dir === undefined) return true;
    const { dir } = operation;
    if (findRepository(dir)?.commonDir === project.repo.commonDir) return true;
    return newWorktrees(project, effect).some((root) => pathWithin(root, dir) !== undefined);
  };
  const states = new Map<string, GitState>();
  const git = (dir = project.root): GitState => {
    const state =
      states.get(dir) ?? readGitState(findRepository(dir) ?? project.repo, project.host.env);
    states.set(dir, state);
    return state;
  };
  return {
    effect: { ...effect, operations: effect.operations.filter(isOurs) },
    touches: gatherTouches(project, effect),
    attended,
    git,
  };
}
