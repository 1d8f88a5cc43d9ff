import type { Project } from "@pawl/guard";
import { acceptOffer, type Offer } from "../offers.js";
import { editFrozenConfig, explainFirstRun, runFirstGate } from "./first-run.js";
import { type GateTrial, trialOf } from "./gate-trial.js";
import { type Ask, questionAbout } from "./questions.js";

/** Who hears of the gate's first run, and answers for it. */
export interface TrialOptions {
  /** Without it nothing is asked, and each offer is left open. */
  readonly ask?: Ask | undefined;
  /** Hears which commands are starting, in order. An empty list says that they have ended. */
  readonly onRunning?: ((commands: readonly string[]) => void) | undefined;
}

interface Tried {
  /** Frozen anew if its config was changed. */
  readonly project: Project;
  readonly gate: GateTrial | undefined;
  readonly open: readonly Offer[];
}

/** Waits for one run of the iteration gate, and offers to excuse the tests that already fail. */
export async function tryIterationGate(
  frozen: Project,
  isSetupGuessed: boolean,
  { ask, onRunning }: TrialOptions,
): Promise<Tried> {
  const command = frozen.config.gate.iteration;
  if (command === undefined) return { project: frozen, gate: undefined, open: [] };
  const first = await runFirstGate(frozen, {
    isSetupGuessed,
    onRun: ({ config: { workspace } }) =>
      onRunning?.(workspace.setup ? [workspace.setup, command] : [command]),
  }).finally(() => onRunning?.([]));
  const { project, known } = first;
  const gate = trialOf(command, first);
  const roomDifferences = known && (await explainFirstRun(project, known));
  // Tests that pass in the checkout are not for excusing.
  if (roomDifferences) return { project, gate: { ...gate, roomDifferences }, open: [] };
  // Where no test ran at all, the likely cause is a missing package, which nobody should excuse.
  if (!known?.tests || known.failingTests.length === 0) return { project, gate, open: [] };

  const offer: Offer = { kind: "known-failing", tests: known.failingTests };
  if (ask === undefined) return { project, gate, open: [offer] };
  if (!(await ask(questionAbout(offer, gate)))) return { project, gate, open: [] };
  const excusing = await editFrozenConfig(project, (text) => acceptOffer(text, offer));
  const excused = trialOf(command, { ...first, known: { ...known, failingTests: [] } });
  return { project: excusing, gate: excused, open: [] };
}
