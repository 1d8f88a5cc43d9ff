import { baselineOf } from "../baseline.js";
import { resultOf } from "../gate-result.js";
import { judgeRun } from "../judge.js";
import { observeGate } from "../observations.js";
import type { Candidate, Oracle } from "../oracle.js";
import { planRoom, type TestChange } from "../room/plan.js";
import type { GateOptions, Judged } from "../run-gate.js";
import { excusedTests } from "../settings.js";
import { findOthersFailures } from "../task/red-at-start.js";

/** The oracle as it would be with these changes frozen. */
export function withTests(oracle: Oracle, changes: readonly TestChange[]): Oracle {
  if (changes.length === 0) return oracle;
  const frozen = new Map(oracle.basis().frozen);
  let { inline } = oracle.basis();
  for (const { path, own, inline: inside } of changes) {
    if (inside !== undefined) inline = { home: inside.home, amended: new Map() };
    else if (own === undefined) frozen.delete(path);
    else frozen.set(path, own);
  }
  const basis = { ...oracle.basis(), frozen, inline };
  return { ...oracle, basis: () => basis };
}

/** The oracle once a person has accepted the tests of a candidate in place of the frozen ones. */
export function amendOracle(oracle: Oracle, candidate: Candidate): Oracle {
  const { testChanges } = planRoom(oracle, candidate.files);
  const amended = new Set([...(oracle.amended ?? []), ...testChanges.map(({ path }) => path)]);
  return { ...withTests(oracle, testChanges), amended: [...amended] };
}

/**
 * Runs the iteration gate with the work's own tests, as CI will. It may have other tests than the
 * frozen ones, so it is not held to those known at the freeze.
 *
 * @param own The oracle with the work's own tests.
 */
export async function judgeOwnTests(
  oracle: Oracle,
  own: Oracle,
  candidate: Candidate,
  { signal }: GateOptions,
): Promise<Judged> {
  const gate = "iteration";
  const excused = excusedTests(oracle.settings);
  const seen = await observeGate(own, {
    gate,
    files: planRoom(own, candidate.files).files,
    signal,
  });
  const others = await findOthersFailures(oracle, gate, seen, signal);
  let problems = judgeRun(seen, undefined, excused, undefined, others);
  if (problems.length === 0 && seen.report.cutOff.length + seen.tampered.length > 0) {
    const { report, tampered } = await baselineOf(oracle, gate, seen, signal);
    const allowed = { report: { ...seen.report, unloaded: [], cutOff: report.cutOff }, tampered };
    problems = judgeRun(seen, allowed, excused, undefined, others);
  }
  signal?.throwIfAborted();
  return {
    result: { ...resultOf(oracle, candidate, gate, seen, problems, others), own: true },
    seen,
  };
}
