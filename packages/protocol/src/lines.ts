import type { Readable } from "node:stream";
import { MAX_PAYLOAD_BYTES } from "@pawl/guard";

const NEWLINE = 0x0a;

/**
 * Gives `take` each line of a stream that is not blank. Of a line over the limit, it gives enough
 * to tell that, and drops the rest, where `node:readline` would hold it all.
 */
export function readLines(input: Readable, take: (line: string) => void): void {
  let parts: Buffer[] = [];
  let size = 0;
  const add = (part: Buffer): void => {
    if (size <= MAX_PAYLOAD_BYTES) parts.push(part);
    size += part.length;
  };
  const endLine = (): void => {
    const line = Buffer.concat(parts).toString();
    const isBlank = size <= MAX_PAYLOAD_BYTES && line.trim() === "";
    parts = [];
    size = 0;
    if (!isBlank) take(line);
  };
  input.on("end", endLine).on("data", (chunk: Buffer | string) => {
    let rest = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    for (let at = rest.indexOf(NEWLINE); at !== -1; at = rest.indexOf(NEWLINE)) {
      add(rest.subarray(0, at));
      endLine();
      rest = rest.subarray(at + 1);
    }
    add(rest);
  });
}
