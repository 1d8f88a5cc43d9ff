import { fstatSync } from "node:fs";
import { once } from "@pawl/core";
import { readCache, writeCache } from "@pawl/state";
import { type Block, bytesBefore } from "./blocks.js";
import { checksum } from "./line.js";
import { type Fields, type Summary, summarise } from "./summary.js";

/** How a journal's file is indexed, so that a search can skip most of it. */
export interface IndexOptions {
  /** Where the index is kept. It is safe to delete. With none, it lasts as long as the journal object. */
  readonly indexFile?: string;
  /** Fields with few values at a time that searches name, besides `type` and `session`. */
  readonly keys?: readonly string[];
  /** Fields that searches give a range for, besides `at`. */
  readonly times?: readonly string[];
}

/** The summaries of a file's blocks. Each is made by the first search that comes to its block. */
export interface BlockIndex {
  readonly fields: Fields;
  /** Starts afresh if this is not the file that was summarised, or has changed but by growing. */
  open(file: number): {
    /** The block is read only if it has no summary yet. One that may still grow gets none. */
    of(number: number, block: () => Block): Summary | undefined;
    save(): void;
  };
}

interface Stored {
  /** Where the last summarised block ends, and the `checkOf` the file up to there. */
  end: number;
  check: string;
  readonly blocks: (Summary | null)[];
}

// Raise it when a summary, or the size of a block, changes.
const VERSION = 1;
// Enough to hold an entry's random id.
const CHECKED_BYTES = 2048;

/** An index that is read on first use. */
export function blockIndex({ indexFile, keys = [], times = [] }: IndexOptions): BlockIndex {
  const fields: Fields = { keys: ["type", "session", ...keys], times: ["at", ...times] };
  const checkOf = (file: number, end: number): string => {
    const edges = [CHECKED_BYTES, end].map((offset) => bytesBefore(file, offset, CHECKED_BYTES));
    return checksum(`${VERSION} ${fstatSync(file).ino} ${fields.keys} ${fields.times} ${edges}`);
  };
  let known: Stored | undefined;
  const load = (file: number): Stored => {
    known ??= indexFile === undefined ? undefined : readCache<Stored>(indexFile);
    if (!isStored(known) || known.check !== checkOf(file, known.end)) {
      known = { end: 0, check: "", blocks: [] };
    }
    return known;
  };

  return {
    fields,
    open(file) {
      const loaded = once(() => load(file));
      let hasGrown = false;
      return {
        of(number, block) {
          const index = loaded();
          const stored = index.blocks[number];
          if (stored?.values) return stored;
          const { pieces, end } = block();
          if (end === undefined) return undefined;
          if (end > index.end) Object.assign(index, { end, check: checkOf(file, end) });
          hasGrown = true;
          index.blocks[number] = summarise(pieces, fields);
          return index.blocks[number];
        },
        save() {
          try {
            if (hasGrown && indexFile !== undefined) writeCache(indexFile, loaded());
          } catch {
            // On a disk that is full or read-only, a search is slower and still right.
          }
        },
      };
    },
  };
}

function isStored(index: Stored | undefined): index is Stored {
  return Array.isArray(index?.blocks) && Number.isSafeInteger(index.end);
}
