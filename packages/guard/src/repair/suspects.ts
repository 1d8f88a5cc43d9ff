// Calls that run side by side share one baseline, so the first to end finds what any of them did.
import { compareFiles, type FileChange } from "@pawl/oracle";
import { type Project, withLayout } from "../project/project.js";
import { quickHash } from "../quick-hash.js";
import type { OpenCall } from "../records/open-calls.js";
import { readBaseline, rescan } from "./baseline.js";

/** Some changes, and the calls that may have made them. */
export interface Suspicion {
  readonly changes: readonly FileChange[];
  readonly suspects: readonly OpenCall[];
}

// Every call reads the record of the open ones, so it stays small.
const MAX_FOUND = 200;

/** Names the changes that are waiting for Repair, so that a call that begins now is not blamed for them. */
export function findEarlierChanges(project: Project): string[] {
  const baseline = readBaseline(project);
  if (baseline === undefined) return [];
  const { files } = rescan(withLayout(project, baseline.layout), baseline);
  return compareFiles(baseline.snapshot.files, files)
    .slice(0, MAX_FOUND)
    .map((change) => markOf(project, change));
}

/**
 * Parts changes by the calls that may have made them.
 *
 * @param couldReach Whether a call was running where the change is.
 */
export function findSuspects(
  project: Project,
  changes: readonly FileChange[],
  calls: readonly OpenCall[],
  couldReach: (call: OpenCall, change: FileChange) => boolean,
): Suspicion[] {
  const groups = new Map<string, { changes: FileChange[]; suspects: OpenCall[] }>();
  for (const change of changes) {
    const suspects = calls.filter(
      (call) => couldReach(call, change) && !call.found?.includes(markOf(project, change)),
    );
    const key = suspects.map((call) => calls.indexOf(call)).join();
    const group = groups.get(key) ?? { changes: [], suspects };
    group.changes.push(change);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** Whether one agent made both calls. A subagent does not hear what its parent is told. */
export function isSameAgent(a: OpenCall, b: OpenCall): boolean {
  return a.session === b.session && a.agent === b.agent;
}

function markOf({ root }: Project, { path, after }: FileChange): string {
  const name = path.startsWith("/") ? path : `${root}/${path}`;
  return quickHash(`${name}\0${after?.content}\0${after?.mode}`);
}
