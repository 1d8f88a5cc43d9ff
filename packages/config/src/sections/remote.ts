import * as z from "zod";
import { text } from "../fields.js";

/** The `[remote]` table. */
export const remote = z
  .strictObject({
    enabled: z.boolean().default(false).describe("Whether anything leaves the machine."),
    name: text.default("origin").describe("The git remote."),
    push: z.boolean().default(true).describe("Whether a finished run's branch is pushed."),
    open_pr: z.boolean().default(false).describe("Whether a pull request is opened for it."),
    provider: z
      .enum(["auto", "github", "gitlab"])
      .default("auto")
      .describe("The forge. `auto` goes by the remote's host."),
    pr_base: text
      .optional()
      .describe(
        "The branch that the pull request targets. Unset, it is the remote's default branch.",
      ),
    draft: z.boolean().default(true).describe("Whether the pull request is a draft."),
    api_url: z
      .url({ protocol: /^https?$/ })
      .optional()
      .describe(
        "The forge's REST API, where it cannot be told from the remote's URL. The token is sent there.",
      ),
    repository: text
      .regex(/^[\w.-]+(\/[\w.-]+)+$/, "must look like owner/name")
      .optional()
      .describe("The repository's path on the forge, where the remote's URL does not give it."),
  })
  .describe("Where finished work is sent.");
