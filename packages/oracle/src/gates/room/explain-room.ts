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
import { checkoutDependencies } from "./dependencies.js";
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
  const trial = await tryInCheckout(oracle, result.command, options);
  if (trial === "fails") return undefined;
  return [
    "The iteration gate passes in your checkout and fails in the clean room.",
    ...(await roomDifferences(oracle, result, trial === "needs-home")),
  ];
}

function couldBeTheRoom(oracle: Oracle, { gate, passed, ending, problems }: GateResult): boolean {
  if (gate !== "iteration" || passed || ending.kind === "cancelled") return false;
  // The checkout is judged by its exit code alone, which would then tell nothing new.
  if (ending.kind === "exited" && ending.code === 0) return false;
  if (problems.some(({ kind }) => kind === "flaky" || kind === "dependencies")) return false;
  // Where the frozen files differ from the checkout's, the two did not run the same tests.
  const { drift, testChanges } = planRoom(oracle, candidateOfFolder(oracle).files);
  return testChanges.length === 0 && drift.every(({ heldOut }) => heldOut);
}

/** Runs the gate in the checkout. If it fails there confined, it is tried with the home folder in sight. */
async function tryInCheckout(
  oracle: Oracle,
  command: string,
  { asked, signal }: ExplainOptions,
): Promise<"passes" | "needs-home" | "fails"> {
  const { root, settings } = oracle;
  const env = outsideGit(oracle.env ?? process.env);
  const job = { command, cwd: root, timeoutMs: timeoutMs(settings), signal };
  if (asked) return (await runCommand({ ...job, env })).ok ? "passes" : "fails";

  const { sandbox } = await findSandbox();
  if (!sandbox?.discards) return "fails";
  const { readable = [], writable = [], services, env: named } = settings.workspace ?? {};
  const { installed } = checkoutDependencies(oracle, oracle.basis().source);
  const facts = confinementFactsOf(oracle, command, Object.values(installed));
  const harmless = { ...withoutSecrets(env, named), TMPDIR: "/tmp" };
  const passes = async (seesHome: boolean): Promise<boolean> => {
    const to = buildConfinement(facts, {
      writable: [],
      readOnly: Object.values(installed).filter((path) => !path.startsWith(`${root}/`)),
      readable: [...readable, ...writable],
      // Whatever sees the home folder must have no way to pass on what it finds there.
      ...(seesHome ? { seesHome, network: false } : { network: true, services }),
      checkout: "discarded",
      seesOtherWorktrees: true,
      seesHeldOut: true,
    });
    return (await runCommand({ ...job, env: harmless, confine: { sandbox, to } })).ok;
  };
  if (await passes(false)) return "passes";
  return (await passes(true)) ? "needs-home" : "fails";
}
