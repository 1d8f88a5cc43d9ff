import * as z from "zod";
import { patterns } from "../fields.js";

/** The `[auto_merge]` table. */
export const autoMerge = z
  .strictObject({
    allowlist: patterns
      .default([])
      .describe(
        "The only files that may merge automatically. If the list is empty, nothing merges by itself.",
      ),
  })
  .describe("What may merge with no person looking.");
