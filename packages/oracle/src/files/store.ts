import type { Hash } from "node:crypto";
import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  statSync,
} from "node:fs";
import { PawlError } from "@pawl/core";
import { randomId, writeAtomically } from "@pawl/state";

/** Copies of files, each named by the SHA-256 of its content. Nothing in it is ever changed. */
export interface ObjectStore {
  /** Copies a file in and returns its hash. */
  addFile(path: string): string;
  addText(text: string | Uint8Array): string;
  /** Where the object is, once its content has been checked against its name. */
  pathOf(hash: string): string;
  sizeOf(hash: string): number;
  read(hash: string): Buffer;
  readText(hash: string): string;
  /** Checks an object now, and gives a function that copies it to a path. */
  copier(hash: string): (path: string) => void;
}

/** Opens the store in `dir`, which is created on first use. */
export function objectStore(dir: string): ObjectStore {
  const store: ObjectStore = {
    addFile(path) {
      mkdirSync(dir, { recursive: true, mode: 0o700 });
      // The copy is what gets hashed, since the original may still be changing.
      const copy = `${dir}/${process.pid}-${randomId()}.tmp`;
      copyFileSync(path, copy, constants.COPYFILE_FICLONE);
      const hash = hashFile(copy);
      renameSync(copy, `${dir}/${hash}`);
      return hash;
    },
    addText(text) {
      const hash = hashText(text);
      writeAtomically(`${dir}/${hash}`, text);
      return hash;
    },
    pathOf(hash) {
      const path = `${dir}/${hash}`;
      if (existsSync(path) && hashFile(path) === hash) return path;
      throw new PawlError(
        `The saved copy ${path} is missing or damaged. ` +
          "A person must check the protected files, then run `pawl freeze`.",
      );
    },
    sizeOf: (hash) => statSync(store.pathOf(hash)).size,
    read: (hash) => readFileSync(store.pathOf(hash)),
    readText: (hash) => store.read(hash).toString(),
    copier(hash) {
      const source = store.pathOf(hash);
      return (path) => copyFileSync(source, path, constants.COPYFILE_FICLONE);
    },
  };
  return store;
}

/** The SHA-256 of a text, in hex. */
export function hashText(text: string | Uint8Array): string {
  return sha256().update(text).digest("hex");
}

let chunk: Buffer | undefined;

/** The SHA-256 of a file of any size, in hex. */
export function hashFile(path: string): string {
  chunk ??= Buffer.allocUnsafe(1 << 18);
  const hash = sha256();
  const file = openSync(path, "r");
  try {
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) {
      hash.update(chunk.subarray(0, size));
    }
  } finally {
    closeSync(file);
  }
  return hash.digest("hex");
}

function sha256(): Hash {
  // Loaded here because an ordinary hook call hashes nothing, and the import is slow.
  return process.getBuiltinModule("node:crypto").createHash("sha256");
}
