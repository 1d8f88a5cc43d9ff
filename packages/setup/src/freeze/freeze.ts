import { PawlError } from "@pawl/core";
import { freezeProject, type Place, pruneState } from "@pawl/guard";
import { hasSealed } from "@pawl/oracle";
import { notesOnControlFiles } from "../doctor/control-files.js";
import { withBundler } from "../plugins/bundle-policy.js";
import { type RecordingOptions, recordGates } from "./record-gates.js";
import { heldOutPatterns, sealAll, staysSealed, unsealAll } from "./seal.js";

/** What a freeze does besides freezing. */
export interface FreezeOptions extends RecordingOptions {
  /** Moves the held-out tests out of the tree, or back into it. By default they stay as last chosen. */
  readonly heldOut?: "seal" | "unseal" | undefined;
}

/** A new freeze. It is what `pawl freeze --json` prints. */
export interface FreezeResult {
  readonly digest: string;
  readonly files: number;
  /** Sentences for the person, on what moved and what the gates rest on. */
  readonly notes: readonly string[];
}

/** Accepts the config and the guarded files as they are now, and records each gate's tests. */
export async function freezeRepository(
  place: Place,
  options: FreezeOptions = {},
): Promise<FreezeResult> {
  const { heldOut } = options;
  // The files move first, so that the freeze records the worktree as it is afterwards.
  const seals = heldOut === "seal" || (heldOut === undefined && staysSealed(place));
  const moved = seals ? sealAll(place) : heldOut === "unseal" ? unsealAll(place) : [];
  const patterns = heldOut === "seal" && !hasSealed(place) ? heldOutPatterns(place) : undefined;
  if (patterns !== undefined) {
    throw new PawlError(
      `There is nothing to seal: no file here matches holdout_paths (${patterns.join(", ")}).`,
    );
  }
  const project = await freezeProject(withBundler(place));
  const notes = [
    ...notesOnControlFiles(place.root, project.config),
    ...moved,
    ...(await recordGates(project, options)),
  ];
  pruneState(place);
  return { digest: project.freeze.digest, files: project.frozenFiles().size, notes };
}
