import type { Config } from "@pawl/config";
import { redact, stripHidden } from "@pawl/text";

/** Every rule of `loop-constraints.md`, enforced or not, for an agent to read before it starts. */
export function briefConstraints({ constraints }: Config): string | undefined {
  if (constraints.length === 0) return undefined;
  return [
    `Follow the rules of loop-constraints.md (${constraints.length}):`,
    ...constraints.map(({ text }) => `- ${redact(stripHidden(text))}`),
  ].join("\n");
}
