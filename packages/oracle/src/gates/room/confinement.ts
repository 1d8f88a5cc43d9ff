import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  type ConfinementFacts,
  type ConfinementNeeds,
  findSandbox,
  readConfinementFacts,
  type SandboxSearch,
} from "@pawl/sandbox";
import { statIfAny } from "@pawl/state";
import type { Oracle } from "../oracle.js";
import { cacheFolder, type Role } from "./environment.js";

/** The folders that one command has to itself. */
export interface CommandFolders {
  readonly role: Role;
  readonly room: string;
  /** The paths in the room that hold dependencies. */
  readonly installed: readonly string[];
  /** Holds the probes, and the folders `tmp` and `reports`. */
  readonly scratch: string;
}

/** The sandbox that gates run in, or why they run in none. */
export async function sandboxFor({ settings }: Pick<Oracle, "settings">): Promise<SandboxSearch> {
  if (settings.workspace?.confine !== false) return findSandbox();
  return { sandbox: undefined, reason: "`workspace.confine` is false" };
}

/** What a gate may touch: its room, and nothing of the checkout, Pawl's state or the network. */
export function confinementNeedsOf(
  oracle: Oracle,
  { role, room, installed, scratch }: CommandFolders,
): ConfinementNeeds {
  const { network = false, services = [], readable, writable } = oracle.settings.workspace ?? {};
  const packages = installed.map((path) => join(room, path));
  const own = [room, join(scratch, "tmp"), join(scratch, "reports"), cacheFolder(oracle, role)];
  return {
    writable: [...own, ...packages.flatMap(toolCaches)],
    readOnly: [scratch, ...(role === "setup" ? [] : [cacheFolder(oracle, "setup")])],
    // Dependencies are hard links, so a write to one must not last.
    discarded: packages,
    granted: writable,
    readable,
    services,
    network: network || role === "setup",
    // Whatever still names the checkout finds the room.
    checkout: { replacedBy: room },
    // Its dependencies may be links into another worktree.
    seesOtherWorktrees: true,
    seesHeldOut: role === "held-out",
  };
}

/** What a command of an oracle's is to be kept from, and needs with these folders of dependencies. */
export function confinementFactsOf(
  { root, dir, hidden = [], logins, env = process.env, settings }: Oracle,
  command: string,
  dependencies: readonly string[],
): ConfinementFacts {
  const { setup, env: passed } = settings.workspace ?? {};
  return readConfinementFacts({
    ...{ env, root, passed, logins },
    state: [dir, ...hidden],
    heldOut: settings.safety?.holdout_paths ?? [],
    commands: [command, setup],
    // What `setup` installs is the agent's choice, so a link in it opens nothing.
    dependencies: setup === undefined ? dependencies : [],
  });
}

/** Makes the folders in `node_modules` that tools write to, as the rest may be read-only. */
function toolCaches(packages: string): string[] {
  if (!packages.endsWith("/node_modules")) return [];
  const caches = [".cache", ".vite", ".vite-temp", ".tmp"].map((name) => join(packages, name));
  // A link among the checkout's packages would make whatever it leads to writable.
  const folders = caches.filter((path) => !statIfAny(path)?.isSymbolicLink());
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  return folders;
}
