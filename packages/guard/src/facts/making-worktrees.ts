import type { Effect, ToolCall } from "@pawl/core";
import type { Project } from "../project/project.js";
import type { MakesWorktrees } from "../records/open-calls.js";
import { newWorktrees } from "./touches.js";

/** What a call shows of adding or removing worktrees, if anything. */
export async function readMaking(
  project: Project,
  call: ToolCall,
  effect: Effect,
): Promise<MakesWorktrees | undefined> {
  const steps = effect.operations.filter(
    (each) => each.type === "git-state" && each.command === "worktree",
  );
  const words =
    call.kind === "shell" ? (effect.opaqueRuns ?? []).flatMap((run) => run.words) : [call.tool];
  // A path such as `.claude/worktrees/a` is no sign of it.
  if (steps.length === 0)
    return words.some((word) => /worktree(?!s\/)/i.test(word)) ? {} : undefined;

  const roots = newWorktrees(project, effect);
  const text = call.kind === "shell" ? call.command : "";
  const isNamed = roots.length === steps.length;
  if (isNamed && !/\b(remove|rm)\b/.test(text)) return { roots };
  const { readBranchTips } = await import("./branch-tips.js");
  const tips = Object.fromEntries(
    readBranchTips(project).map(({ name, commit }) => [name, commit]),
  );
  return { roots: isNamed ? roots : undefined, tips };
}
