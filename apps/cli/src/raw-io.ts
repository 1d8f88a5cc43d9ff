// A hook uses no stream, since setting those up takes longer than a verdict.
import { MAX_PAYLOAD_BYTES } from "@pawl/guard/internal";

const { readSync, writeSync } = process.getBuiltinModule("node:fs");

const KEPT_BYTES = MAX_PAYLOAD_BYTES + 1;
// Only the pages that are written to cost anything, and only once. The end takes what is not kept.
let buffer: Buffer | undefined;

/**
 * Reads to the end, but keeps only enough to tell that a payload is over the limit.
 * The next call overwrites the result.
 */
export function readAll(descriptor: number): Buffer {
  buffer ??= Buffer.allocUnsafeSlow(KEPT_BYTES + 65_536);
  const into = buffer;
  for (let total = 0; ; ) {
    const size = whenReady(() => readSync(descriptor, into, total, into.length - total, null));
    if (size === 0) return into.subarray(0, total);
    total = Math.min(total + size, KEPT_BYTES);
  }
}

/** Writes all of a text to standard output (1) or standard error (2). */
export function writeAll(descriptor: 1 | 2, text: string): void {
  if (text === "") return;
  let rest = Buffer.from(text);
  while (rest.length > 0) rest = rest.subarray(whenReady(() => writeSync(descriptor, rest)));
}

/** A client may hand over a pipe that does not block. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
