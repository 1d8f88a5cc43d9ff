import * as z from "zod";
import { count } from "../fields.js";

/** The `[stops]` table. */
export const stops = z
  .strictObject({
    max_iter: count.default(30).describe("The most ticks in one run."),
    no_progress_after: count.default(3).describe("Stop after this many ticks that change nothing."),
    plan_stall_after: count
      .default(6)
      .describe("Stop after this many ticks that finish no item of the plan."),
    review_stall_after: count.default(4).describe("Stop after this many rejections in a row."),
    max_acceptance_attempts: count
      .default(5)
      .describe("Stop when the held-out gates have refused this many versions of the work."),
    max_held_out_failures: count
      .default(10)
      .describe(
        "Under the hooks, for how many versions of one task an agent is told that held-out tests fail.",
      ),
    max_seconds: count
      .default(43_200)
      .describe("The longest that a run may take, waiting included."),
    tick_timeout_seconds: count
      .default(3600)
      .describe("The longest that the agent may take in one tick."),
    max_cost_usd: z.number().min(0).optional().describe("Overrides `agent.max_cost_usd`."),
    max_stop_refusals: count
      .default(3)
      .describe("How often an agent is sent back to work before it may stop, unfinished."),
  })
  .describe("When to give up.");
