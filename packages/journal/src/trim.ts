import * as fs from "node:fs";
import { randomId, readChunks } from "@pawl/state";

const ENTRY_START = /\n\{"v":\d+,"sum":"\w+","entry":\{"id":"\w+","at":"([^"]+)"/g;
const OVERLAP = 256;
// A writer opens the file and writes to it in two steps.
const SETTLE_MS = 200;

/** The bytes of a journal's file that come before its first entry at or after a time. */
export function bytesOlderThan(path: string, time: Date): number {
  const from = time.toISOString();
  let [read, tail] = [0, ""];
  for (const chunk of fs.existsSync(path) ? readChunks(path) : []) {
    const text = tail + chunk.toString("latin1");
    for (const { 1: at = "", index } of text.matchAll(ENTRY_START)) {
      if (at >= from) return read - tail.length + index;
    }
    [read, tail] = [read + chunk.length, text.slice(-OVERLAP)];
  }
  return read;
}

/** Drops those entries in one step, and keeps what is appended meanwhile. Only one process may trim. */
export function trimJournal(path: string, before: Date): void {
  let position = bytesOlderThan(path, before);
  if (position === 0) return;
  const temporary = `${path}.${randomId()}.tmp`;
  const [old, fresh] = [fs.openSync(path, "r"), fs.openSync(temporary, "ax", 0o600)];
  const buffer = Buffer.allocUnsafe(4 * 1024 * 1024);
  const catchUp = (): void => {
    for (let size = 1; size > 0; position += size) {
      size = fs.readSync(old, buffer, 0, buffer.length, position);
      fs.appendFileSync(fresh, buffer.subarray(0, size));
    }
  };
  try {
    catchUp();
    fs.renameSync(temporary, path);
    catchUp();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, SETTLE_MS);
    catchUp();
  } finally {
    for (const file of [old, fresh]) fs.closeSync(file);
  }
}
