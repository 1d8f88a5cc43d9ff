import { closeSync, openSync, readSync, statSync } from "node:fs";
import type { TokenRecord } from "@pawl/core";

const CHUNK_BYTES = 1 << 20;
const NEWLINE = 0x0a;

/** The records that a file has gained since `offset`, and the offset to go on from. */
export function readNewRecords<T extends TokenRecord>(
  reader: { read(line: string): T | undefined },
  path: string,
  offset: number,
): { readonly records: T[]; readonly offset: number } {
  const records: T[] = [];
  const take = (line: string): void => {
    try {
      const record = reader.read(line);
      if (record !== undefined && Number.isFinite(record.tokens)) records.push(record);
    } catch {
      // A line torn by a crash holds no count, and must not hide those after it.
    }
  };
  return { records, offset: readNewLines(path, offset, take) };
}

/** Gives `take` each line that a file has gained since `offset`, and returns the offset to go on from. */
export function readNewLines(path: string, offset: number, take: (line: string) => void): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === offset) return offset;
  // A file that has shrunk was rewritten. Its ids keep what is read again from counting twice.
  let position = stats.size < offset ? 0 : offset;
  let rest: Buffer | undefined;
  const file = openSync(path, "r");
  try {
    while (position < stats.size) {
      // Growing with `rest` keeps one very long line from being copied over and over.
      const length = Math.min(Math.max(CHUNK_BYTES, rest?.length ?? 0), stats.size - position);
      const chunk = Buffer.allocUnsafe(length);
      const size = readSync(file, chunk, 0, length, position);
      if (size === 0) break;
      position += size;
      const bytes = rest ? Buffer.concat([rest, chunk.subarray(0, size)]) : chunk.subarray(0, size);
      // A hook would have to compile the `lastIndexOf` of Buffer first.
      const end = Uint8Array.prototype.lastIndexOf.call(bytes, NEWLINE) + 1;
      for (const line of bytes.subarray(0, end).toString().split("\n")) if (line !== "") take(line);
      rest = end < bytes.length ? bytes.subarray(end) : undefined;
    }
  } finally {
    closeSync(file);
  }
  // A last line with no newline may still be growing, so it is read again next time.
  if (rest) take(rest.toString());
  return position - (rest?.length ?? 0);
}
