import {
  buildConfinement,
  findSandbox,
  outsideGit,
  runCommand,
  withoutSecrets,
} from "@pawl/sandbox";
import type { GateResult } from "../gate-result.js";
import { candidateOfFolder, type Oracle } from "../oracle.js";
import type { GateOptions } from "../run-gate.js";
import { timeoutMs } from "../settings.js";
import { confinementFactsOf } from "./confinement.js";
import { roomDifferences } from "./differences.js";
import { planRoom } from "./plan.js";

/** How the gate may be tried in the checkout. */
export interface ExplainOptions extends GateOptions {
  /**
   * A person has asked for the suite to be run in the checkout. It then runs as it would in their
   * shell, and what it writes stays. Otherwise it runs only where a sandbox can discard that.
   */
  readonly asked?: boolean | undefined;
}

/**
 * Tries a failed iteration gate in the checkout. If it passes there, the result is a sentence that
 * says so, then how the two places differ. The lines name files and variables, and quote no content.
 */
export async function explainRoom(
  oracle: Oracle,
  result: GateResult,
  options: ExplainOptions = {},
): Promise<string[] | undefined> {
  if (!couldBeTheRoom(oracle, result)) return undefined;
  if (!(await passesInCheckout(oracle, result.command, options))) return undefined;
  return [
    "The iteration gate passes in your checkout and fails in the clean room.",
    ...(await roomDifferences(oracle, result)),
  ];
}

function couldBeTheRoom(oracle: Oracle, { gate, passed, ending, problems }: GateResult): boolean {
  if (gate !== "iteration" || passed || ending.kind === "cancelled") return false;
  // The checkout is judged by its exit code alone, which would then tell nothing new.
  if (ending.kind === "exited" && ending.code === 0) return false;
  if (problems.some(({ kind }) => kind === "flaky")) return false;
  // Where the frozen files differ from the checkout's, the two did not run the same tests.
  const { drift, testChanges } = planRoom(oracle, candidateOfFolder(oracle).files);
  return testChanges.length === 0 && drift.every(({ heldOut }) => heldOut);
}

async function passesInCheckout(
  oracle: Oracle,
  command: string,
  { asked, signal }: ExplainOptions,
): Promise<boolean> {
  const { root, settings } = oracle;
  const env = outsideGit(oracle.env ?? process.env);
  const job = { command, cwd: root, timeoutMs: timeoutMs(settings), signal };
  if (asked) return (await runCommand({ ...job, env })).ok;

  const { sandbox } = await findSandbox();
  if (!sandbox?.discards) return false;
  const to = buildConfinement(confinementFactsOf(oracle), {
    writable: [],
    network: true,
    checkout: "discarded",
    seesOtherWorktrees: true,
    seesHeldOut: true,
  });
  const harmless = { ...withoutSecrets(env, settings.workspace?.env), TMPDIR: "/tmp" };
  return (await runCommand({ ...job, env: harmless, confine: { sandbox, to } })).ok;
}
