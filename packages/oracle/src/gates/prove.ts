import { PawlError } from "@pawl/core";
import { checkGaming, type GamingTerms } from "./gaming/suspect-code.js";
import type { GateResult } from "./gate-result.js";
import { runHeldOutGates } from "./held-out/held-out-gates.js";
import { findHeldOutEvidence } from "./held-out/judge-held-out.js";
import { heldOutGates } from "./held-out/owed.js";
import type { Candidate, Oracle } from "./oracle.js";
import { findDependencyEdits, refusalFor } from "./packages/check.js";
import { findEditsBySetup } from "./packages/snapshots.js";
import {
  type CheckOptions,
  checkTests,
  NOTHING_TO_CHECK,
  startOf,
  type TestCheck,
} from "./ratchet/check-tests.js";
import { NO_EVIDENCE } from "./ratchet/fail-to-pass.js";
import { amendOracle } from "./ratchet/own-tests.js";
import { keepReceipt, type Level, type Receipt, withCodeApproved, withOutcome } from "./receipt.js";
import { carriedFiles } from "./room/clean-room.js";
import { sandboxFor } from "./room/confinement.js";
import { environmentDigest } from "./room/environment.js";
import { planRoom } from "./room/plan.js";
import { configuredGates, type GateName } from "./settings.js";
import { digestOfWaiting } from "./waiting.js";

/** How to prove a candidate. */
export interface ProofOptions extends CheckOptions, GamingTerms {
  readonly level: Level;
  /** What `checkTests` has just said of this candidate, so that those runs are not made again. */
  readonly checked?: TestCheck | undefined;

  /**
   * Asked once the held-out gates are due. Work is not done if they are skipped. A failure that is
   * untold leaves the same receipt as that.
   */
  readonly admitHeldOut?: (() => "run" | "run-untold" | "skip") | undefined;
  /** Called before each gate that is run. */
  readonly onGate?: ((gate: GateName) => void) | undefined;
  /** Called after each of those, with its first failure or else its last result. */
  readonly onResult?: ((result: GateResult) => void) | undefined;
}

/** Runs the gates on a candidate and stores the receipt. Held-out gates wait for the iteration gate. */
export async function prove(
  oracle: Oracle,
  candidate: Candidate,
  given: ProofOptions,
): Promise<Receipt> {
  const names = configuredGates(oracle.settings);
  if (names.length === 0) {
    throw new PawlError(
      "No gate is set. Add `iteration` under `[gate]` in pawl.toml, then run `pawl freeze`.",
    );
  }
  const start = startOf(oracle, given);
  const options = { ...given, start };
  const check = options.checked ?? (await checkSeen(oracle, candidate, options));
  const owed = heldOutGates(oracle);
  const admitted =
    check.passed && owed.length > 0 ? (options.admitHeldOut?.() ?? "run") : undefined;
  const { frozen: heldOut = [], unfrozen = [] } = admitted?.startsWith("run")
    ? await runHeldOutGates(check.oracle ?? oracle, { candidate, check, options })
    : {};
  const results = [...heldOut, ...unfrozen].map(({ result }) => result);
  const isGreen = check.passed && admitted !== "skip" && results.every((result) => result.passed);
  // An edit may have been made while the gates ran.
  const edited = isGreen
    ? (findDependencyEdits(oracle, candidate, options.accept).used ??
      (await findEditsBySetup(oracle, candidate, options.signal)))
    : undefined;
  const passed = isGreen && edited === undefined;
  const unseen =
    passed && !options.skipEvidence
      ? await findHeldOutEvidence(heldOut, { candidate, start }, check.ran, options)
      : NO_EVIDENCE;

  const gates = edited
    ? [refusalFor(oracle, candidate, edited)]
    : [...check.results, ...(passed || admitted === "run" ? results : [])];
  const failToPass = passed ? [...check.failToPass, ...unseen.failToPass] : [];
  const { sandbox, reason } = await sandboxFor(oracle);
  const receipt: Omit<Receipt, "id"> = {
    version: 1,
    at: new Date().toISOString(),
    done: false,
    outcome: "not-done",
    tree: candidate.tree,
    start: start.tree,
    freeze: oracle.freeze,
    level: options.level,
    failToPass,
    flaky: [...check.flaky, ...unseen.flaky],
    heldOutTests: [...unseen.failToPass, ...unseen.flaky],
    rewritten: check.rewritten,
    amended: oracle.amended ?? [],
    ...(passed ? checkGaming(oracle, candidate, start, options) : { approvedCode: [] }),
    room: { sandbox: sandbox?.name ?? null, reason },
    dependencies: gates[0]?.dependencies?.kind ?? "none",
    carried: [...carriedFiles(oracle, candidate.files).keys()],
    environment: environmentDigest(oracle),
    gates,
    notRun: owed.filter((name) => !gates.some(({ gate }) => gate === name)),
    drift: planRoom(oracle, candidate.files).drift,
    knownFailing: [
      ...new Set([
        ...(oracle.settings.gate.known_failing ?? []),
        ...check.results.flatMap(({ excused = [] }) => excused),
      ]),
    ],
    quarantined: oracle.settings.quarantine ?? [],
  };
  if (!passed) return keepReceipt(oracle, candidate, receipt);
  const { amendment } = check;
  const digest = digestOfWaiting({ amendment, gaming: receipt.gaming });
  const settle = digest === options.accept ? withCodeApproved : withOutcome;
  if (amendment === undefined) return keepReceipt(oracle, candidate, settle(receipt));

  const amended = amendOracle(oracle, candidate);
  const approved = settle({
    ...receipt,
    amended: amended.amended ?? [],
    gates: gates.slice(1).map((result) => ({ ...result, own: undefined })),
  });
  if (digest === options.accept) return keepReceipt(oracle, candidate, approved);
  // This one is found only once the tests are frozen as the work has them. No gate need run then.
  keepReceipt(amended, candidate, approved);
  return keepReceipt(oracle, candidate, withOutcome({ ...receipt, amendment }));
}

async function checkSeen(
  oracle: Oracle,
  candidate: Candidate,
  options: ProofOptions,
): Promise<TestCheck> {
  if (oracle.settings.gate.iteration === undefined) return NOTHING_TO_CHECK;
  options.onGate?.("iteration");
  const check = await checkTests(oracle, candidate, options);
  const result = decidingResult(check);
  if (result !== undefined) options.onResult?.(result);
  return check;
}

/** The result that says most about a check: its first failure, or else its last run. */
export function decidingResult({ passed, results }: TestCheck): GateResult | undefined {
  return (passed ? undefined : results.find((result) => !result.passed)) ?? results.at(-1);
}
