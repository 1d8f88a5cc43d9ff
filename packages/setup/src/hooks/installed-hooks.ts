import { dirname } from "node:path";
import { readTextIfAny } from "@pawl/git";
import {
  formatOf,
  type HookEntry,
  type Hooks,
  type Installer,
  knowsEvent,
  type Place,
} from "@pawl/guard";
import { hasFixedSeed, withoutFixedSeed } from "./hook-command.js";

/** Pawl's hooks as they stand in one settings file. */
export interface InstalledHooks {
  readonly installer: Installer;
  readonly file: string;
  readonly command: string;
  /** The events whose hook is missing or not as Pawl wrote it. */
  readonly incomplete: readonly string[];
  /** The events whose hook has a fixed hash seed, although its timeout denies nothing. */
  readonly stallable: readonly string[];
}

interface HooksFile {
  /** Pawl's. */
  readonly hooks: Hooks;
  /** Those of every hook, whoever's it is. */
  readonly events: readonly string[];
  readonly isIntact: boolean;
}

/** Finds Pawl's hooks in the settings that each client reads in this worktree. */
export function findInstalledHooks(
  { root, host }: Place,
  installers: readonly Installer[],
): InstalledHooks[] {
  return installers.flatMap((installer) =>
    filesWithHooks(installer, root).flatMap((file) => {
      const { hooks, isIntact } = readHooksFile(installer, file);
      const events = Object.keys(installer.hooks(""));
      const command = events.map((event) => hooks[event]?.command).find(Boolean);
      if (command === undefined) return [];
      const incomplete = Object.entries(installer.hooks(command))
        .filter(([event]) => event in hooks || isRequired(installer, event))
        .filter(([event, hook]) => !isIntact || !isAsWritten(hooks[event], hook))
        .map(([event]) => event);
      const stallable = events.filter(
        (event) =>
          event !== installer.deniesOnTimeout &&
          hasFixedSeed(hooks[event]?.command ?? "", host.env),
      );
      return [{ installer, file, command, incomplete, stallable }];
    }),
  );
}

/** The project's settings files that a client reads when it starts in a worktree. */
export function filesRead(installer: Installer, root: string, version?: string): string[] {
  const own = [false, true].map((shared) => installer.file(root, shared));
  return [...new Set(installer.filesRead?.(root, version) ?? own)];
}

/** Those that hold Pawl's hooks. Another checkout's is left out if it only repeats the worktree's own. */
export function filesWithHooks(installer: Installer, root: string, version?: string): string[] {
  const files = filesRead(installer, root, version).filter((file) => hasHooks(installer, file));
  const own = installer.file(root, false);
  return files.filter((file) => !files.includes(own) || dirname(file) === dirname(own));
}

/** Whether a settings file holds any of Pawl's hooks. */
export function hasHooks(installer: Installer, file: string): boolean {
  return Object.keys(readHooksFile(installer, file).hooks).length > 0;
}

/** What a client finds in a file. */
export function readHooksFile(installer: Installer, file: string): HooksFile {
  const format = formatOf(installer);
  try {
    const text = readTextIfAny(file) ?? "";
    const hooks = format.read(text);
    const events = format.events?.(text) ?? Object.keys(hooks);
    return { hooks, events, isIntact: format.isIntact?.(text) ?? true };
  } catch {
    // The file is missing or the client discards it, so no hook in it is installed.
    return { hooks: {}, events: [], isIntact: false };
  }
}

/** Hooks that were written for an earlier version of the client lack its later events. */
function isRequired({ optionalEvents, versions }: Installer, event: string): boolean {
  return !optionalEvents?.includes(event) && knowsEvent(versions, versions?.oldest, event);
}

function isAsWritten(found: HookEntry | undefined, { command, ...options }: HookEntry): boolean {
  return (
    found !== undefined &&
    withoutFixedSeed(found.command) === withoutFixedSeed(command) &&
    Object.keys(options).every((key) => found[key] === options[key])
  );
}
