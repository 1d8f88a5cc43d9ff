import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isRunning, namesIn, statIfAny, thisProcess, tryLock } from "@pawl/state";
import { removeFolder } from "./remove-folder.js";
import { removeWithStandIns } from "./stand-in.js";

/** A folder that is this caller's alone until it is released. */
export interface Folder {
  readonly path: string;
  release(): void;
}

/** Makes an empty folder that `release` removes. Those of killed processes are removed first. */
export function throwAwayFolder(parent: string = tmpdir()): Folder {
  fs.mkdirSync(parent, { recursive: true, mode: 0o700 });
  removeAbandoned(parent);
  const path = fs.realpathSync(fs.mkdtempSync(join(parent, `${prefixHere()}${process.pid}-`)));
  return { path, release: () => removeWithStandIns(path) };
}

/** Removes the throw-away folders that killed processes have left in a folder. */
export function removeAbandoned(parent: string): void {
  const prefix = prefixHere();
  for (const name of namesIn(parent)) {
    if (!name.startsWith(prefix)) continue;
    if (isRunning({ pid: Number.parseInt(name.slice(prefix.length), 10) })) continue;
    if (statIfAny(join(parent, name))?.uid === process.getuid?.()) removeFolder(join(parent, name));
  }
}

/** Another container can share the parent, and its process ids mean nothing here. */
function prefixHere(): string {
  return `pawl-tmp-${thisProcess().namespace}-`;
}

/**
 * Takes the first numbered folder under `parent` that no living process holds, with whatever its
 * last holder left in it. Nobody waits, and a killed holder blocks nothing.
 */
export function claimFolder(parent: string): Folder {
  for (let slot = 0; ; slot += 1) {
    const release = tryLock(join(parent, `${slot}.holders`));
    if (release === undefined) continue;
    fs.mkdirSync(join(parent, String(slot)), { recursive: true });
    return { path: fs.realpathSync(join(parent, String(slot))), release };
  }
}
