// A hook uses no stream, since setting those up takes longer than a verdict.
import { MAX_PAYLOAD_BYTES } from "@pawl/guard/internal";

const { readSync, writeSync } = process.getBuiltinModule("node:fs");

/** Reads all of standard input, but keeps only enough to tell that it is over the limit. */
export function readInput(): string {
  // Memory that is never written to costs nothing. The last part takes whatever is not kept.
  const kept = MAX_PAYLOAD_BYTES + 1;
  const buffer = Buffer.allocUnsafeSlow(kept + 65_536);
  for (let total = 0; ; ) {
    const size = whenReady(() => readSync(0, buffer, total, buffer.length - total, null));
    if (size === 0) return buffer.toString("utf8", 0, total);
    total = Math.min(total + size, kept);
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
