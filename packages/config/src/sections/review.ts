import * as z from "zod";
import { text } from "../fields.js";

/** The `[review]` table. */
export const review = z
  .strictObject({
    enabled: z.boolean().default(true).describe("Whether work is reviewed."),
    command: text.optional().describe("A shell command that replaces the built-in judge."),
    criteria: z.array(text).default([]).describe("Files with more criteria for the judge."),
    args: z.array(z.string()).default([]).describe("More arguments for the judge's program."),
    backend: text.optional().describe("The adapter that judges. By default, the agent's."),
    model: text.optional().describe("The judge's model. By default, the agent's."),
    use_api_key: z
      .boolean()
      .optional()
      .describe(
        "Whether the judge is given your API key. By default, it follows `agent.use_api_key`.",
      ),
  })
  .describe(
    "A judge reviews work that has passed the iteration gate. It can refuse the work, but cannot make it done.",
  );
