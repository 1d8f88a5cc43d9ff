import { fstatSync, readSync } from "node:fs";

/** The lines that start in one stretch of the file. */
export interface Block {
  /** Whole lines, in pieces that V8 can allocate cheaply. */
  readonly pieces: readonly string[];
  /** Where its last line ends. Missing if that is the file's end, as the block may yet grow. */
  readonly end: number | undefined;
}

const BLOCK_BYTES = 512 * 1024;
const PIECE_BYTES = 32 * 1024;
// Enough for nearly any line that runs on past its block.
const OVERHANG = 8 * 1024;
const NEWLINE = 0x0a;

let scratch: Buffer | undefined;

/** The number of the file's last block, counting from 0. */
export function lastBlock(file: number): number {
  return Math.ceil(fstatSync(file).size / BLOCK_BYTES) - 1;
}

/** Reads a block. A line starts at the newline before it. */
export function readBlock(file: number, number: number): Block {
  const offset = number * BLOCK_BYTES;
  scratch ??= Buffer.allocUnsafe(BLOCK_BYTES + OVERHANG);
  for (let room = scratch; ; room = Buffer.allocUnsafe(room.length * 2)) {
    const bytes = room.subarray(0, readSync(file, room, 0, room.length, offset));
    const start = number === 0 ? 0 : bytes.indexOf(NEWLINE);
    const end = bytes.indexOf(NEWLINE, BLOCK_BYTES);
    if (end !== -1) return { pieces: piecesOf(bytes.subarray(start, end)), end: offset + end };
    // It lies within a longer line, which belongs to an earlier block.
    if (start === -1) return { pieces: [], end: undefined };
    if (bytes.length < room.length)
      return { pieces: piecesOf(bytes.subarray(start)), end: undefined };
  }
}

function piecesOf(bytes: Buffer): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < bytes.length; ) {
    const next = bytes.indexOf(NEWLINE, start + PIECE_BYTES);
    const end = next === -1 ? bytes.length : next;
    pieces.push(bytes.toString("utf8", start, end));
    start = end;
  }
  return pieces;
}

/** Some bytes from before an offset. */
export function bytesBefore(file: number, offset: number, count: number): string {
  const bytes = Buffer.alloc(count);
  return bytes.toString("latin1", 0, readSync(file, bytes, 0, count, Math.max(0, offset - count)));
}
