import { closeSync, existsSync, mkdirSync, openSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, once, PawlError } from "@pawl/core";
import { hasCode } from "@pawl/state";
import { type BlockIndex, blockIndex, type IndexOptions } from "./block-index.js";
import { lastBlock, readBlock } from "./blocks.js";
import type { Entry, SearchableJournal } from "./journal.js";
import { encode } from "./line.js";
import { collect, type Query, queryOf, searchBlock } from "./search.js";
import { mayBeInBlock } from "./summary.js";

/**
 * A journal in a JSONL file that any number of processes may share, with no lock.
 * The file and its folder are made, for their owner alone, on the first append.
 */
export function fileJournal(path: string, indexOptions: IndexOptions = {}): SearchableJournal {
  const index = once(() => blockIndex(indexOptions));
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
    read: (options) =>
      collect((query) => whileOpen(path, (file) => readBack(file, query)), options),
    search(search) {
      const query = queryOf(search);
      return whileOpen(path, (file) => searchFile(file, index(), query));
    },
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

/** Gives what `read` gives while the file is open. One that is not there holds nothing. */
function* whileOpen(path: string, read: (file: number) => Iterable<Entry>): Generator<Entry> {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    yield* read(file);
  } catch (error) {
    if (!hasCode(error, "ENOENT")) throw failure("read", path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Every line, with no use of the index. */
function* readBack(file: number, query: Query): Generator<Entry> {
  for (let number = lastBlock(file); number >= 0; number -= 1) {
    yield* searchBlock(readBlock(file, number), query);
  }
}

function* searchFile(file: number, index: BlockIndex, query: Query): Generator<Entry> {
  const summaries = index.open(file);
  const last = lastBlock(file);
  try {
    for (let step = 0; step <= last; step += 1) {
      const number = query.newestFirst ? last - step : step;
      const block = once(() => readBlock(file, number));
      // Many searches end in the last block, and so never load the index.
      const summary = number === last ? undefined : summaries.of(number, block);
      if (summary === undefined || mayBeInBlock(summary, query.filters, index.fields)) {
        yield* searchBlock(block(), query);
      } else if (summary.torn > 0) query.onDamaged?.(summary.torn);
    }
  } finally {
    summaries.save();
  }
}

function failure(verb: string, path: string, cause: unknown): PawlError {
  const fix = "Check that it is a file you own, on a disk with free space.";
  return new PawlError(`Cannot ${verb} the journal ${path}: ${messageOf(cause)}. ${fix}`, {
    cause,
  });
}
