import { mkdirSync } from "node:fs";
import type { ConfiguredPlace, Place } from "@pawl/guard";
import { type Leases, openSharedLeases } from "@pawl/ledger";
import { tryLock } from "@pawl/state";
import { locationOf } from "../ledger/location.js";

/** The leases that every worker on this ledger respects. */
export async function openLeases(site: ConfiguredPlace): Promise<Leases> {
  const location = locationOf(site);
  return "url" in location ? openSharedLeases(location) : localLeases(site);
}

/** The lock that is an item's lease, where the ledger is this machine's own. */
export function leaseLock({ repoDir }: Place, todoId: string): string {
  return `${repoDir}/queue/${todoId}.lock`;
}

/** Leases among the processes of one machine. Each is a lock that names its holder. */
function localLeases(place: Place): Leases {
  return {
    async take(todoIds) {
      mkdirSync(`${place.repoDir}/queue`, { recursive: true, mode: 0o700 });
      for (const todoId of todoIds) {
        const unlock = tryLock(leaseLock(place, todoId));
        const { signal } = new AbortController();
        if (unlock !== undefined)
          return { todoId, signal, isHeld: async () => true, release: async () => unlock() };
      }
      return undefined;
    },
    close: async () => {},
  };
}
