import { PawlError } from "@pawl/core";
import { captureFile, isSameFile } from "../files/file-state.js";
import { hashFile } from "../files/store.js";
import { baselineOf, foundEveryTest } from "./baseline.js";
import { narrowedTests } from "./build-files.js";
import { type GateResult, resultOf, withProblem } from "./gate-result.js";
import { followMoves } from "./inline/results.js";
import { judgeRun, type Problem } from "./judge.js";
import { observeGate } from "./observations.js";
import type { Candidate, Oracle } from "./oracle.js";
import type { Observation } from "./room/clean-room.js";
import { planRoom } from "./room/plan.js";
import { excusedTests, type GateName } from "./settings.js";
import { findOthersFailures } from "./task/red-at-start.js";

/** Lets a caller end a run early. */
export interface GateOptions {
  readonly signal?: AbortSignal | undefined;
}

/** A gate's result, with all that was seen of its run. */
export interface Judged {
  readonly result: GateResult;
  readonly seen: Observation;
}

/** Runs one frozen gate on a candidate in a clean room, and holds it to the tests known at the freeze. */
export async function runGate(
  oracle: Oracle,
  candidate: Candidate,
  gate: GateName,
  options: GateOptions = {},
): Promise<GateResult> {
  return (await judgeGate(oracle, candidate, gate, options)).result;
}

/**
 * Runs the iteration gate as often as `gate_stability_runs` asks, at least once. If the runs
 * disagree, the result is a failure with a `flaky` problem.
 */
export async function runStableGate(
  oracle: Oracle,
  candidate: Candidate,
  options: GateOptions = {},
): Promise<GateResult> {
  return (await judgeStableGate(oracle, candidate, options)).result;
}

/** `runGate`, for a caller that goes on to compare runs. */
export async function judgeGate(
  oracle: Oracle,
  candidate: Candidate,
  gate: GateName,
  { signal }: GateOptions,
): Promise<Judged> {
  if (oracle.settings.gate[gate] === undefined)
    throw new PawlError(`No ${gate} gate is set. Add \`gate.${gate}\` to pawl.toml.`);
  const excused = excusedTests(oracle.settings);
  const seen = await observeGate(oracle, {
    gate,
    files: planRoom(oracle, candidate.files).files,
    signal,
  });

  const others = await findOthersFailures(oracle, gate, seen, signal);
  let problems = judgeRun(seen, undefined, excused, undefined, others);
  // A gate that is plainly red needs no baseline. One that exits 0 is owed the full reason.
  if (problems.length === 0 || seen.run.ok) {
    const overlays = [oracle.basis().source, candidate.files].map(
      (tree) => planRoom(oracle, tree).inline,
    );
    const baseline = followMoves(await baselineOf(oracle, gate, seen, signal), seen, overlays);
    signal?.throwIfAborted();
    problems = [
      ...judgeRun(seen, baseline, excused, oracle.isFrozen, others),
      ...(foundEveryTest(baseline)
        ? []
        : narrowedTests(seen.report.formats, oracle.basis().source, candidate.files)),
      ...(gate === "iteration" ? [] : changedOutside(oracle)),
    ];
  }
  return { result: resultOf(oracle, candidate, gate, seen, problems, others), seen };
}

/** `runStableGate`, for a caller that goes on to compare runs. */
export async function judgeStableGate(
  oracle: Oracle,
  candidate: Candidate,
  options: GateOptions,
): Promise<Judged> {
  const first = await judgeGate(oracle, candidate, "iteration", options);
  for (let run = 2; run <= (oracle.settings.safety?.gate_stability_runs ?? 0); run += 1) {
    const next = await judgeGate(oracle, candidate, "iteration", options);
    if (next.result.passed === first.result.passed) continue;
    const { result, seen } = first.result.passed ? next : first;
    const message = `the gate is flaky: runs 1 and ${run} disagree about the same tree`;
    return { result: withProblem(result, { kind: "flaky", message, names: [] }), seen };
  }
  return first;
}

/** Held-out files outside the repository are run where they are, so a change cannot be overlaid. */
function changedOutside(oracle: Oracle): Problem[] {
  const names = [...oracle.basis().outside]
    .filter(([path, state]) => !isSameFile(state, captureFile(path, { addFile: hashFile })))
    .map(([path]) => path);
  return names.length === 0
    ? []
    : [{ kind: "tampered", message: "changed since the freeze", names }];
}
