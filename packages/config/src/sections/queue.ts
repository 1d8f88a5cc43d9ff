import * as z from "zod";

/** The `[queue]` table. */
export const queue = z
  .strictObject({
    max_cost_usd: z
      .number()
      .min(0)
      .default(50)
      .describe("The most that all the tasks of one night may spend together."),
  })
  .describe("How `pawl run --queue` works the to-do items.");
