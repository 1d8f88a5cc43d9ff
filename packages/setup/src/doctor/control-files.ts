import type { Config } from "@pawl/config";
import { plain } from "@pawl/text";
import type { Check } from "../check.js";

const WORDS = { enforced: "enforced", "partly-enforced": "partly enforced", advice: "advice only" };

/** Says which rules of loop-engineering's files are enforced, and which are only advice. */
export function checkControlFiles({ constraints, budget }: Config): Check[] {
  return [
    ...constraints.map(
      ({ line, status, text, advice }): Check => ({
        name: `loop-constraints.md:${line}`,
        state: status === "enforced" ? "ok" : "warn",
        detail: `${WORDS[status]}: ${plain(text)}${advice ? ` (advice only: ${plain(advice.join("; "))})` : ""}`,
      }),
    ),
    ...budget.unenforced.map(
      ({ line, text }): Check => ({
        name: `loop-budget.md:${line}`,
        state: "warn",
        detail: `not a limit that Pawl counts: ${plain(text)}`,
      }),
    ),
  ];
}
