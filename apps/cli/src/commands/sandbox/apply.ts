import { requirePlace } from "@pawl/guard";
import { applySavedPatch, type PatchOutcome } from "@pawl/runtime";
import { counted } from "@pawl/text";
import type { Cli } from "../../area.js";
import { requireHuman } from "../../human.js";
import { type JsonOption, report } from "../../output.js";
import { reviewData, reviewLines } from "./review.js";

interface ApplyOptions extends JsonOption {
  readonly approve?: boolean;
}

/** `pawl sandbox apply`. */
export async function apply(cli: Cli, name: string, options: ApplyOptions): Promise<void> {
  if (options.approve) requireHuman(cli, "sandbox apply --approve");
  const outcome = await applySavedPatch(requirePlace(cli.cwd, cli.host), name, options);
  const { saved, applied } = outcome;
  report(options, { id: saved.id, applied, ...reviewData(outcome) }, describeOutcome(outcome));
  if (!applied) process.exitCode = 2;
}

function describeOutcome(outcome: PatchOutcome): string[] {
  if (outcome.state !== "applies") return reviewLines(outcome);
  const {
    saved: { id },
    judgement,
  } = outcome;
  if (!outcome.applied) return [`${id} was not applied.`, ...reviewLines(outcome)];
  return [
    `Applied ${id} to ${counted(judgement.changes.length, "file")}. Nothing is staged or committed.`,
    ...(outcome.changedFrozen
      ? ["The gates keep to the frozen files until you run `pawl freeze`."]
      : []),
  ];
}
