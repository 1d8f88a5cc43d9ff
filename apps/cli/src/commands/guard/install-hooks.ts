import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { PawlError } from "@pawl/core";
import { queryGit, readTextIfAny } from "@pawl/git";
import { type HookEntry, type Installer, type Place, withHooks } from "@pawl/guard";
import type { Cli } from "../../area.js";
import { installers } from "../../installers.js";
import { localHookCommand, sharedHookCommand } from "./hook-command.js";

/** The installer of the client with this name. */
export function installerFor(name: string): Installer {
  const installer = installers.find(({ adapter }) => adapter.name === name);
  if (installer !== undefined) return installer;
  const known = installers.map(({ adapter }) => adapter.name).join(", ");
  throw new PawlError(`There is no client called "${name}". Choose from: ${known}.`);
}

/** Puts the hooks into one of a client's settings files, and gives that file. */
export function installHooks(
  cli: Cli,
  place: Place,
  installer: Installer,
  shared: boolean,
): string {
  const { name } = installer.adapter;
  const file = installer.file(place.root, shared);
  const localFile = installer.file(place.root, false);
  // Some clients have one file for both uses. Once git tracks it, no path of this machine goes in.
  const isPortable = shared || isTracked(place, file);
  const command = isPortable ? sharedHookCommand(cli, name) : localHookCommand(cli, name);
  // With hooks in both files, every call would be judged twice.
  if (file !== localFile) setHooks(installer, localFile, {});
  setHooks(installer, file, installer.hooks(command));
  if (!isPortable) keepOutOfGit(place, relative(place.root, file));
  return file;
}

/** Takes the hooks out of every client's settings, and gives the files that changed. */
export function removeHooks({ root }: Place): string[] {
  return installers.flatMap((installer) =>
    [false, true]
      .map((shared) => installer.file(root, shared))
      .filter((file) => setHooks(installer, file, {})),
  );
}

function setHooks(
  installer: Installer,
  file: string,
  hooks: Readonly<Record<string, HookEntry>>,
): boolean {
  const before = readTextIfAny(file);
  if (Object.keys(hooks).length === 0 && !before?.includes("pawl")) return false;
  const after = withHooks(before ?? "", hooks, file, installer);
  if (after === before) return false;
  mkdirSync(dirname(file), { recursive: true });
  // Written in place, since the file may be a link into someone's dotfiles.
  if (/^\s*\{\s*\}\s*$/.test(after)) rmSync(file);
  else writeFileSync(file, after);
  return true;
}

function isTracked({ root }: Place, file: string): boolean {
  return queryGit(["ls-files", "--error-unmatch", "--", relative(root, file)], root) !== undefined;
}

/** The local settings name paths of this machine. */
function keepOutOfGit({ root, repo }: Place, file: string): void {
  if (queryGit(["check-ignore", "--no-index", "--", file], root) !== undefined) return;
  mkdirSync(`${repo.commonDir}/info`, { recursive: true });
  appendFileSync(`${repo.commonDir}/info/exclude`, `\n/${file}\n`);
}
