import { readSync, writeSync } from "node:fs";
import { type HookReply, runHook } from "@pawl/guard";
import { MAX_PAYLOAD_BYTES } from "@pawl/guard/internal";
import { adapters } from "./adapters.js";
import { hostOf, type Installation } from "./host.js";

/** `pawl hook CLIENT`. It uses no stream, since setting those up takes longer than a verdict. */
export async function main([, name]: readonly string[], installation: Installation): Promise<void> {
  const adapter = adapters.find((each) => each.name === name);
  const known = adapters.map((each) => each.name).join(", ");
  const reply: HookReply = adapter
    ? await runHook(adapter, readInput(), hostOf(installation))
    : {
        exitCode: 2,
        stdout: "",
        stderr: `pawl: there is no hook for "${name}". Choose from: ${known}.\n`,
      };
  writeAll(1, reply.stdout);
  writeAll(2, reply.stderr);
  // Nothing is left to flush, and an orderly shutdown takes another millisecond or two.
  process.exit(reply.exitCode);
}

/** Reads all of standard input, but keeps only enough to tell that it is over the limit. */
function readInput(): string {
  const chunks: Buffer[] = [];
  for (let total = 0; ; ) {
    const chunk = Buffer.allocUnsafe(65_536);
    const size = whenReady(() => readSync(0, chunk));
    if (size === 0) return Buffer.concat(chunks).toString();
    if (total <= MAX_PAYLOAD_BYTES) chunks.push(chunk.subarray(0, size));
    total += size;
  }
}

function writeAll(descriptor: number, text: string): void {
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
