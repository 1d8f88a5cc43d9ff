import * as z from "zod";
import { count, text } from "../fields.js";

/** The `[gate]` table. */
export const gate = z
  .strictObject({
    iteration: text.optional().describe("The shell command that checks every tick."),
    acceptance: text.optional().describe("The held-out check, run before work counts as done."),
    regression: text
      .optional()
      .describe("The check that what worked before still works. It is held out too."),
    timeout_seconds: count.default(600).describe("The limit for one run of a gate, or of `setup`."),
    require_proof: z
      .boolean()
      .default(true)
      .describe("Whether `pawl run` is done only with a test that failed before and passes now."),
    known_failing: z
      .array(text)
      .default([])
      .describe("Tests that need not pass, as `pawl verify` names them, or whole files."),
  })
  .describe("The checks that decide whether work is done. Exit code and test results both count.");
