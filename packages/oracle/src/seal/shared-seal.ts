import { isSameTreeFile } from "@pawl/git";
import type { WorktreeStores } from "../files/restore.js";
import { copySealed, sealHeldOut, unsealHeldOut } from "./seal.js";
import {
  readCommittedIds,
  readSealed,
  removeSeal,
  sealedFolder,
  sealHome,
  writeSeal,
} from "./sealed.js";
import { removeFiles } from "./tracked.js";

/** Seals a worktree's own held-out tests, together with those of another that no commit holds. */
export function shareSeal(
  site: WorktreeStores,
  from: WorktreeStores,
  patterns: readonly string[],
): void {
  const committed = readCommittedIds(from);
  writeSeal(site, { on: true, from: from.root });
  copySealed(site, sealHome(from), (path) => !committed.has(path));
  sealHeldOut(site, patterns);
}

/** Undoes `shareSeal`. The copies that it made are not put in the worktree. */
export function dropSeal(site: WorktreeStores, from: WorktreeStores): void {
  const theirs = readSealed(from);
  const copies = [...readSealed(site)]
    .filter(([path, file]) => isSameTreeFile(file, theirs.get(path)))
    .map(([path]) => path);
  removeFiles(sealedFolder(site), copies, copies);
  unsealHeldOut(site);
  removeSeal(site);
}
