import { PawlError, pathSet } from "@pawl/core";
import {
  describeProblem,
  explainRoom,
  type GateResult,
  isForDependencies,
  roomDifferences,
  tryOwnGate,
} from "@pawl/oracle";
import { cleanText, hasRun } from "@pawl/sandbox";
import { quote } from "@pawl/text";
import { Halt } from "../rules/stops.js";
import { amendedOracle } from "./amendments.js";
import { checkIteration, gateFeedback } from "./check-work.js";
import type { Run } from "./run.js";
import { shareGreenStart, takeGreenStart } from "./shared-start.js";

/**
 * Runs the iteration gate before any money is spent. A red gate is how a task starts, but one that
 * is flaky, or red only in the clean room, is one that no agent can mend.
 */
export async function tryGateFirst(run: Run): Promise<void> {
  await requireRedGate(run);
  if (takeGreenStart(run)) return;
  const { iteration } = await checkIteration(run, { once: false });
  if (iteration.passed) return shareGreenStart(run);
  if (run.state.feedback.length === 0) run.state.feedback = [gateFeedback(run, iteration)];
  if (iteration.item) return;
  const { oracle, state, signal, place } = run;
  if (oracle.task !== undefined && iteration.formats.length === 0) {
    const text =
      "The iteration gate is red and names no tests, so none can be left to another item. It must pass too.";
    run.emit({ type: "notice", text });
  }
  const say = (headline: string, differences: readonly string[]): string =>
    [headline, ...describeFailure(iteration), ...differences]
      .map((line) => cleanText(line, place.host.env))
      .join("\n");
  if (isForDependencies(iteration) && state.tip === state.base)
    throw new PawlError(say("No agent can mend the checkout's dependencies.", []));
  const isFlaky = iteration.problems.some(({ kind }) => kind === "flaky");
  const [headline, ...differences] =
    (state.tip === state.base && (await explainRoom(oracle, iteration, { signal }))) || [];
  const objection = isFlaky
    ? "The iteration gate is flaky: it both passed and failed on the same files."
    : headline && say(headline, differences);
  if (objection !== undefined && !run.options.force)
    throw new PawlError(`${objection}\nMend that, or start anyway with \`--force\`.`);
  if (objection !== undefined) run.emit({ type: "notice", text: objection });
  else if (!hasRun(iteration.ending)) {
    const known = await roomDifferences(oracle, iteration);
    run.emit({
      type: "notice",
      text: say("The iteration gate could not run in the clean room.", known),
    });
  }
}

/** A gate that is not steadily red could show nothing about the work. */
async function requireRedGate(run: Run): Promise<void> {
  const state = await tryOwnGate(amendedOracle(run), run);
  if (state !== "green" && state !== "flaky") return;
  const why = state === "green" ? "already passes" : "is flaky: it both passed and failed";
  throw new Halt(
    "unproved",
    `Its gate ${quote(run.options.gates?.own ?? "")} ${why} before any work, so it can prove nothing. Commit a test that fails, or change the item's gate.`,
  );
}

/** The held-out gates run only at the end, which is a costly time to find them broken or missing. */
export function warnOfHeldOut({ config: { gate, safety }, oracle, emit }: Run): void {
  const { frozen, outside } = oracle.basis();
  const hasFiles = outside.size > 0 || [...frozen.keys()].some(oracle.isHeldOut);
  const named = pathSet(safety.holdout_paths).bases.find((base) => gate.acceptance?.includes(base));
  if (!hasFiles && named !== undefined) {
    emit({
      type: "notice",
      text: `The acceptance gate names ${quote(named)}, which holds no file.`,
    });
  }
}

/** The gate's problems, and the end of its output. */
function describeFailure({ problems, output }: GateResult): string[] {
  const tail = output.trimEnd().split("\n").slice(-8);
  return [
    ...problems.flatMap((problem) => describeProblem(problem, 3)),
    ...tail.filter((line) => line !== "").map((line) => `  | ${line.slice(0, 200)}`),
  ];
}
