import { DEFAULT_TOKENS_PER_DAY } from "@pawl/core";
import * as z from "zod";
import { text } from "../fields.js";

/** The `[budget]` table. */
export const budget = z
  .strictObject({
    loop: text
      .optional()
      .describe(
        "The row of `loop-budget.md` that applies. By default, each limit is the highest that any row gives.",
      ),
    level: z
      .enum(["L0", "L1", "L2", "L3"])
      .optional()
      .describe(
        "Chooses the value in a cell such as `0 (L1) / 2 (L2)`. By default, the lowest one holds.",
      ),
    max_runs_per_day: z.int().min(0).optional().describe("The most runs in one UTC day."),
    max_tokens_per_day: z
      .union([z.int().min(0), z.literal("unlimited")], 'must be a whole number, or "unlimited"')
      .optional()
      .describe(
        `The most tokens in one UTC day, or \`"unlimited"\`. Where \`loop-budget.md\` sets none either, it is ${DEFAULT_TOKENS_PER_DAY / 1e6} million.`,
      ),
    max_subagents_per_run: z
      .int()
      .min(0)
      .optional()
      .describe("The most sub-agents that one run may start."),
    report_only_at_percent: z
      .number()
      .positive()
      .max(100)
      .default(80)
      .describe(
        "Once this share of the day's tokens is spent, the agent may only read and report.",
      ),
  })
  .describe("Daily limits. Where `loop-budget.md` also sets one, the lower holds.");
