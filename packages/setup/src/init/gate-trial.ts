import type { KnownTests } from "@pawl/oracle";
import { cleanText, type Ending } from "@pawl/sandbox";
import { plain } from "@pawl/text";
import type { FirstGateRun } from "./first-run.js";

/** What the first run of the iteration gate found. `pawl init --json` prints it as `gate`. */
export interface GateTrial {
  readonly command: string;
  readonly setup: string | undefined;
  /** A `setup` that was taken out again, since only the checkout's own dependencies work here. */
  readonly droppedSetup: string | undefined;
  /** Nothing if `setup` failed. */
  readonly run: TrialRun | undefined;
  /** How the clean room differs from the checkout, if the gate passes only there. */
  readonly roomDifferences?: readonly string[] | undefined;
}

interface TrialRun extends Omit<KnownTests, "output" | "result"> {
  /** The last line of its output, if it failed and no test shows why. */
  readonly said: string | undefined;
}

/** A first run as a person may be shown it, without the gate's output. */
export function trialOf(
  command: string,
  { project, known, droppedSetup }: FirstGateRun,
): GateTrial {
  const trial = { command, setup: project.config.workspace.setup, droppedSetup };
  if (known === undefined) return { ...trial, run: undefined };
  const { output, result: _, ...run } = known;
  const isUnexplained = !isSuccess(run.ending) && run.failing + run.unloaded === 0;
  const last = cleanText(output, project.host.env).trim().split("\n").at(-1) ?? "";
  const said = isUnexplained ? plain(last, { maxLength: 160 }) : undefined;
  return { ...trial, run: { ...run, said } };
}

function isSuccess(ending: Ending): boolean {
  return ending.kind === "exited" && ending.code === 0;
}
