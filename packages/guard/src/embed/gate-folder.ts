import { type Folder, throwAwayFolder } from "@pawl/sandbox";
import type { GateFolder } from "../host.js";

/**
 * Gates run on files, so a guard in memory takes a temporary folder when it first runs one. The
 * folder goes when it is released, or with the process.
 */
export function lazyGateFolder(): GateFolder & { release(): void } {
  let folder: Folder | undefined;
  const release = (): void => {
    process.off("exit", release);
    folder?.release();
    folder = undefined;
  };
  return {
    get path() {
      return folder?.path;
    },
    open() {
      if (folder === undefined) process.once("exit", release);
      folder ??= throwAwayFolder();
      return folder.path;
    },
    release,
  };
}
