import { parsePolicy, readPolicySources } from "@pawl/config";
import { PawlError, RefusedError } from "@pawl/core";
import { configName, type Place } from "@pawl/guard";
import { listSealed, sealHeldOut, unsealHeldOut } from "@pawl/oracle";
import { counted } from "@pawl/text";

/** Moves the held-out tests out of the tree. Gives lines for the person. */
export function sealAll(place: Place): string[] {
  const sources = readPolicySources(place.root);
  // The freeze that follows says what is wrong, and nothing has moved.
  if (configName(sources) === undefined) return [];
  const patterns = parsePolicy(sources).safety.holdout_paths;
  const files = refusing(() => sealHeldOut(place, patterns)).length;
  if (listSealed(place).length === 0) {
    throw new PawlError(
      `There is nothing to seal: no file here matches holdout_paths (${patterns.join(", ")}).`,
    );
  }
  if (files === 0) return [];
  place.journal.append({ type: "seal", files });
  return [`Moved ${counted(files, "held-out file")} out of the working tree.`];
}

/** Brings the sealed tests back. Gives lines for the person. */
export function unsealAll(place: Place): string[] {
  if (listSealed(place).length === 0) return [];
  const files = refusing(() => unsealHeldOut(place)).length;
  place.journal.append({ type: "unseal", files });
  return [`Put ${counted(files, "sealed file")} back in the working tree.`];
}

function refusing(move: () => string[]): string[] {
  try {
    return move();
  } catch (error) {
    throw error instanceof PawlError ? new RefusedError(error.message) : error;
  }
}
