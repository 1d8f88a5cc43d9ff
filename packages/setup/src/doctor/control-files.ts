import { type Config, hasForeignGateFile } from "@pawl/config";
import { listSome, plain } from "@pawl/text";
import type { Check } from "../check.js";

const WORDS = { enforced: "enforced", "partly-enforced": "partly enforced", advice: "advice only" };

/** Sentences for whoever sets Pawl up, on what it passes over in these files. */
export function notesOnControlFiles(root: string, { budget, safety }: Config): string[] {
  const some = (items: readonly { readonly text: string }[]): string =>
    listSome([...new Set(items.map(({ text }) => plain(text)))], 3).join("; ");
  const keys = safety.gate_file?.unenforced ?? [];
  return [
    hasForeignGateFile(root) && "gate.yaml looks like another tool's, so Pawl leaves it alone.",
    keys.length > 0 && `Not enforced in gate.yaml: ${some(keys)}.`,
    budget.unenforced.length > 0 && `Not counted in loop-budget.md: ${some(budget.unenforced)}.`,
  ].filter((note) => note !== false);
}

/** Says which rules of loop-engineering's files are enforced, and which are only advice. */
export function checkControlFiles({ constraints, budget, safety }: Config): Check[] {
  return [
    ...constraints.map(
      ({ line, status, text, advice }): Check => ({
        name: `loop-constraints.md:${line}`,
        state: status === "enforced" ? "ok" : "warn",
        detail: `${WORDS[status]}: ${plain(text)}${advice ? ` (advice only: ${plain(advice.join("; "))})` : ""}`,
      }),
    ),
    ...(safety.gate_file?.unenforced ?? []).map(
      ({ line, text }): Check => ({
        name: `gate.yaml:${line}`,
        state: "warn",
        detail: `not a key that Pawl enforces: ${plain(text)}`,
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
