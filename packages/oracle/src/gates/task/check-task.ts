import { pathSet } from "@pawl/core";
import { findGateFiles } from "../definition/find-gate-files.js";
import { type GateResult, withProblem } from "../gate-result.js";
import { judgeHeldOut } from "../held-out/judge-held-out.js";
import { judgeRun, type Problem, withStatus } from "../judge.js";
import { recallGate } from "../observations.js";
import type { Candidate, Oracle } from "../oracle.js";
import type { Amendment } from "../ratchet/amendment.js";
import { withTests } from "../ratchet/own-tests.js";
import type { Observation } from "../room/clean-room.js";
import { planRoom } from "../room/plan.js";
import type { GateOptions } from "../run-gate.js";
import { excusedTests } from "../settings.js";
import { asGate, namedBy } from "./task-oracle.js";

/** What an item's gate does before any work. With `unknown`, it could not be started. */
export type GateAtStart = "red" | "green" | "flaky" | "unknown";

/** The runs of a task's gates on the work, and what turned green with its own. */
export interface TaskCheck {
  readonly results: readonly GateResult[];
  readonly failToPass: readonly string[];
}

const WHOLE = "the item's gate";

const NO_PROOF: Readonly<Record<Exclude<GateAtStart, "red">, Problem>> = {
  green: {
    kind: "no-tests",
    message: "it passes without your change too, so its tests show nothing",
    names: [],
  },
  flaky: { kind: "flaky", message: "it both passed and failed on the same files", names: [] },
  unknown: { kind: "setup", message: "it could not be run on the start", names: [] },
};

/** Runs a task's own gate on the start, twice. It is nothing for a task with none. */
export async function tryOwnGate(
  oracle: Oracle,
  options: GateOptions,
): Promise<GateAtStart | undefined> {
  const { own, start } = oracle.task ?? {};
  if (own === undefined || start === undefined) return undefined;
  return (await runOnStart(oracle, own, start, options)).state;
}

/** Runs the gates that a task must keep green, and then the one that it must turn green. */
export async function checkTask(
  oracle: Oracle,
  candidate: Candidate,
  amendment: Amendment | undefined,
  options: GateOptions,
): Promise<TaskCheck> {
  const results: GateResult[] = [];
  if (oracle.task === undefined) return { results, failToPass: [] };
  const { own, kept, start } = oracle.task;
  const judge = async (command: string): ReturnType<typeof judgeHeldOut> => {
    const laid = await withAwaitedTests(oracle, command, candidate, options);
    const by = asGate(laid, command);
    const run = await judgeHeldOut(by.oracle, candidate, by.gate, { amendment }, options);
    return { ...run, result: { ...run.result, item: true } };
  };
  for (const command of new Set(kept)) results.push((await judge(command)).result);
  if (own === undefined) return { results, failToPass: [] };

  const { result, seen, oracle: used } = await judge(own);
  const failed = (last: GateResult): TaskCheck => ({ results: [...results, last], failToPass: [] });
  if (!result.passed) return failed(result);
  const again = (await judge(own)).result;
  if (!again.passed) return failed(withProblem(again, NO_PROOF.flaky));
  const { state, before } = await runOnStart(used, own, start, options);
  // Where no proof is asked for, as for new tests of old code, it is enough that the gate was red without them.
  if (state === "green" && oracle.settings.gate.require_proof === false)
    return { results: [...results, result], failToPass: [] };
  if (state !== "red") return failed(withProblem(result, NO_PROOF[state]));
  const passed = new Set(withStatus(before.report, "passed"));
  const tests =
    result.gate === "iteration"
      ? withStatus(seen.report, "passed").filter((id) => !passed.has(id))
      : [];
  return { results: [...results, result], failToPass: tests.length > 0 ? tests : [WHOLE] };
}

/** The oracle with the work's version of the tests and scripts that a gate names, and that are yet to be written. */
export async function withAwaitedTests(
  oracle: Oracle,
  command: string,
  { files }: Candidate,
  { signal }: GateOptions,
): Promise<Oracle> {
  const { frozen, source } = oracle.basis();
  const { testChanges } = planRoom(oracle, files);
  const isScript = pathSet(findGateFiles(files, { gate: { iteration: command } })).has;
  const scripts = [...files]
    .filter(([path]) => !source.has(path) && !oracle.isFrozen(path) && isScript(path))
    .map(([path, own]) => ({ path, own, frozen: undefined }));
  if (testChanges.length + scripts.length === 0) return oracle;

  const by = asGate(oracle, command);
  const trial = { gate: by.gate, files: planRoom(by.oracle, source).files, signal };
  const { report } = await recallGate(by.oracle, trial, undefined, () => true);
  const hasRunNothing =
    report.formats.length > 0 &&
    report.tests.every(({ status }) => status === "skipped") &&
    report.unloaded.every((file) => !frozen.has(file));
  const added = testChanges.filter((each) => each.frozen === undefined && !each.inline);
  const isNamed = namedBy(command, files);
  const isAwaited = scripts.length > 0 || added.some(({ path }) => isNamed(path));
  return withTests(oracle, [...scripts, ...(hasRunNothing ? testChanges : isAwaited ? added : [])]);
}

async function runOnStart(
  given: Oracle,
  command: string,
  start: Candidate,
  { signal }: GateOptions,
): Promise<{ readonly state: GateAtStart; readonly before: Observation }> {
  const { oracle, gate } = asGate(given, command);
  const trial = { gate, files: planRoom(oracle, start.files).files, signal };
  const before = await recallGate(oracle, trial, undefined, () => true);
  const again = await recallGate(oracle, { ...trial, isRerun: true }, undefined, () => true);
  signal?.throwIfAborted();
  const [first, second] = [before, again].map(
    (seen) => judgeRun(seen, undefined, excusedTests(oracle.settings)).length === 0,
  );
  if (!before.dependencies || !again.dependencies) return { state: "unknown", before };
  return { state: first !== second ? "flaky" : first ? "green" : "red", before };
}
