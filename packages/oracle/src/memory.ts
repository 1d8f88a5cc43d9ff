import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { PawlError } from "@pawl/core";
import { encodeNames, memoryState, writeAtomically } from "@pawl/state";
import type { WorktreeStores } from "./files/restore.js";
import { hashText, type ObjectStore } from "./files/store.js";

// Node reads no more at once.
const MAX_BYTES = 2 ** 31;

/**
 * The stores of a worktree that writes no state to disk.
 *
 * @param openFolder Gives a folder for the copies that a gate needs as files. Without it, none can run.
 */
export function memoryStores(
  openFolder?: () => string,
): Pick<WorktreeStores, "store" | "state" | "inMemory"> {
  return { store: memoryObjects(openFolder), state: memoryState(), inMemory: true };
}

function memoryObjects(openFolder?: () => string): ObjectStore {
  const objects = new Map<string, Buffer>();
  const add = (content: Buffer): string => {
    const hash = hashText(content);
    objects.set(hash, content);
    return hash;
  };
  const read = (hash: string): Buffer => {
    const content = objects.get(hash);
    if (content === undefined) throw new PawlError(`No copy ${hash} is kept in memory.`);
    return content;
  };
  return {
    addFile(path) {
      if (statSync(encodeNames(path)).size < MAX_BYTES) return add(readFileSync(encodeNames(path)));
      throw new PawlError(
        `${path} is too large to guard in memory. Keep the guard's state in files.`,
      );
    },
    addText: (text) => add(Buffer.from(text)),
    sizeOf: (hash) => read(hash).length,
    read,
    readText: (hash) => read(hash).toString(),
    copier(hash) {
      const content = read(hash);
      return (path) => writeFileSync(encodeNames(path), content, { mode: 0o600 });
    },
    pathOf(hash) {
      if (openFolder === undefined)
        throw new PawlError("This needs Pawl's state in files, and it is kept in memory.");
      const path = `${openFolder()}/objects/${hash}`;
      if (!existsSync(path)) writeAtomically(path, read(hash));
      return path;
    },
  };
}
