import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";
import { messageOf, PawlError } from "@pawl/core";
import type { Journal } from "./journal.js";
import { decodeLines, encode } from "./line.js";

const CHUNK = 64 * 1024;
const NEWLINE = 0x0a;

/**
 * A journal in a JSONL file that any number of processes may share, with no lock.
 * The file and its folder are made, for their owner alone, on the first append.
 */
export function fileJournal(path: string): Journal {
  return {
    append(fields) {
      const { line, entry } = encode(fields);
      try {
        // The newline comes first, so a line torn by a kill cannot spoil the next.
        appendOnce(path, Buffer.from(`\n${line}`));
      } catch (error) {
        throw failure("write", path, error);
      }
      return entry;
    },
    read: (options) => decodeLines(linesFromEnd(path), options),
  };
}

/** One `write` in append mode is never mixed with another's. A second, for a remainder, could be. */
function appendOnce(path: string, bytes: Buffer): void {
  if (!existsSync(path)) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = openSync(path, "a", 0o600);
  try {
    if (writeSync(file, bytes) < bytes.length) throw new Error("only part of the entry fitted");
  } finally {
    closeSync(file);
  }
}

function* linesFromEnd(path: string): Generator<string> {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    yield* splitFromEnd(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw failure("read", path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function* splitFromEnd(file: number): Generator<string> {
  // The pieces of a line whose start has not been reached, in file order.
  let pieces: Buffer[] = [];
  for (let end = fstatSync(file).size; end > 0; end -= CHUNK) {
    let chunk = Buffer.alloc(Math.min(CHUNK, end));
    readSync(file, chunk, 0, chunk.length, end - chunk.length);
    for (let at = chunk.lastIndexOf(NEWLINE); at !== -1; at = chunk.lastIndexOf(NEWLINE)) {
      yield Buffer.concat([chunk.subarray(at + 1), ...pieces]).toString();
      pieces = [];
      chunk = chunk.subarray(0, at);
    }
    pieces.unshift(chunk);
  }
  yield Buffer.concat(pieces).toString();
}

function failure(verb: string, path: string, cause: unknown): PawlError {
  const fix = "Check that it is a file you own, on a disk with free space.";
  return new PawlError(`Cannot ${verb} the journal ${path}: ${messageOf(cause)}. ${fix}`, {
    cause,
  });
}
