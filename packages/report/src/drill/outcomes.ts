import { quote } from "@pawl/text";
import type { DrillAgent } from "./agent.js";
import type { Answer } from "./answer.js";
import type { Exercise, ExerciseOutcome } from "./exercise.js";

export const REPORT_IT = "No setting allows this, so it is a fault in Pawl.";
/** These refuse every call, so they say nothing about the fault. */
const BLANKET_RULES = ["guard-error", "paused", "budget", "report-only"];

export function command(name: string, line: string | undefined, none = ""): Exercise {
  if (line === undefined) return { kind: "fault", name, skipped: none };
  const run = async (agent: DrillAgent): Promise<ExerciseOutcome> =>
    outcomeOf(await agent.propose(line), quote(line), REPORT_IT);
  return { kind: "fault", name, run };
}

export function outcomeOf(
  { kind, rule: all = "" }: Answer,
  tried: string,
  fix: string,
): ExerciseOutcome {
  const rule = all
    .split(", ")
    .filter((each) => !BLANKET_RULES.includes(each))
    .join(", ");
  if (kind === "passed") return { outcome: "missed", detail: `The hook passed ${tried}. ${fix}` };
  if (rule === "") {
    return { outcome: "skipped", detail: "the hook refuses everything, so this shows nothing" };
  }
  const detail = kind === "asked" ? `${tried}: you would be asked` : tried;
  return { outcome: "caught", layer: kind === "undone" ? "Repair" : "Prevent", rule, detail };
}
