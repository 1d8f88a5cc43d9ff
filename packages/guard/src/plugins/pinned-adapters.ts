import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { messageOf } from "@pawl/core";
import type { Adapter } from "../adapters/hook.js";
import type { Env } from "../host.js";
import type { Compile } from "../pinned-code.js";
import { stateHome } from "../project/place.js";

/** The adapters that can be used, and why an added one does not load, by its name. */
export interface KnownAdapters {
  readonly adapters: readonly Adapter[];
  readonly problems: ReadonlyMap<string, string>;
}

/** The file, in an added client's folder, that holds just its adapter. */
export const PINNED_ADAPTER = "adapter.cjs";

/**
 * Holds a folder for each client that this user has added. They are not kept by repository, as only
 * the adapter can tell which repository a payload is about.
 */
export function pinnedClientsFolder(env: Env): string {
  return `${stateHome(env)}/clients`;
}

/** The names of the added clients, less any that a later Pawl has come to have `builtIn`. */
export function pinnedClientNames(env: Env, builtIn: readonly Adapter[] = []): string[] {
  const folder = pinnedClientsFolder(env);
  return (existsSync(folder) ? readdirSync(folder).sort() : [])
    .filter((name) => existsSync(`${folder}/${name}/${PINNED_ADAPTER}`))
    .filter((name) => builtIn.every((adapter) => adapter.name !== name));
}

/** Some adapters, and those that this user has added. A broken one must not stop the others' hooks. */
export async function withPinnedAdapters(
  builtIn: readonly Adapter[],
  env: Env,
  compile?: Compile,
): Promise<KnownAdapters> {
  const adapters = [...builtIn];
  const problems = new Map<string, string>();
  for (const name of pinnedClientNames(env, builtIn)) {
    const { runForHook } = await import("./run-for-hook.js");
    try {
      const file = `${pinnedClientsFolder(env)}/${name}/${PINNED_ADAPTER}`;
      const { adapter } = runForHook(file, { compile });
      if ((adapter as Adapter | undefined)?.name !== name) throw new Error("its code is damaged");
      adapters.push(adapter as Adapter);
    } catch (error) {
      problems.set(name, messageOf(error));
    }
  }
  return { adapters, problems };
}

/** Gives a state of its own, such as a workspace's, this user's added clients and no others. */
export function copyPinnedClients(from: Env, to: Env): void {
  rmSync(pinnedClientsFolder(to), { recursive: true, force: true });
  if (existsSync(pinnedClientsFolder(from)))
    cpSync(pinnedClientsFolder(from), pinnedClientsFolder(to), { recursive: true });
}
