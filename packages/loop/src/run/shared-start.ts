import { readFileSync } from "node:fs";
import type { Place } from "@pawl/guard";
import { findDependencyEdits } from "@pawl/oracle";
import { throwAwayFolder } from "@pawl/sandbox";
import { namesIn, writeAtomically } from "@pawl/state";
import type { SharedStart } from "./options.js";
import type { Run } from "./run.js";

/** Lets several runs in one checkout install and test it once between them. Release it after the last. */
export function openSharedStart({ dir }: Place): SharedStart {
  return { ...throwAwayFolder(`${dir}/gates/snapshots`), baselines: new Map() };
}

/** Lets the next run on the same commit do without its first gate, which has just passed. */
export function shareGreenStart(run: Run): void {
  const [key, shared] = [keyOf(run), run.options.sharedStart?.baselines];
  if (key === undefined || shared === undefined) return;
  const folder = baselinesOf(run);
  const files = namesIn(folder).map((name) => [name, readFileSync(`${folder}/${name}`)] as const);
  shared.clear();
  shared.set(key, new Map(files));
}

/** Takes over what an earlier run saw of the same start. The result says whether there was one. */
export function takeGreenStart(run: Run): boolean {
  const files = run.options.sharedStart?.baselines.get(keyOf(run) ?? "");
  if (files === undefined) return false;
  // The checkout's dependencies may have changed since, and the first gate says so at no cost.
  if (findDependencyEdits(run.oracle, run.start).used !== undefined) return false;
  for (const [name, bytes] of files) writeAtomically(`${baselinesOf(run)}/${name}`, bytes);
  return true;
}

/** Only a run that has no work yet, builds on none and has no gate of its own starts as others do. */
function keyOf({ state, oracle, options }: Run): string | undefined {
  const isPlain = state.tip === state.fork && options.gates?.own === undefined;
  return isPlain ? [state.tip, oracle.freeze, oracle.digest].join(" ") : undefined;
}

function baselinesOf({ oracle }: Run): string {
  return `${oracle.dir}/gates/baselines`;
}
