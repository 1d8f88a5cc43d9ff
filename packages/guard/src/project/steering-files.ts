import type { Config } from "@pawl/config";
import { escapePattern, INSTRUCTION_FILES, STATE_FILES } from "@pawl/core";

/** Patterns for the state and instruction files that steer later runs. */
export function steeringFiles({ prompt, plan, changes }: Config): string[] {
  const named = [...prompt.anchors, ...(plan.file === undefined ? [] : [plan.file])];
  return [
    ...STATE_FILES,
    ...INSTRUCTION_FILES,
    ...named.map(escapePattern),
    ...changes.instruction_paths,
  ];
}
