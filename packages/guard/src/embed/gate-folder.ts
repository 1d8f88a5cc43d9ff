import { objectStore } from "@pawl/oracle";
import { throwAwayFolder } from "@pawl/sandbox";
import type { ExtendedHost } from "../handlers/extension.js";
import { parseSources } from "../project/pinned-config.js";
import { requirePlace } from "../project/place.js";
import { currentSources, hasGates } from "../project/project.js";

/** A host, and the way to clear away what it keeps on disk. */
export interface HeldHost {
  readonly host: ExtendedHost;
  release(): void;
}

/**
 * Gates run on files, so a guard in memory that has any keeps its copies, rooms and receipts in a
 * temporary folder. That goes with the guard, or with the process.
 */
export async function withGateFolder(root: string, host: ExtendedHost): Promise<HeldHost> {
  const { stores } = host;
  const sources = stores && currentSources(requirePlace(root, host));
  if (stores === undefined || sources === undefined || !hasGates(await parseSources(sources)))
    return { host, release() {} };
  const folder = throwAwayFolder();
  const release = (): void => {
    process.off("exit", release);
    folder.release();
  };
  process.once("exit", release);
  const onDisk = { dir: folder.path, store: objectStore(`${folder.path}/objects`) };
  return { host: { ...host, stores: { ...stores, ...onDisk } }, release };
}
