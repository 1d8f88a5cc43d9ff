import * as z from "zod";
import { text } from "../fields.js";

/** The `[trace]` table. */
export const trace = z
  .strictObject({
    enabled: z
      .boolean()
      .optional()
      .describe(
        "Whether runs are traced. By default, they are traced if `project` or `endpoint` is set and there is a collector to send to.",
      ),
    project: text.optional().describe("The LangSmith project, and the service's name."),
    endpoint: z
      .url({ protocol: /^https?$/ })
      .optional()
      .describe(
        "The full URL at which an OTLP/HTTP collector takes traces. It overrides the one in the environment.",
      ),
  })
  .describe("Tracing of runs.");
