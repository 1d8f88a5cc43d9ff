import * as z from "zod";
import { patterns, text } from "../fields.js";

/** The `[safety]` table. */
export const safety = z
  .strictObject({
    mode: z
      .enum(["auto", "attended", "unattended"])
      .default("auto")
      .describe("Whether a person is there to be asked. `auto` goes by the client's mode."),
    test_paths: patterns
      .default([])
      .describe(
        "Tests that the agent may edit. Their frozen versions still judge. With no iteration gate they are append-only.",
      ),
    protected_paths: patterns
      .default([])
      .describe("Files that the agent may read and run, but not change."),
    append_only_paths: patterns
      .default([])
      .describe("Frozen files here cannot change; new ones are welcome."),
    holdout_paths: patterns
      .default(["tests/holdout/"])
      .describe("Held-out tests, which the agent can neither change nor read."),
    denylist: patterns
      .optional()
      .describe("Files that change only with a person's approval. Replaces the default list."),
    migration_loop: z
      .boolean()
      .default(false)
      .describe("Declares a loop whose job is migrations: their folders come off the denylist."),
    sensitive_paths: patterns
      .default([])
      .describe(
        "Security code and personal data, which change only with approval. Key files always count.",
      ),
    max_files: z
      .int()
      .min(0)
      .optional()
      .describe("A change to more files than this needs a person's approval."),
    require_clean_tree: z
      .boolean()
      .default(true)
      .describe("Whether `pawl run` refuses to start over uncommitted changes."),
    allow_branches: z
      .array(text)
      .default(["loopkit/*", "pawl/*"])
      .describe("Globs that a run's branch must match. An empty list allows any."),
    forbid_branches: z
      .array(text)
      .default(["main", "master"])
      .describe("Branches that the agent may not commit, merge or push to."),
    gate_stability_runs: z
      .int()
      .min(0)
      .default(0)
      .describe("From 2 up, the iteration gate runs this often first and must agree with itself."),
  })
  .describe("What the agent may not change or read without a person.");
