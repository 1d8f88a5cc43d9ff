import type { CommandResult } from "@pawl/sandbox";
import { findProgram } from "@pawl/sandbox";
import type { Invocation } from "./agent.js";
import { jsonLines } from "./programs.js";

// A program may print nothing while a subagent works, so its spend is also read on a timer.
const METER_INTERVAL_MS = 2_000;

/** A program that prints JSON lines, and takes no budget of its own. */
export interface MeteredProgram {
  /** Its name on the PATH, then its arguments. The prompt goes to its standard input. */
  readonly command: readonly [string, ...string[]];
  /** Its whole environment. */
  readonly env: Invocation["env"];
  /** Takes in one line of its output, and says what the agent has started to do, if anything. */
  onEvent(event: Record<string, unknown>): string | undefined;
  /** The dollars spent so far. Give `undefined` if they are not known, or the program is ending anyway. */
  spentUsd(): number | undefined;
}

/** How a metered program ended. */
export interface MeteredRun extends CommandResult {
  /** Set if it was ended at the budget. Its outcome is then `out-of-budget`, whatever it said. */
  readonly isCutOff: boolean;
}

/** Runs an agent's program, and ends it once it has spent more than the call's budget. */
export async function runMetered(call: Invocation, program: MeteredProgram): Promise<MeteredRun> {
  const [name, ...args] = program.command;
  const overspent = new AbortController();
  const watch = (): void => {
    if ((program.spentUsd() ?? 0) > call.budgetUsd) overspent.abort();
  };
  const timer = setInterval(watch, METER_INTERVAL_MS);
  try {
    const run = await call.run({
      command: [findProgram(name, call.env) ?? name, ...args],
      env: program.env,
      input: call.prompt,
      signal: overspent.signal,
      onOutput: jsonLines((event) => {
        const activity = program.onEvent(event);
        if (activity !== undefined) call.report(activity);
        watch();
      }),
    });
    return { ...run, isCutOff: overspent.signal.aborted && !run.ok };
  } finally {
    clearInterval(timer);
  }
}
