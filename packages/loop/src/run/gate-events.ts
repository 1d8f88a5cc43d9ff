import { type GateName, type GateResult, type ProofOptions, withholdResult } from "@pawl/oracle";
import { oneLine, type Run } from "./run.js";

/** Tells of a gate's start and of its end. */
export type GateWatch = { [Key in "onGate" | "onResult"]: NonNullable<ProofOptions[Key]> };

const NO_TESTS = { passed: 0, failed: 0, skipped: 0 };

/** Emits the events of the gates that `work` runs. One that is cut off still gets its end. */
export async function watchGates<T>(run: Run, work: (watch: GateWatch) => Promise<T>): Promise<T> {
  let open: { readonly gate: GateName; readonly started: number } | undefined;
  const end = (result: GateResult | undefined): void => {
    if (open === undefined) return;
    const { passed = false, tests = NO_TESTS } =
      (result?.passed ? result : result && withholdResult(result)) ?? {};
    const problems = result === undefined ? ["it was cut off"] : problemsOf(run, result);
    run.emit({
      type: "gate-end",
      gate: open.gate,
      passed,
      tests,
      problems,
      durationMs: Date.now() - open.started,
    });
    open = undefined;
  };
  try {
    return await work({
      onGate(gate) {
        open = { gate, started: Date.now() };
        run.emit({ type: "gate-start", gate });
      },
      onResult(result) {
        run.signal.throwIfAborted();
        end(result);
      },
    });
  } finally {
    end(undefined);
  }
}

/** A later agent can read the journal, so it is told no more of a held-out gate than a prompt is. */
export function problemsOf(run: Run, result: GateResult): string[] {
  return withholdResult(result).problems.map(({ message, names }) =>
    oneLine(run, names.length === 0 ? message : `${message}: ${names.slice(0, 3).join(", ")}`),
  );
}
