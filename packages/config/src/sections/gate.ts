import * as z from "zod";
import { count, text } from "../fields.js";

/** The `[gate]` table. */
export const gate = z
  .strictObject({
    iteration: text
      .optional()
      .describe("The shell command that checks the agent's work. In a run, it checks every tick."),
    acceptance: text
      .optional()
      .describe(
        "The shell command that runs the held-out tests. Unset, Pawl finds one from `iteration`.",
      ),
    regression: text
      .optional()
      .describe(
        "The shell command that checks that what worked before still works. It is held out too.",
      ),
    timeout_seconds: count.default(600).describe("The limit for one run of a gate, or of `setup`."),
    require_proof: z
      .boolean()
      .default(true)
      .describe(
        "Whether `pawl run` needs proof to be done. Proof is a test that failed before and passes now.",
      ),
    known_failing: z
      .array(text)
      .default([])
      .describe(
        "Tests that need not pass. Name a test as `pawl verify` does, or name a whole file.",
      ),
  })
  .describe(
    "The commands that decide whether work is done. Both their exit codes and their test results count.",
  );
