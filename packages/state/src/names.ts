import { type Dirent, readdirSync } from "node:fs";

// A file's name is bytes, and need not be UTF-8. Each byte that is not stands in a string as one
// of the lone surrogates U+DC80 to U+DCFF, which no real text holds. Python does the same.

const FIRST_SURROGATE = 0xdc00;
const REPLACEMENT = "\uFFFD";

/** Bytes that hold file names, as a string from which `encodeNames` gives them back. */
export function decodeNames(bytes: Buffer): string {
  const text = bytes.toString();
  if (!text.includes(REPLACEMENT)) return text;
  const { isUtf8 } = process.getBuiltinModule("node:buffer");
  const sequences =
    /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
  return bytes.toString("latin1").replace(sequences, (found) => {
    const piece = Buffer.from(found, "latin1");
    if (isUtf8(piece)) return piece.toString();
    return String.fromCharCode(...Array.from(piece, (byte) => FIRST_SURROGATE + byte));
  });
}

/** A path as `node:fs` and git must be given it: itself if it is UTF-8, and else its bytes. */
export function encodeNames(text: string): string | Buffer {
  if ((text as string & { isWellFormed(): boolean }).isWellFormed()) return text;
  const pieces = text.split(/([\udc80-\udcff])/u);
  return Buffer.concat(
    pieces.map((piece, index) =>
      index % 2 === 0 ? Buffer.from(piece) : Buffer.of(piece.charCodeAt(0) - FIRST_SURROGATE),
    ),
  );
}

/** An entry of a folder. */
export type FolderEntry = Pick<Dirent, "name" | "isDirectory" | "isFile">;

/** The entries of a folder, whatever their names. */
export function readFolder(folder: string): FolderEntry[] {
  const path = encodeNames(folder);
  const entries = readdirSync(path, { withFileTypes: true });
  if (!entries.some(({ name }) => name.includes(REPLACEMENT))) return entries;
  return readdirSync(path, { withFileTypes: true, encoding: "buffer" }).map((entry) => ({
    name: decodeNames(Buffer.from(entry.name)),
    isDirectory: () => entry.isDirectory(),
    isFile: () => entry.isFile(),
  }));
}
