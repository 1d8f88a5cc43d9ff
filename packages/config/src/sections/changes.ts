import * as z from "zod";
import { count, patterns } from "../fields.js";

/** The `[changes]` table. */
export const changes = z
  .strictObject({
    dependencies: z
      .boolean()
      .default(true)
      .describe("Whether adding or upgrading a package needs approval."),
    infrastructure: z
      .boolean()
      .default(true)
      .describe("Whether a deploy, or a change to infrastructure or its files, needs approval."),
    infrastructure_paths: patterns
      .default([])
      .describe("Adds to the built-in list of CI, container and provisioning files."),
    publish: z
      .boolean()
      .default(true)
      .describe("Whether publishing a package, an image or a release needs approval."),
    downloads: z
      .boolean()
      .default(true)
      .describe("Whether running a download unseen, as in `curl … | sh`, needs approval."),
    test_safety: z
      .boolean()
      .default(true)
      .describe(
        "Whether deleting, skipping or focusing a test, or raising a timeout, needs approval.",
      ),
    test_gaming: z
      .boolean()
      .default(true)
      .describe("Whether source that looks written to get past the checks needs approval."),
    max_attempts: count
      .default(3)
      .describe("After this many failed attempts at one item, the next needs approval."),
    instruction_paths: patterns
      .default([])
      .describe(
        "More files to treat like `STATE.md` and `AGENTS.md`. The agent may not write hidden text or a secret into them.",
      ),
  })
  .describe("The human gates: kinds of change that wait for a person's approval.");
