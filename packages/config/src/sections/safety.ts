import * as z from "zod";
import { patterns, patternsAnywhere, text } from "../fields.js";

/** The `[safety]` table. */
export const safety = z
  .strictObject({
    mode: z
      .enum(["auto", "attended", "unattended"])
      .default("auto")
      .describe(
        "Whether a person is there to be asked. `auto` goes by the client's entry point and mode.",
      ),
    test_paths: patterns
      .default([])
      .describe(
        "Tests that the agent may edit. The work is still judged by their frozen versions. If there is no iteration gate, they are treated as `append_only_paths`.",
      ),
    protected_paths: patterns
      .default([])
      .describe("Files that the agent may read and run, but not change."),
    append_only_paths: patterns
      .default([])
      .describe("The agent may add files here, but may not change the frozen ones."),
    holdout_paths: patterns
      .default(["tests/holdout/"])
      .describe("Held-out tests, which the agent can neither change nor read."),
    denylist: patterns
      .optional()
      .describe("Files that change only with a person's approval. Replaces the default list."),
    migration_loop: z
      .boolean()
      .default(false)
      .describe(
        "Set this if the agent's job is to write migrations. It takes their folders off the denylist.",
      ),
    sensitive_paths: patterns
      .default([])
      .describe(
        "Security code and personal data, which change only with approval. Key files such as `id_rsa` need approval even if they are not listed.",
      ),
    outside_paths: z
      .array(text)
      .default([])
      .describe(
        "Files and folders outside the project that the agent may overwrite or delete, such as `../shared-lib` or `~/scratch`.",
      ),
    secret_paths: patternsAnywhere
      .default([])
      .describe(
        "More files that the agent may not print or upload, besides env files, keys and credentials. An entry that starts with `!` frees a file, and one outside the repository starts with `/` or `~/`.",
      ),
    policies: z
      .array(text)
      .default([])
      .describe(
        "Rules of your own in TypeScript or JavaScript: files, such as `./rules/no-sql.ts`, or packages. `pawl freeze` pins their code.",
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
      .describe(
        "Branches that the agent may not commit, merge or push to. Unless the list is empty, each remote's default branch is forbidden too. `!` makes an exception.",
      ),
    gate_stability_runs: z
      .int()
      .min(0)
      .default(0)
      .describe(
        "Catches a flaky iteration gate. If this is 2 or more, the gate first runs that many times, and is refused if the results differ.",
      ),
  })
  .describe("What the agent may not change or read without a person.");
