import { folderName } from "./path-names.js";

/**
 * The real paths that the line has listed as changing. Any command may fail, or do only a part of
 * its work, so nothing is sure about these. Every other path is still as it is on disk.
 */
export class ChangedPaths {
  /** How many changes there have been. */
  count = 0;
  /** A link was made or removed, or a folder moved, so any name may now lead elsewhere. */
  rerouted = false;

  /** For each path, whether what is below it may have changed too. */
  private readonly paths = new Map<string, boolean>();
  private readonly parents = new Set<string>();

  add(real: string, below: boolean): void {
    this.count += 1;
    this.paths.set(real, below || this.paths.get(real) === true);
    this.parents.add(folderName(real));
  }

  has(real: string): boolean {
    if (this.count === 0) return false;
    if (this.rerouted || this.paths.has(real)) return true;
    for (let end = real.lastIndexOf("/"); end > 0; end = real.lastIndexOf("/", end - 1)) {
      if (this.paths.get(real.slice(0, end))) return true;
    }
    return false;
  }

  /** Whether a name directly in the folder has changed. */
  hasEntryOf(folder: string): boolean {
    return this.parents.has(folder);
  }
}
