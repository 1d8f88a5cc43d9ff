// A repository's state holds a hard link to its pointer. The count of links then says whether the
// repository is still somewhere on the disk, under whatever name.
import { linkSync, rmSync } from "node:fs";
import { statIfAny } from "@pawl/state";
import { pointerPath } from "./pointer.js";

/** Links the state to the pointer as it now is. Across disks there can be no link. */
export function anchor(repoDir: string, commonDir: string): void {
  if (readAnchor(repoDir, commonDir) === "here") return;
  dropAnchor(repoDir);
  try {
    linkSync(pointerPath(commonDir), `${repoDir}/anchor`);
  } catch {
    // The owner record alone decides then.
  }
  // Some disks give each name of a file its own inode, and the link would look like an original.
  if (readAnchor(repoDir, commonDir) !== "here") dropAnchor(repoDir);
}

/** Takes the link away. */
export function dropAnchor(repoDir: string): void {
  rmSync(`${repoDir}/anchor`, { force: true });
}

/** Where the pointer that the state is linked to lies, as seen from a git folder. */
export function readAnchor(
  repoDir: string,
  commonDir: string,
): "here" | "elsewhere" | "deleted" | "unknown" {
  const link = statIfAny(`${repoDir}/anchor`);
  if (link === undefined) return "unknown";
  if (link.nlink === 1) return "deleted";
  const pointer = statIfAny(pointerPath(commonDir));
  return pointer?.ino === link.ino && pointer.dev === link.dev ? "here" : "elsewhere";
}
