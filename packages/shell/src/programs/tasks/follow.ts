import { type Operation, pathWithin, type Target } from "@pawl/core";
import { Shell } from "../../bash/shell.js";
import type { Relay } from "../../findings.js";
import { LimitError } from "../../limits.js";
import type { ProgramUse } from "../../spec/call.js";
import { runBehind } from "../../spec/elsewhere.js";
import { Walk } from "../../walk.js";
import { repositoryRoot } from "../tree.js";
import { isHousekeeping, runsTasks } from "./names.js";

/** A project's script, or a target of make, with the shell source of each of its steps. */
export interface Task {
  readonly name: string;
  readonly steps: readonly string[];
}

// A program of the project's own, in a language that is not looked into.
const OWN_PROGRAM = /\.(?:[cm]?[jt]s|py|rb|php|exs)\b|\b(?:go|cargo) run\b/;

/**
 * Walks a task for its operations. The files that it changes are not listed: a build rewrites
 * many, and Repair sees what really changed. But nothing brings back what it deletes outside the
 * repository, so that is listed.
 */
export function followTask(call: ProgramUse, { name, steps }: Task): void {
  const { walk: outer, shell: caller } = call;
  const key = `${call.program} ${caller.cwd} ${name}`;
  if (outer.running.has(key) || !outer.mayRepeat) return;
  const { options } = outer;
  // Git is asked only which files would change.
  const reader = options.reader && { ...options.reader, git: undefined };
  const walk = new Walk({ ...options, reader }, outer);
  walk.inTask = true;
  for (const each of [...outer.running, key]) walk.running.add(each);
  for (const [repository, branch] of outer.branches) walk.branches.set(repository, branch);
  let found = false;
  const operation = (each: Operation): Operation | undefined => {
    found = true;
    // These two are changes to files as well.
    const changesFiles = each.type === "dependency" || each.type === "update-snapshots";
    // A makefile sets its folders in ways that are not followed, such as an `include`.
    if (each.type === "delete-if-empty" && /^(?:make|just)$/.test(call.program)) return undefined;
    return changesFiles || isHousekeeping(each, name) ? undefined : each;
  };
  const deletes: Target[] = [];
  const touch: Relay["touch"] = (access, target) => {
    if (access === "deletes" && walk.findings.unreached === 0) deletes.push(target);
  };
  try {
    for (const step of steps) {
      const shell = new Shell(walk, caller.interpreter, caller.cwd, caller);
      if (walk.mayRepeat) runBehind(call, shell, step, { operation, touch });
    }
  } catch (error) {
    // What is on disk is no fault of the line's.
    if (!(error instanceof LimitError)) throw error;
  }
  const root = deletes.length > 0 ? repositoryRoot(call) : undefined;
  for (const target of deletes) {
    if (root !== undefined && pathWithin(root, target.path) === undefined)
      outer.findings.touch("deletes", target);
  }
  const source = steps.join("\n");
  if (!found && OWN_PROGRAM.test(source) && !/--dry/.test(source)) runsTasks(call, [name]);
}
