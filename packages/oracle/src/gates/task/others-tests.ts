import { filterTree } from "@pawl/git";
import { type GateResult, resultOf } from "../gate-result.js";
import { judgeRun, type Problem } from "../judge.js";
import { type GateTrial, observeGate, recallGate } from "../observations.js";
import type { Candidate, Oracle } from "../oracle.js";
import { isResultOf, outcomesOf, type WrittenTest } from "../ratchet/outcomes.js";
import type { Observation } from "../room/clean-room.js";
import { planRoom, type TestChange } from "../room/plan.js";
import type { GateOptions, Judged } from "../run-gate.js";
import { excusedTests } from "../settings.js";

const GATE = "iteration";

/**
 * The red tests that were excused, and that the work has changed. Their frozen versions fail
 * either way, so no run would object to a branch that has gutted them.
 *
 * @param edited The tests that the work has rewritten, skipped or deleted.
 */
export function findEditedRed(
  { result, seen }: Judged,
  own: Observation,
  changes: readonly TestChange[],
  edited: readonly WrittenTest[],
): Problem | undefined {
  const [asFrozen, asEdited] = [outcomesOf(GATE, seen), outcomesOf(GATE, own)];
  const names = (result.excused ?? []).filter((id) => {
    const test = asFrozen.get(id);
    if (test === undefined)
      return seen.report.unloaded.includes(id) && changes.some(({ path }) => path === id);
    const isRewritten = edited.some((each) => each.test !== "" && isResultOf(each, test));
    return isRewritten || asEdited.get(id)?.status !== test.status;
  });
  const message = "red at the start, and changed since: put it back as it was frozen";
  return names.length === 0 ? undefined : { kind: "failed", message, names };
}

/**
 * A red test keeps the rest of `test && lint` from running, as it does the later tests under
 * `--bail`. So if the start passes without its red test files, the work must pass without them too.
 *
 * @param own The oracle with the work's own tests.
 */
export async function judgeBehindRed(
  oracle: Oracle,
  own: Oracle,
  candidate: Candidate,
  { result, seen }: Judged,
  { signal }: GateOptions,
): Promise<GateResult | undefined> {
  if (oracle.task === undefined || result.excused === undefined) return undefined;
  const red = new Set<string>();
  const trialOf = (by: Oracle, { files }: Candidate): GateTrial => ({
    ...{ gate: GATE, signal, isRerun: red.size > 0 },
    files: filterTree(planRoom(by, files).files, (path) => !red.has(path)),
  });
  for (;;) {
    const trial = trialOf(oracle, oracle.task.start);
    const { run, report } = await recallGate(oracle, trial, seen);
    signal?.throwIfAborted();
    if (run.ok) break;
    const failed = report.tests.filter(({ status }) => status === "failed").map(({ file }) => file);
    const more = [...failed, ...report.unloaded].filter(
      (path) => trial.files.has(path) && oracle.isFrozen(path),
    );
    if (more.length === 0) return undefined;
    for (const path of more) red.add(path);
  }
  const now = await observeGate(own, trialOf(own, candidate));
  signal?.throwIfAborted();
  const problems = now.run.ok ? [] : judgeRun(now, undefined, excusedTests(oracle.settings));
  return problems.length === 0 ? undefined : resultOf(oracle, candidate, GATE, now, problems);
}
