import { readFileSync, readlinkSync } from "node:fs";
import { PawlError } from "@pawl/core";
import { runGit } from "../run.js";
import { objectId } from "./hashes.js";
import { LINK_MODE, type TreeFile } from "./tree.js";

const BATCH = 500;

/** The text of one file or the target of one link, or nothing. */
export function textOf(file: TreeFile | undefined): string | undefined {
  return file && new TextDecoder().decode(bytesOf(file));
}

/** The content of one file. */
export function bytesOf(file: TreeFile): Buffer {
  const [entry] = contentsOf([["A file", file]]);
  return entry?.[2] ?? Buffer.alloc(0);
}

/** Reads files, in any order. Each is checked against its id, so what runs is what was hashed. */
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
    for (let start = 0; start < wanted.length; start += BATCH) {
      yield* readObjects(repository, wanted.slice(start, start + BATCH));
    }
  }
}

function* readObjects(
  repository: string,
  wanted: readonly [string, TreeFile, object: string][],
): Generator<[string, TreeFile, Buffer]> {
  const input = wanted.map(([, , object]) => `${object}\n`).join("");
  const output = runGit(["cat-file", "--batch"], repository, { input });
  let at = 0;
  for (const [path, file] of wanted) {
    const start = output.indexOf("\n", at) + 1;
    const size = Number(output.toString("latin1", at, start).split(" ")[2]);
    if (Number.isNaN(size)) throw new PawlError(`Git has lost ${path}. Run \`git fsck\`.`);
    yield [path, file, output.subarray(start, start + size)];
    at = start + size + 1;
  }
}

function readUnchanged(path: string, file: TreeFile): Buffer {
  const bytes = readEntry(path, file.mode);
  if (objectId("blob", bytes) === file.id) return bytes;
  throw new PawlError(`${path} changed while it was being checked. Try again.`);
}

/** What git stores for a path: a file's content, or a link's target. */
export function readEntry(path: string, mode: TreeFile["mode"]): Buffer {
  return mode === LINK_MODE ? readlinkSync(path, "buffer") : readFileSync(path);
}
