import { readRef } from "@pawl/git";
import { listRuns, type RunOutline, type RunResult } from "@pawl/loop";
import { readReceipt } from "@pawl/oracle";
import { quote } from "@pawl/text";
import type { WorkSummary } from "../model.js";
import { isOf, type Recorded, tickOf } from "./entries.js";
import { summariseReceipt } from "./receipt.js";
import type { Sources } from "./sources.js";

/** A `pawl run` that reaches into the period. */
export interface ReportedRun {
  readonly id: string;
  /** The terms of its latest start. */
  readonly outline: RunOutline;
  /** Of calls in a row, only the last is kept. */
  readonly entries: readonly Recorded[];
  /** Missing while it runs, and after it was killed. */
  readonly result: RunResult | undefined;
  readonly isRunning: boolean;
}

/** The period's runs, oldest first. */
export function readRuns(
  { place, journal, attempt }: Sources,
  ids: ReadonlySet<string>,
): ReportedRun[] {
  if (ids.size === 0) return [];
  const live = (attempt("The runs", () => listRuns(place)) ?? []).filter(
    ({ state }) => state === "running",
  );
  return [...ids].flatMap((id) => {
    const entries: Recorded[] = [];
    for (const entry of journal.search({ where: { run: id } })) {
      if (entry.type === "call" && entries.at(-1)?.type === "call") entries.pop();
      entries.push(entry);
    }
    const outline = entries.findLast(isOf("run-start"));
    if (outline === undefined) return [];
    const result = entries.slice(entries.indexOf(outline)).find(isOf("run-end"));
    return [{ id, outline, entries, result, isRunning: live.some((each) => each.id === id) }];
  });
}

/** How a run stands now. Its receipt counts only while its branch is where the run left it. */
export function runVerdict({ place, withheld }: Sources, run: ReportedRun): WorkSummary {
  const { id, outline, result, entries } = run;
  const about = { subject: outline.title ?? outline.goal, run: { id, branch: outline.branch } };
  if (result === undefined) {
    const tick = `tick ${entries.map(tickOf).at(-1)}`;
    return run.isRunning
      ? { ...about, state: "running", reason: `It is at ${tick}.` }
      : { ...about, state: "not-done", reason: `The run was killed in ${tick}.` };
  }
  const path = result.receipt?.path;
  if (path === undefined) return { ...about, state: "not-done", reason: result.detail };

  const stored = readReceipt(path);
  const receipt = stored && summariseReceipt(stored, withheld);
  if (receipt === undefined) {
    return { ...about, state: "unproved", reason: "It ended as done, but its receipt is gone." };
  }
  const tip = readRef(place.repo, `refs/heads/${result.branch}`) ?? result.commit;
  if (tip !== result.commit) {
    const reason = `${quote(result.branch)} has changed since the gates passed on it.`;
    return { ...about, state: "unproved", reason, receipt };
  }
  if (result.reason === "unproved")
    return { ...about, state: "unproved", reason: result.detail, receipt };
  const review = result.reviewed ? "The review approved it." : "Nothing has reviewed it.";
  const overfit = result.overfit ? " An earlier attempt passed only the visible tests." : "";
  return { ...about, state: "done", reason: `${result.detail} ${review}${overfit}`, receipt };
}
