// Git does not carry an ignored settings file into a new worktree. Where the client would find no
// hooks there, git's post-checkout hook copies them in.
import { existsSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { relative } from "node:path";
import { findMainCheckout, readHooksFolder, readTextIfAny } from "@pawl/git";
import { type Installer, isBefore, type Place, WORKTREE_COPIES } from "@pawl/guard";
import { saveFile } from "@pawl/state";

// Among git's hooks, the copies are guarded like them.
const HOOK = `#!/bin/sh
# Gives a new worktree Pawl's hooks. \`pawl uninstall\` takes this file out.
case $1 in *[!0]*) exit 0 ;; esac
cp -Rn "$(git rev-parse --git-common-dir)/hooks/${WORKTREE_COPIES}/." . 2>/dev/null
exit 0
`;

/** Whether a client finds the main checkout's local hooks in a worktree that has no settings. */
export function reachesWorktrees(
  { repo }: Place,
  { versions }: Installer,
  version: string | undefined,
): boolean {
  const since = versions?.reachesWorktreesSince;
  return since !== undefined && !isBefore(version, since) && findMainCheckout(repo) !== undefined;
}

/** The file that each new worktree gets as a client's local settings. */
export function copyOf({ repo, root }: Place, installer: Installer): string {
  return `${repo.commonDir}/hooks/${WORKTREE_COPIES}/${relative(root, installer.file(root, false))}`;
}

/** Whether git gives a new worktree that file. */
export function isCopied(place: Place, installer: Installer): boolean {
  return isOwnHook(place) && usesUsualFolder(place) && existsSync(copyOf(place, installer));
}

/** Has git make the copies, unless its post-checkout hook is someone else's. Gives whether it will. */
export function startCopying(place: Place): boolean {
  const isFree = lstatSync(hookFile(place), { throwIfNoEntry: false }) === undefined;
  if (!usesUsualFolder(place) || !(isFree || isOwnHook(place))) return false;
  mkdirSync(`${place.repo.commonDir}/hooks`, { recursive: true });
  saveFile(hookFile(place), HOOK, { mode: 0o755 });
  return true;
}

/** Removes the copies, and the hook that makes them. */
export function stopCopying(place: Place): void {
  if (isOwnHook(place)) rmSync(hookFile(place));
  rmSync(`${place.repo.commonDir}/hooks/${WORKTREE_COPIES}`, { recursive: true, force: true });
}

function usesUsualFolder({ repo, host }: Place): boolean {
  return readHooksFolder(repo, host.env) === `${repo.commonDir}/hooks`;
}

function isOwnHook(place: Place): boolean {
  return readTextIfAny(hookFile(place)) === HOOK;
}

function hookFile({ repo }: Place): string {
  return `${repo.commonDir}/hooks/post-checkout`;
}
