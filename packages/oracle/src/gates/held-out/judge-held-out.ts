import type { Candidate, Oracle } from "../oracle.js";
import type { Amendment } from "../ratchet/amendment.js";
import { type Evidence, findFailToPass, NO_EVIDENCE } from "../ratchet/fail-to-pass.js";
import { withTests } from "../ratchet/own-tests.js";
import { planRoom } from "../room/plan.js";
import { type GateOptions, type Judged, judgeGate } from "../run-gate.js";
import type { GateName } from "../settings.js";

/** A held-out gate's result, and the oracle whose tests gave it. */
export interface HeldOutRun extends Judged {
  readonly oracle: Oracle;
}

/**
 * Runs a held-out gate. It may run the seen tests too, and fail for those that an amendment is
 * about. It then runs again as it would after the approval. Any other failure stands.
 */
export async function judgeHeldOut(
  oracle: Oracle,
  candidate: Candidate,
  gate: GateName,
  { amendment }: { readonly amendment?: Amendment | undefined },
  options: GateOptions,
): Promise<HeldOutRun> {
  const broken = amendment?.broken ?? [];
  const frozen = await judgeGate(oracle, candidate, gate, options);
  const { passed, problems } = frozen.result;
  const isAmended = problems.every(
    ({ kind, names }) =>
      names.length > 0 &&
      names.every((id) => (kind === "unloaded" ? !oracle.isHeldOut(id) : broken.includes(id))),
  );
  if (passed || broken.length === 0 || !isAmended) return { ...frozen, oracle };
  const amended = withTests(oracle, planRoom(oracle, candidate.files).testChanges);
  return { ...(await judgeGate(amended, candidate, gate, options)), oracle: amended };
}

/** The held-out tests that fail on the start, among those of gates that have all passed. */
export async function findHeldOutEvidence(
  runs: readonly HeldOutRun[],
  { candidate, start }: { readonly candidate: Candidate; readonly start: Candidate },
  counted: ReadonlySet<string>,
  { signal }: GateOptions,
): Promise<Evidence> {
  let { failToPass, flaky } = NO_EVIDENCE;
  for (const { oracle, seen, result } of runs) {
    const { gate } = result;
    const found = await findFailToPass({ oracle, gate, candidate, seen, start, counted, signal });
    failToPass = [...new Set([...failToPass, ...found.failToPass])];
    flaky = [...new Set([...flaky, ...found.flaky])];
  }
  return { failToPass, flaky };
}
