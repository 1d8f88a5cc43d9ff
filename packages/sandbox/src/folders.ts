import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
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
  // Another container can share the parent, and its process ids mean nothing here.
  const prefix = `pawl-tmp-${pidSpace()}-`;
  for (const name of fs.readdirSync(parent)) {
    if (!name.startsWith(prefix) || isRunning(name.slice(prefix.length))) continue;
    const owner = fs.lstatSync(join(parent, name), { throwIfNoEntry: false })?.uid;
    if (owner === process.getuid?.()) removeFolder(join(parent, name));
  }
  const path = fs.realpathSync(fs.mkdtempSync(join(parent, `${prefix}${process.pid}-`)));
  return { path, release: () => removeWithStandIns(path) };
}

let claims = 0;

/**
 * Takes the first numbered folder under `parent` that no living process holds, with whatever its
 * last holder left in it. Nobody waits, and a killed holder blocks nothing.
 */
export function claimFolder(parent: string): Folder {
  claims += 1;
  const claim = `${process.pid}-${claims}-${Math.random().toString(36).slice(2)}`;
  for (let slot = 0; ; slot += 1) {
    const holders = join(parent, `${slot}.holders`);
    fs.mkdirSync(holders, { recursive: true, mode: 0o700 });
    // Sign first and look second: of two who race, at least one sees the other.
    fs.writeFileSync(join(holders, claim), "");
    const release = (): void => fs.rmSync(join(holders, claim), { force: true });
    const others = fs.readdirSync(holders).filter((name) => name !== claim);
    if (others.some(isRunning)) {
      release();
      continue;
    }
    for (const dead of others) fs.rmSync(join(holders, dead), { force: true });
    fs.mkdirSync(join(parent, String(slot)), { recursive: true });
    return { path: fs.realpathSync(join(parent, String(slot))), release };
  }
}

/** Whether the process whose id starts the name is alive. */
export function isRunning(name: string): boolean {
  try {
    return process.kill(Number.parseInt(name, 10), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Names the space in which this process's id means something. */
export function pidSpace(): number {
  return fs.statSync("/proc/self/ns/pid", { throwIfNoEntry: false })?.ino ?? 0;
}
