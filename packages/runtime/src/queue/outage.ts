import { setTimeout as sleep } from "node:timers/promises";
import type { Worker } from "./worker.js";

/** A database or a remote that is away for longer ends the start. The next one goes on. */
export const LONGEST_OUTAGE_MS = 10 * 60_000;
const RETRY_AFTER_MS = 2000;

/**
 * Does work that is safe to repeat, and waits out an outage of the service that it needs.
 *
 * @param probe Fails while the service is away. Work that fails twice in spite of it has another fault.
 */
export async function patiently<T>(
  work: () => Promise<T>,
  probe: () => Promise<unknown>,
  signal: AbortSignal | undefined,
): Promise<T> {
  // Tries are counted, since time also passes while the machine sleeps.
  for (let tries = 1, wasThere = false; ; tries += 1) {
    try {
      return await work();
    } catch (error) {
      if (wasThere || signal?.aborted || tries * RETRY_AFTER_MS > LONGEST_OUTAGE_MS) throw error;
      wasThere = await succeeds(probe());
      if (!wasThere) await sleep(RETRY_AFTER_MS, undefined, { signal }).catch(() => undefined);
    }
  }
}

/** `patiently`, for work on the ledger. */
export function onLedger<T>(
  { ledger, nightId, signal }: Worker,
  work: () => Promise<T>,
): Promise<T> {
  return patiently(work, () => ledger.nights.pausedUntil(nightId), signal);
}

/** Whether a promise is kept. */
export function succeeds(work: Promise<unknown>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}
