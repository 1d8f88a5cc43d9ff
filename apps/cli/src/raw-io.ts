// A hook uses no stream, since setting those up takes longer than a verdict.
import { MAX_PAYLOAD_BYTES } from "@pawl/guard";

const fs = process.getBuiltinModule("node:fs");

// It has room for the hook's largest chunk. One of many megabytes would set off a full collection.
let buffer = Buffer.allocUnsafeSlow(512 * 1024);

/**
 * Reads to the end, but keeps only enough to tell that a payload is over the limit.
 * The next call overwrites the result.
 */
export function readAll(descriptor: number): Buffer {
  for (let total = 0; ; ) {
    if (total === buffer.length) buffer = Buffer.concat([buffer], total * 2);
    const size = whenReady(() =>
      fs.readSync(descriptor, buffer, total, buffer.length - total, null),
    );
    if (size === 0) return buffer.subarray(0, total);
    total = Math.min(total + size, MAX_PAYLOAD_BYTES + 1);
  }
}

/** `readAll`, for a file. New pages of memory would cost more than the reading does. */
export function readFile(path: string): Buffer {
  const descriptor = fs.openSync(path, "r");
  const bytes = readAll(descriptor);
  fs.closeSync(descriptor);
  return bytes;
}

/** Writes all of a text to standard output (1) or standard error (2). */
export function writeAll(descriptor: 1 | 2, text: string): void {
  if (text === "") return;
  let rest = Buffer.from(text);
  while (rest.length > 0) rest = rest.subarray(whenReady(() => fs.writeSync(descriptor, rest)));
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
