import { mkdirSync } from "node:fs";
import type { Place } from "@pawl/guard";
import { tryLock } from "@pawl/state";

/** The sole right to work an item. It ends when its holder dies. */
export interface Lease {
  readonly todoId: string;
  /** Aborts if the lease is lost, as when its holder was cut off for too long. */
  readonly signal: AbortSignal;
  release(): Promise<void>;
}

/** Keeps two workers from having one item at once. */
export interface Leases {
  /** The lease of the first of these items that no living worker has, this one included. */
  take(todoIds: readonly string[]): Promise<Lease | undefined>;
  close(): Promise<void>;
}

/** Leases among the processes of one machine. Each is a lock that names its holder. */
export function localLeases({ repoDir }: Place): Leases {
  return {
    async take(todoIds) {
      mkdirSync(`${repoDir}/queue`, { recursive: true, mode: 0o700 });
      for (const todoId of todoIds) {
        const unlock = tryLock(`${repoDir}/queue/${todoId}.lock`);
        const { signal } = new AbortController();
        if (unlock !== undefined) return { todoId, signal, release: async () => unlock() };
      }
      return undefined;
    },
    close: async () => {},
  };
}
