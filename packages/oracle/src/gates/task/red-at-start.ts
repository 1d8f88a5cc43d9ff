import { isIn, withStatus } from "../judge.js";
import { recallGate } from "../observations.js";
import type { Candidate, Oracle } from "../oracle.js";
import { type TestReport, testId } from "../reports/test-report.js";
import type { Observation } from "../room/clean-room.js";
import { planRoom } from "../room/plan.js";
import type { GateName } from "../settings.js";
import { asGate } from "./task-oracle.js";

/** The failures of a run that a task need not mend: the ids of tests, and files that could not load. */
export async function findOthersFailures(
  oracle: Oracle,
  gate: GateName,
  seen: Observation,
  signal: AbortSignal | undefined,
): Promise<ReadonlySet<string>> {
  const { task } = oracle;
  if (task === undefined || failuresOf(seen.report).length === 0) return new Set();
  const { start, others, fixed } = task;
  const redOn = async (
    { files }: Candidate,
    by: { readonly oracle: Oracle; readonly gate: GateName } = { oracle, gate },
  ): Promise<string[]> => {
    const trial = { gate: by.gate, files: planRoom(by.oracle, files).files, signal };
    return stillRed((await recallGate(by.oracle, trial, seen)).report, seen.report);
  };
  let red = (await redOn(start)).filter((id) => !fixed?.tests.includes(id));
  for (const part of gate === "iteration" ? [] : (fixed?.heldOutIn ?? [])) {
    const there = red.length === 0 ? [] : await redOn(part);
    red = red.filter((id) => there.includes(id));
  }
  if (others === "any") return new Set(red);
  const claimed = new Set<string>();
  for (const command of others) {
    if (claimed.size === new Set(red).size) break;
    for (const id of await redOn(start, asGate(oracle, command)))
      if (red.includes(id)) claimed.add(id);
  }
  return claimed;
}

/** The failures of a run that an earlier one had too. Ids are compared whole, so a red test excuses no namesake. */
function stillRed(before: TestReport, now: TestReport): string[] {
  const [was, is] = [failuresOf(before), failuresOf(now)];
  const passed = new Set(withStatus(before, "passed"));
  const count = (ids: readonly string[], id: string): number =>
    ids.filter((each) => each === id).length;
  // Tests that share an id are told apart by their order.
  const hasTurned = (id: string): boolean => {
    const [then, later] = [before, now].map(({ tests }) => tests.filter((t) => testId(t) === id));
    return (then ?? []).some(
      ({ status }, index) => status === "passed" && later?.[index]?.status !== "passed",
    );
  };
  const again = is.filter(
    (id) => count(is, id) <= count(was, id) && !(passed.has(id) && hasTurned(id)),
  );
  // A file may load now, for what the work added, and still fail for what another task is to add.
  const files = before.unloaded.filter((file) => file !== "");
  const loaded = files.flatMap((file) => {
    const ids = now.tests
      .filter((test) => test.status === "failed" && isIn(file, test))
      .map(testId)
      .filter((id) => !passed.has(id));
    return ids.length === 0 ? [] : [file, ...ids];
  });
  // A failure with no name could stand for any other.
  return [...new Set([...again, ...loaded])].filter((id) => id !== "");
}

function failuresOf(report: TestReport): string[] {
  return [...withStatus(report, "failed"), ...withStatus(report, "missing"), ...report.unloaded];
}
