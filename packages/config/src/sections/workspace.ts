import * as z from "zod";
import { outsidePath, passedVariable, patterns, text } from "../fields.js";

const inside = text.regex(
  /^(?![/~])(?!\.\/?$)(?!(.*\/)?\.\.(\/|$))/,
  "must be a path inside the repository",
);
const service = z.union(
  [z.int().min(1).max(65_535), outsidePath],
  "must be a port number or a socket's path",
);

/** The `[workspace]` table. */
export const workspace = z
  .strictObject({
    setup: text
      .optional()
      .describe(
        "A command that installs dependencies, such as `npm ci`. If it is not set, those in your checkout are used.",
      ),
    dependencies: z
      .array(inside)
      .default([])
      .describe(
        "Folders of installed dependencies, besides `node_modules`, `vendor` and virtualenvs.",
      ),
    carry: patterns.default([]).describe("Ignored files to copy in, such as `.env`."),
    env: z
      .array(passedVariable)
      .default([])
      .describe("Names of variables to pass in, secret or not."),
    services: z
      .array(service)
      .default([])
      .describe("Local ports and socket files that a confined gate may reach."),
    network: z.boolean().default(false).describe("Whether a confined gate may use the network."),
    readable: z
      .array(outsidePath)
      .default([])
      .describe(
        "Hidden paths, such as those in your home folder, that a confined command may read.",
      ),
    writable: z
      .array(outsidePath)
      .default([])
      .describe("Folders outside the workspace that a confined gate may write to."),
    confine: z
      .boolean()
      .default(true)
      .describe("Whether to use the OS sandbox where there is one."),
  })
  .describe("The separate workspace in which checks and runs take place.");
