import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, relative } from "node:path";
import { decodeText } from "@pawl/core";
import { queryGit, readTextIfAny } from "@pawl/git";
import { type HookEntry, type Installer, type Place, withHooks } from "@pawl/guard";
import { appendToFile, saveFile } from "@pawl/state";
import { findInstalledHooks } from "./hook-checks.js";
import {
  localHookCommand,
  mendLauncher,
  sharedHookCommand,
  withFixedSeed,
} from "./hook-command.js";

/**
 * Puts the hooks into one of a client's settings files, and gives that file. Unless `shared` says
 * which, they stay in the committed file if they are there already.
 */
export function installHooks(
  place: Place,
  installer: Installer,
  {
    program,
    shared = isShared(place, installer),
  }: { readonly program: string; readonly shared?: boolean | undefined },
): string {
  const file = installer.file(place.root, shared);
  const localFile = installer.file(place.root, false);
  // Some clients have one file for both uses. Once git tracks it, no path of this machine goes in.
  const isPortable = shared || isTracked(place, file);
  const command = isPortable
    ? sharedHookCommand(program, installer, place.host.env)
    : localHookCommand(program, installer, place);
  // With hooks in both files, every call would be judged twice.
  if (file !== localFile) setHooks(installer, localFile, {});
  setHooks(installer, file, hooksOf(installer, command));
  mendLauncher(place.host.env);
  if (!isPortable) keepOutOfGit(place, relative(place.root, file));
  return file;
}

/** Takes the hooks out of every client's settings, and gives the files that changed. */
export function removeHooks({ root }: Place, installers: readonly Installer[]): string[] {
  return installers.flatMap((installer) =>
    [false, true]
      .map((shared) => installer.file(root, shared))
      .filter((file) => setHooks(installer, file, {})),
  );
}

function hooksOf(installer: Installer, command: string): Record<string, HookEntry> {
  const quickest = Object.entries(installer.hooks(withFixedSeed(command))).filter(
    ([event]) => event === installer.deniesOnTimeout,
  );
  return { ...installer.hooks(command), ...Object.fromEntries(quickest) };
}

function isShared(place: Place, installer: Installer): boolean {
  const sharedFile = installer.file(place.root, true);
  const hasOwnFile = sharedFile !== installer.file(place.root, false);
  return (
    hasOwnFile && findInstalledHooks(place, [installer]).some(({ file }) => file === sharedFile)
  );
}

function setHooks(
  installer: Installer,
  file: string,
  hooks: Readonly<Record<string, HookEntry>>,
): boolean {
  const before = readTextIfAny(file);
  if (Object.keys(hooks).length === 0 && !before?.includes("pawl")) return false;
  const text = before === undefined ? "" : decodeText(readFileSync(file), file);
  const after = withHooks(text, hooks, file, installer);
  if (after === before) return false;
  mkdirSync(dirname(file), { recursive: true });
  if (/^\s*\{\s*\}\s*$/.test(after)) rmSync(file);
  else saveFile(file, after);
  return true;
}

function isTracked({ root }: Place, file: string): boolean {
  return queryGit(["ls-files", "--error-unmatch", "--", relative(root, file)], root) !== undefined;
}

/** The local settings name paths of this machine. */
function keepOutOfGit({ root, repo }: Place, file: string): void {
  if (queryGit(["check-ignore", "--no-index", "--", file], root) !== undefined) return;
  mkdirSync(`${repo.commonDir}/info`, { recursive: true });
  appendToFile(`${repo.commonDir}/info/exclude`, `\n/${file}\n`);
}
