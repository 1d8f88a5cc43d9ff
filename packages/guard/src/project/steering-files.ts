import type { Config } from "@pawl/config";
import { escapePattern, INSTRUCTION_FILES, STATE_FILES } from "@pawl/core";
import type { Host } from "../host.js";

/** Patterns for the state and instruction files that steer later runs. */
export function steeringFiles(
  { prompt, plan, changes }: Config,
  clients: Host["clients"] = [],
): string[] {
  const named = [...prompt.anchors, ...(plan.file === undefined ? [] : [plan.file])];
  return [
    ...STATE_FILES,
    ...INSTRUCTION_FILES,
    ...clients.flatMap(({ instructions = [] }) => instructions),
    ...named.map(escapePattern),
    ...changes.instruction_paths,
  ];
}
