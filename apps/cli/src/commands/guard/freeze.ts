import { requirePlace } from "@pawl/guard";
import { freezeRepository } from "@pawl/setup";
import { counted } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";

/** `pawl freeze`. */
export async function freeze(
  { cwd, host }: Cli,
  options: JsonOption & { readonly seal?: boolean; readonly unseal?: boolean },
): Promise<void> {
  const heldOut = options.seal ? "seal" : options.unseal ? "unseal" : undefined;
  const result = await freezeRepository(requirePlace(cwd, host), {
    heldOut,
    onRecord: showRecording,
  });
  report(options, result, [
    `Froze the policy and ${counted(result.files, "file")} (${result.digest.slice(0, 12)}).`,
    ...result.notes,
  ]);
}

/** Tells a person at a terminal why a freeze takes a while. */
export function showRecording(gate: string): void {
  if (process.stderr.isTTY) process.stderr.write(`Recording the tests of the ${gate} gate…\n`);
}
