import { existsSync, mkdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, relative } from "node:path";
import { decodeText, messageOf, PawlError, pathWithin } from "@pawl/core";
import { listWorktrees, queryGit, readTextIfAny } from "@pawl/git";
import {
  formatOf,
  type Hooks,
  type Installer,
  isBefore,
  knowsEvent,
  type Place,
} from "@pawl/guard";
import { appendToFile, saveFile } from "@pawl/state";
import {
  isSharedCommand,
  localHookCommand,
  mendLauncher,
  sharedHookCommand,
  withFixedSeed,
} from "./hook-command.js";
import { filesWithHooks, hasHooks, readHooksFile } from "./installed-hooks.js";
import { copyOf, reachesWorktrees, startCopying } from "./new-worktrees.js";

interface HookOptions {
  readonly program: string;
  /** The client's version, if it is known. */
  readonly version: string | undefined;
  readonly shared?: boolean | undefined;
}

/**
 * Puts the hooks into one of a client's settings files, and gives that file. Unless `shared` says
 * which, they stay in the committed file if they are there already.
 */
export function installHooks(
  place: Place,
  installer: Installer,
  { program, version, shared = isShared(place.root, installer) }: HookOptions,
): { readonly file: string; readonly isPortable: boolean } {
  const file = installer.file(place.root, shared);
  const localFile = installer.file(place.root, false);
  if ([file, localFile].some((each) => pathWithin(place.root, each) === undefined)) {
    throw new PawlError(
      `The adapter for ${installer.title} would put its hooks in ${file}. They must be in the repository.`,
    );
  }
  // Some clients have one file for both uses. Once git tracks it, no path of this machine goes in.
  const isPortable = shared || isTracked(place.root, file);
  const command = isPortable
    ? sharedHookCommand(program, installer, place.host.env)
    : localHookCommand(program, installer, place);
  // A teammate's client may know more events, so the team gets all that do this one no harm.
  const getsAll = isPortable && !isBefore(version, installer.versions?.skipsUnknownEventsSince);
  const hooks = hooksOf(installer, command, getsAll ? undefined : version);
  // With hooks in both files, every call would be judged twice.
  if (file !== localFile) setHooks(installer, localFile, {});
  setHooks(installer, file, hooks);
  mendLauncher(place.host.env);
  if (isPortable) {
    setHooks(installer, copyOf(place, installer), {});
    if (file === localFile) showToGit(place.root, file);
  } else {
    keepOutOfGit(place, place.root, file);
    spreadHooks(place, installer, hooks, version);
  }
  return { file, isPortable };
}

/** Takes the hooks out of every client's settings in a worktree, and gives the files that changed. */
export function removeHooks(root: string, installers: readonly Installer[]): string[] {
  const files = installers.flatMap((installer) =>
    [false, true]
      .map((shared) => installer.file(root, shared))
      .filter((file) => setHooks(installer, file, {})),
  );
  for (const file of files) removeEmptyFolders(root, dirname(file));
  return files;
}

/** Removes a folder below the root if it is empty, and then those above it. A link stays. */
function removeEmptyFolders(root: string, folder: string): void {
  if (!folder.startsWith(`${root}/`)) return;
  try {
    rmdirSync(folder);
  } catch {
    return;
  }
  removeEmptyFolders(root, dirname(folder));
}

/** Like `removeHooks`, but only from files that git does not track. */
export function removeLocalHooks(root: string, installers: readonly Installer[]): string[] {
  return installers.flatMap((installer) => {
    const file = installer.file(root, false);
    return !isTracked(root, file) && setHooks(installer, file, {}) ? [file] : [];
  });
}

/** Whether git tracks a file of a worktree. */
export function isTracked(root: string, file: string): boolean {
  return queryGit(["ls-files", "--error-unmatch", "--", relative(root, file)], root) !== undefined;
}

/**
 * Gives the same local hooks to each other worktree that needs a file of its own, and to those made
 * later. A client that reads two files runs a command once only if it is the same in both.
 */
function spreadHooks(
  place: Place,
  installer: Installer,
  hooks: Hooks,
  version: string | undefined,
): void {
  for (const { root } of listWorktrees(place.repo)) {
    const file = installer.file(root, false);
    const isNeeded =
      hasHooks(installer, file) || filesWithHooks(installer, root, version).length === 0;
    if (root === place.root || !isNeeded || isTracked(root, file) || !isEditable(installer, file))
      continue;
    setHooks(installer, file, hooks);
    keepOutOfGit(place, root, file);
  }
  const isCopied = !reachesWorktrees(place, installer, version) && startCopying(place);
  setHooks(installer, copyOf(place, installer), isCopied ? hooks : {});
}

function hooksOf(installer: Installer, command: string, version: string | undefined): Hooks {
  const quickest = Object.entries(installer.hooks(withFixedSeed(command, installer))).filter(
    ([event]) =>
      event === installer.deniesOnTimeout &&
      !isBefore(version, installer.versions?.failsClosedSince),
  );
  const all = Object.entries({ ...installer.hooks(command), ...Object.fromEntries(quickest) });
  return Object.fromEntries(
    all.filter(([event]) => knowsEvent(installer.versions, version, event)),
  );
}

function isShared(root: string, installer: Installer): boolean {
  const file = installer.file(root, true);
  const commands = Object.values(readHooksFile(installer, file).hooks).map(
    ({ command }) => command,
  );
  return file === installer.file(root, false)
    ? commands.some(isSharedCommand)
    : commands.length > 0;
}

/** A file that is not valid in another worktree must not stop this one from being set up. */
function isEditable(installer: Installer, file: string): boolean {
  try {
    formatOf(installer).write(textOf(file), installer.hooks(""));
    return true;
  } catch {
    return false;
  }
}

function setHooks(installer: Installer, file: string, hooks: Hooks): boolean {
  if (Object.keys(hooks).length === 0 && !readTextIfAny(file)?.includes("pawl")) return false;
  const text = textOf(file);
  let after: string;
  try {
    after = formatOf(installer).write(text, hooks);
  } catch (error) {
    throw new PawlError(
      `${file} is left as it is: ${messageOf(error)}. Mend it, then run this again.`,
    );
  }
  if (after === text) return false;
  mkdirSync(dirname(file), { recursive: true });
  if (after === "") rmSync(file);
  else saveFile(file, after);
  return true;
}

function textOf(file: string): string {
  return existsSync(file) ? decodeText(readFileSync(file), file) : "";
}

/** The local settings name paths of this machine. */
function keepOutOfGit({ repo }: Place, root: string, file: string): void {
  const path = relative(root, file);
  if (queryGit(["check-ignore", "--no-index", "--", path], root) !== undefined) return;
  mkdirSync(`${repo.commonDir}/info`, { recursive: true });
  appendToFile(`${repo.commonDir}/info/exclude`, `\n/${path}\n`);
}

/**
 * An earlier, local install has told git to ignore the file, so it would never be committed. One
 * that the project ignores may hold a secret, and stays out.
 */
function showToGit(root: string, file: string): void {
  const path = relative(root, file);
  if (/info\/exclude"?:\d+:/.test(queryGit(["check-ignore", "--verbose", "--", path], root) ?? ""))
    queryGit(["add", "--force", "--intent-to-add", "--", path], root);
}
