import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { expandHome } from "@pawl/core";
import { findRepository, listWorktrees } from "@pawl/git";
import {
  type Confinement,
  credentialPaths,
  findSandbox,
  type SandboxSearch,
  standInHomes,
} from "@pawl/sandbox";
import { coverCheckouts, heldOutPaths } from "../exposure.js";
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
export function confinementFor(
  oracle: Oracle,
  { role, room, installed, scratch }: CommandFolders,
): Confinement {
  const { network = false, services = [], writable = [] } = oracle.settings.workspace ?? {};
  const home = homeOf(oracle);
  const absolute = (path: string): string => resolve(expandHome(path, home));
  const granted = writable.map(absolute);
  const sockets = services.filter((service) => typeof service === "string").map(absolute);
  const repository = findRepository(oracle.root);
  const worktrees = (repository ? listWorktrees(repository) : []).map(({ root }) => root);
  const patterns = oracle.settings.safety?.holdout_paths ?? [];
  const { checkouts, heldOut } = coverCheckouts(patterns, home, worktrees, [oracle.root]);
  const packages = installed.map((path) => join(room, path));
  const own = [room, join(scratch, "tmp"), join(scratch, "reports"), cacheFolder(oracle, role)];
  return {
    writable: [...own, ...packages.flatMap(toolCaches), ...granted],
    readOnly: [
      ...[scratch, ...sockets],
      ...(role === "setup" ? [] : [cacheFolder(oracle, "setup")]),
      ...(role === "held-out" ? heldOutPaths(patterns, []) : []),
    ],
    // Dependencies are hard links, so a write to one must not last.
    discarded: [home, ...packages].filter((path) => !granted.includes(path)),
    hidden: [
      ...secretPaths(oracle, home).filter((path) => !granted.includes(path)),
      ...(role === "held-out" ? [] : heldOut),
    ],
    // Whatever still names the checkout finds the room.
    replaced: Object.fromEntries(checkouts.map((root) => [root, room])),
    network: network || role === "setup",
    ports: services.filter((service) => typeof service === "number"),
  };
}

/** Pawl's state with every room and workspace, the repository's history, and credentials. */
export function secretPaths({ dir, hidden = [] }: Oracle, home: string): string[] {
  const state = [dir, ...hidden];
  return [...state, ...state.flatMap(standInHomes), ...credentialPaths(home)];
}

/** The home folder that gates are given. */
export function homeOf({ env = process.env }: Oracle): string {
  return env.HOME ?? homedir();
}

/** Makes the folders in `node_modules` that tools write to, as the rest may be read-only. */
function toolCaches(packages: string): string[] {
  if (!packages.endsWith("/node_modules")) return [];
  const caches = [".cache", ".vite", ".vite-temp", ".tmp"].map((name) => join(packages, name));
  for (const folder of caches) mkdirSync(folder, { recursive: true });
  return caches;
}
