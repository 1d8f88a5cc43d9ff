import * as fs from "node:fs";

/** The most of one file that is held in memory: 16 MiB. */
export const LARGE_FILE_BYTES: number = 16 * 1024 * 1024;

const CHUNK_BYTES = 256 * 1024;

/** A file of any size, piece by piece. Each piece is overwritten by the next. */
export function* readChunks(path: fs.PathLike): Generator<Buffer> {
  const file = fs.openSync(path, "r");
  try {
    const chunk = Buffer.allocUnsafe(Math.min(fs.fstatSync(file).size + 4096, CHUNK_BYTES));
    for (let size = fs.readSync(file, chunk); size > 0; size = fs.readSync(file, chunk)) {
      yield chunk.subarray(0, size);
    }
  } finally {
    fs.closeSync(file);
  }
}

/**
 * Copies a file of any size. The copy shares its blocks where the file system can do that safely,
 * and a large sparse file keeps its holes.
 */
export function copyFile(from: fs.PathLike, to: fs.PathLike): void {
  const { size, blocks, mode } = fs.statSync(from);
  if (size <= LARGE_FILE_BYTES || blocks * 512 > size / 2) {
    fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
    return;
  }
  const zeros = Buffer.alloc(CHUNK_BYTES);
  const copy = fs.openSync(to, "w", mode);
  try {
    let at = 0;
    for (const chunk of readChunks(from)) {
      const isHole = chunk.equals(zeros.subarray(0, chunk.length));
      for (let done = 0; !isHole && done < chunk.length; ) {
        done += fs.writeSync(copy, chunk, done, chunk.length - done, at + done);
      }
      at += chunk.length;
    }
    fs.ftruncateSync(copy, at);
  } finally {
    fs.closeSync(copy);
  }
}
