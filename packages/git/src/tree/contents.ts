import * as fs from "node:fs";
import { PawlError } from "@pawl/core";
import { copyFile, encodeNames, LARGE_FILE_BYTES, readChunks } from "@pawl/state";
import { runGit } from "../run.js";
import { spawnGit } from "../spawn.js";
import { blobIdAt, objectId } from "./hashes.js";
import { LINK_MODE, type TreeFile } from "./tree.js";

const BATCH = 500;
const MAX_HEADER_BYTES = 128;

/** The text of one file or the target of one link, or nothing. It is cut as by `contentsOf`. */
export function textOf(file: TreeFile | undefined): string | undefined {
  return file && new TextDecoder().decode(bytesOf(file));
}

/** The content of one file, cut as by `contentsOf`. */
export function bytesOf(file: TreeFile): Buffer {
  const [entry] = contentsOf([["A file", file]]);
  return entry?.[2] ?? Buffer.alloc(0);
}

/**
 * Reads files, in any order. Each is checked against its id, so what runs is what was hashed.
 *
 * A file over 16 MiB is cut there, and ends with a NUL and its id. So it reads as binary and as too
 * long, and two that differ still do. `writeContent` and `withContent` give all of it.
 */
export function* contentsOf(
  files: Iterable<readonly [string, TreeFile]>,
): Generator<[path: string, file: TreeFile, bytes: Buffer]> {
  const inGit = new Map<string, [string, TreeFile, string][]>();
  for (const [path, file] of files) {
    const { from } = file;
    if ("bytes" in from) yield [path, file, from.bytes];
    else if ("path" in from) yield [path, file, readUnchanged(from.path, file)];
    else if (!inGit.get(from.repository)?.push([path, file, from.object])) {
      inGit.set(from.repository, [[path, file, from.object]]);
    }
  }
  for (const [repository, wanted] of inGit) {
    for (let start = 0; start < wanted.length; ) {
      start += yield* readObjects(repository, wanted.slice(start, start + BATCH));
    }
  }
}

/** Whether what `contentsOf` gave may be only the start of a file. */
export function isCutShort(bytes: Buffer): boolean {
  return bytes.length > LARGE_FILE_BYTES;
}

/** Writes the whole content of a file of any size to a new path, with these permissions. */
export function writeContent(file: TreeFile, path: string, mode = 0o600): void {
  const { from } = file;
  const target = encodeNames(path);
  if ("bytes" in from) fs.writeFileSync(target, from.bytes, { mode });
  else if ("path" in from) copyFile(encodeNames(from.path), target);
  else runGit(["cat-file", "blob", from.object], from.repository, { outputFile: path });
  fs.chmodSync(target, mode);
  if ("path" in from && blobIdAt(path) !== file.id) throw hasChanged(from.path);
}

/** Lends a path at which the whole content of a file of any size can be read. */
export function withContent<T>(file: TreeFile, use: (path: string) => T): T {
  if ("path" in file.from) return use(file.from.path);
  const folder = fs.mkdtempSync(`${process.getBuiltinModule("node:os").tmpdir()}/pawl-content-`);
  try {
    writeContent(file, `${folder}/file`);
    return use(`${folder}/file`);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** Reads as many of the objects as fit in memory, at least one, and gives their number. */
function* readObjects(
  repository: string,
  wanted: readonly [string, TreeFile, object: string][],
): Generator<[string, TreeFile, Buffer], number> {
  const input = wanted.map(([, , object]) => `${object}\n`).join("");
  const limit = LARGE_FILE_BYTES + MAX_HEADER_BYTES;
  const { stdout, stderr, error } = spawnGit(["cat-file", "--batch"], repository, { input }, limit);
  let at = 0;
  for (const [count, [path, file]] of wanted.entries()) {
    const start = stdout.indexOf("\n", at) + 1;
    const size = Number(stdout.toString("latin1", at, start).split(" ")[2]);
    if (start === 0 || start + Math.min(size, LARGE_FILE_BYTES) > stdout.length) {
      if (count > 0) return count;
      const cause = stderr?.toString().trim() || error?.message;
      throw new PawlError(`Git could not read ${path} in ${repository}: ${cause}`, { cause });
    }
    if (Number.isNaN(size)) throw new PawlError(`Git has lost ${path}. Run \`git fsck\`.`);
    const bytes = stdout.subarray(start, start + size);
    yield [path, file, size > LARGE_FILE_BYTES ? cutShort([bytes], file) : bytes];
    at = start + size + 1;
  }
  return wanted.length;
}

function readUnchanged(path: string, file: TreeFile): Buffer {
  const onDisk = encodeNames(path);
  const isLink = file.mode === LINK_MODE;
  if (!isLink && fs.statSync(onDisk).size > LARGE_FILE_BYTES)
    return cutShort(readChunks(onDisk), file);
  const bytes = isLink ? fs.readlinkSync(onDisk, "buffer") : fs.readFileSync(onDisk);
  if (objectId("blob", bytes) === file.id) return bytes;
  throw hasChanged(path);
}

function cutShort(chunks: Iterable<Buffer>, { id }: TreeFile): Buffer {
  const mark = `\0${id}`;
  const bytes = Buffer.alloc(LARGE_FILE_BYTES + mark.length);
  let at = 0;
  for (const chunk of chunks) {
    at += chunk.copy(bytes, at);
    if (at === bytes.length) break;
  }
  bytes.write(mark, LARGE_FILE_BYTES);
  return bytes;
}

function hasChanged(path: string): PawlError {
  return new PawlError(`${path} changed while it was being checked. Try again.`);
}
