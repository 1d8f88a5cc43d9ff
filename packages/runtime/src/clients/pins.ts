import { existsSync, rmSync } from "node:fs";
import { listWorktrees } from "@pawl/git";
import {
  type Env,
  findPlace,
  isMarkedFrozen,
  PINNED_ADAPTER,
  type Place,
  pinnedClientNames,
  pinnedClientsFolder,
} from "@pawl/guard";
import type { Bundle } from "@pawl/setup";
import { readStored, type StoredFormat, writeAtomically, writeStored } from "@pawl/state";
import * as z from "zod";

/** Where an added client came from, and who needs it. */
export interface Pin extends Pick<Bundle, "sources"> {
  /** As `pawl init --client` takes it, from any folder if it is a path. */
  readonly specifier: string;
  /** The state folders of the repositories that it was set up in. */
  readonly usedBy: readonly string[];
}

const FORMAT: StoredFormat<Pin> = {
  version: 1,
  schema: z.object({
    specifier: z.string(),
    sources: z.record(z.string(), z.string()),
    usedBy: z.array(z.string()),
  }),
  fix: "Delete it, then give the client's package to `pawl init --client`.",
};

/** The file that holds all of an added client's code. */
export function codeFile(env: Env, name: string): string {
  return `${pinnedClientsFolder(env)}/${name}/client.cjs`;
}

/** An added client's record, if it has one. */
export function readPin(env: Env, name: string): Pin | undefined {
  return readStored(pinFile(env, name), FORMAT);
}

/** Stores a client's code, in place of any that has its name. */
export function writePin(
  env: Env,
  name: string,
  specifier: string,
  { whole, forHook }: { readonly whole: Bundle; readonly forHook: Bundle },
): void {
  const folder = `${pinnedClientsFolder(env)}/${name}`;
  const usedBy = readPin(env, name)?.usedBy ?? [];
  writeStored(pinFile(env, name), FORMAT, { specifier, sources: whole.sources, usedBy });
  writeAtomically(codeFile(env, name), whole.code);
  // With this one it counts as added.
  writeAtomically(`${folder}/${PINNED_ADAPTER}`, forHook.code);
}

/** Notes that a repository needs a client, if that is an added one. */
export function holdPin({ host: { env }, repoDir }: Place, name: string): void {
  const pin = readPin(env, name);
  if (pin === undefined || pin.usedBy.includes(repoDir)) return;
  writeStored(pinFile(env, name), FORMAT, { ...pin, usedBy: [...pin.usedBy, repoDir] });
}

/**
 * Lets go of the added clients for a repository, unless a worktree of it is still guarded. Those
 * that no other repository needs are removed, and named.
 */
export function releasePins({ host, repo, repoDir }: Place): string[] {
  const { env } = host;
  const worktrees = listWorktrees(repo).flatMap(({ root }) => findPlace(root, host) ?? []);
  if (worktrees.some(isMarkedFrozen)) return [];
  return pinnedClientNames(env).filter((name) => {
    const pin = readPin(env, name);
    const usedBy = pin?.usedBy.filter((each) => each !== repoDir && existsSync(each)) ?? [];
    if (pin !== undefined && usedBy.length > 0) {
      writeStored(pinFile(env, name), FORMAT, { ...pin, usedBy });
      return false;
    }
    rmSync(`${pinnedClientsFolder(env)}/${name}`, { recursive: true, force: true });
    return true;
  });
}

function pinFile(env: Env, name: string): string {
  return `${pinnedClientsFolder(env)}/${name}/pin.json`;
}
