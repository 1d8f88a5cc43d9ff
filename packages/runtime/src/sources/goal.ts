import { createHash } from "node:crypto";
import type { Config } from "@pawl/config";
import { PawlError } from "@pawl/core";
import type { Place } from "@pawl/guard";
import { runOnBranch } from "@pawl/loop";
import type { Task } from "@pawl/remote";
import { branchOf, withTask } from "../queue/task-of-item.js";
import type { SuperviseOptions } from "../run/options.js";

/** The goal that is given, or that an unfinished run on the named branch was given. */
export function ownGoalOf(
  place: Place,
  { goal, branch, fromIssue, fromEvent }: SuperviseOptions,
): string | undefined {
  if ((fromIssue ?? fromEvent) !== undefined) {
    if (goal === undefined) return undefined;
    throw new PawlError("Give a goal, or an issue or an event to take it from, and not both.");
  }
  if (goal?.trim() === "") throw new PawlError("The goal is empty. Say what done means.");
  if (goal !== undefined || branch === undefined) return goal?.trim();
  const earlier = runOnBranch(place, branch);
  return earlier?.hasOwnGoal && earlier.state !== "done" ? earlier.goal : undefined;
}

/** A config for that goal alone. Unless one is named, its branch is one that the same goal finds again. */
export function withGoal(
  config: Config,
  goal: string,
  named: string | undefined,
): { readonly config: Config; readonly task: Task } {
  const [title = goal] = goal.split(/\r?\n/);
  const id = createHash("sha256").update(goal).digest("hex");
  const branch = named ?? branchOf({ id, title }, config);
  return { config: withTask(config, { goal, branch }), task: { goal, title } };
}
