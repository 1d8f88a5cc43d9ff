import { cleanText, secretsIn } from "@pawl/sandbox";
import { redact } from "@pawl/text";
import type { GateResult } from "./gate-result.js";
import { isForDependencies } from "./gate-result.js";
import type { Receipt } from "./receipt.js";

/** The name of a run of a gate. */
export function nameOfRun({ gate, own, item }: GateResult): string {
  if (item) return "item's gate";
  return own ? "own tests" : gate;
}

/** How many tests a gate ran, or that it reported none. */
export function describeTests(result: GateResult): string {
  const { formats, tests } = result;
  if (isForDependencies(result)) return "not judged";
  if (formats.length === 0) return "no per-test results, so the exit code alone decided";
  const counts = Object.entries(tests).filter(([, count]) => count > 0);
  const summary = counts.map(([status, count]) => `${count} ${status}`).join(", ");
  return `${summary || "no tests"} (${formats.join(", ")})`;
}

/** A receipt in which all that a gate printed has been through `cleanText`. */
export function redactReceipt(
  receipt: Receipt,
  env: Readonly<Record<string, string | undefined>>,
): Receipt {
  const gates = receipt.gates.map((gate) => ({
    ...gate,
    output: cleanText(gate.output, env),
    ...(gate.excused && { excused: gate.excused.map((id) => cleanText(id, env)) }),
    problems: gate.problems.map((each) => ({
      ...each,
      names: each.names.map((name) => cleanText(name, env)),
    })),
  }));
  const clean = (ids: readonly string[]): string[] => ids.map((id) => cleanText(id, env));
  const { failToPass, flaky, rewritten, amendment, gaming } = receipt;
  return {
    ...{
      ...receipt,
      gates,
      failToPass: clean(failToPass),
      flaky: clean(flaky),
      knownFailing: clean(receipt.knownFailing),
      rewritten: clean(rewritten),
    },
    // Hidden characters stay in the diff, so that a person can be shown them.
    amendment: amendment && {
      ...amendment,
      broken: clean(amendment.broken),
      dropped: clean(amendment.dropped),
      diff: redact(amendment.diff, secretsIn(env)),
    },
    gaming: gaming && {
      ...gaming,
      suspects: gaming.suspects.map((suspect) => ({
        ...suspect,
        code: cleanText(suspect.code, env),
        because: cleanText(suspect.because, env),
      })),
      diff: redact(gaming.diff, secretsIn(env)),
    },
  };
}
