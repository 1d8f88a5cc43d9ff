import {
  closeSync,
  constants,
  copyFileSync,
  fstatSync,
  ftruncateSync,
  openSync,
  type PathLike,
  readSync,
  statSync,
  writeSync,
} from "node:fs";

/** The most of one file that is held in memory: 16 MiB. */
export const LARGE_FILE_BYTES: number = 16 * 1024 * 1024;

const CHUNK_BYTES = 256 * 1024;

/** A file of any size, piece by piece. Each piece is overwritten by the next. */
export function* readChunks(path: PathLike): Generator<Buffer> {
  const file = openSync(path, "r");
  try {
    const chunk = Buffer.allocUnsafe(Math.min(fstatSync(file).size + 4096, CHUNK_BYTES));
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) {
      yield chunk.subarray(0, size);
    }
  } finally {
    closeSync(file);
  }
}

/**
 * Copies a file of any size. The copy shares its blocks where the file system can do that safely,
 * and a large sparse file keeps its holes.
 */
export function copyFile(from: PathLike, to: PathLike): void {
  const { size, blocks, mode } = statSync(from);
  if (size <= LARGE_FILE_BYTES || blocks * 512 > size / 2) {
    copyFileSync(from, to, constants.COPYFILE_FICLONE);
    return;
  }
  const zeros = Buffer.alloc(CHUNK_BYTES);
  const copy = openSync(to, "w", mode);
  try {
    let at = 0;
    for (const chunk of readChunks(from)) {
      const isHole = chunk.equals(zeros.subarray(0, chunk.length));
      for (let done = 0; !isHole && done < chunk.length; ) {
        done += writeSync(copy, chunk, done, chunk.length - done, at + done);
      }
      at += chunk.length;
    }
    ftruncateSync(copy, at);
  } finally {
    closeSync(copy);
  }
}
