import { relative } from "node:path";
import { listWorktrees } from "@pawl/git";
import {
  findPlace,
  type Installer,
  isMarkedFrozen,
  type Place,
  removePushCheck,
  unfreeze,
} from "@pawl/guard";
import { defersToMain, unsealAll } from "./freeze/seal.js";
import { removeHooks, removeLocalHooks } from "./hooks/client-hooks.js";
import { removeGitHooks } from "./hooks/git-hooks.js";
import { findInstalledHooks } from "./hooks/installed-hooks.js";
import { stopCopying } from "./hooks/new-worktrees.js";

/** What was taken out. It is what `pawl uninstall --json` prints. */
export interface UninstallResult {
  /** The settings files that held hooks. */
  readonly settings: readonly string[];
  /** Sentences for the person, on sealed files, git hooks and other worktrees. */
  readonly notes: readonly string[];
  /** The folders of records, which stay. */
  readonly kept: readonly string[];
}

/**
 * Brings sealed tests back, and removes the git hooks, the check on pushes, the clients' hooks and
 * the freeze. A linked worktree leaves what it shares with another that is still guarded.
 */
export function uninstallRepository(
  place: Place,
  installers: readonly Installer[],
): UninstallResult {
  const { root, repo, host } = place;
  const others = listWorktrees(repo).flatMap((each) =>
    each.root === root ? [] : (findPlace(each.root, host) ?? []),
  );
  const guarded = others.filter(isMarkedFrozen);
  const removesShared = repo.gitDir === repo.commonDir || guarded.length === 0;
  const hooked = guarded.filter((other) => findInstalledHooks(other, installers).length > 0);

  // Unsealing may refuse, and then nothing has been removed.
  const notes = [
    ...(defersToMain(place) ? [] : unsealAll(place)),
    ...(removesShared ? removeGitHooks(place) : []),
  ];
  const unused = removesShared ? others.filter((other) => !guarded.includes(other)) : [];
  const settings = [
    ...removeHooks(root, installers),
    ...unused.flatMap((other) => removeLocalHooks(other.root, installers)),
  ].map((file) => relative(root, file));
  if (removesShared) stopCopying(place);
  unfreeze(place);
  // The worktrees share the check, and one that is still guarded sets it up again at its next call.
  removePushCheck(place);

  for (const { installer, file } of findInstalledHooks(place, installers)) {
    notes.push(
      `${installer.title} still runs the hooks in ${file} here. To end that, run \`pawl uninstall\` in the main checkout.`,
    );
  }
  for (const other of hooked) {
    notes.push(
      findInstalledHooks(other, installers).length > 0
        ? `${other.root} is still guarded.`
        : `${other.root} took its hooks from here, and is no longer guarded.`,
    );
  }
  return { settings, notes, kept: [place.repoDir, place.dir] };
}
