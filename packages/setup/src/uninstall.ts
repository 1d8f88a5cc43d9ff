import { relative } from "node:path";
import { type Installer, type Place, removePushCheck, unfreeze } from "@pawl/guard";
import { defersToMain, unsealAll } from "./freeze/seal.js";
import { removeHooks } from "./hooks/client-hooks.js";
import { removeGitHooks } from "./hooks/git-hooks.js";

/** What was taken out. It is what `pawl uninstall --json` prints. */
export interface UninstallResult {
  /** The settings files that held hooks. */
  readonly settings: readonly string[];
  /** Sentences for the person, on sealed files and git hooks. */
  readonly notes: readonly string[];
  /** The folders of records, which stay. */
  readonly kept: readonly string[];
}

/** Brings sealed tests back, and removes the git hooks, the check on pushes, the clients' hooks and the freeze. */
export function uninstallRepository(
  place: Place,
  installers: readonly Installer[],
): UninstallResult {
  // Unsealing may refuse, and then nothing has been removed.
  const notes = [...(defersToMain(place) ? [] : unsealAll(place)), ...removeGitHooks(place)];
  const settings = removeHooks(place, installers).map((file) => relative(place.root, file));
  unfreeze(place);
  // The worktrees share the check, and one that is still guarded sets it up again at its next call.
  removePushCheck(place);
  return { settings, notes, kept: [place.repoDir, place.dir] };
}
