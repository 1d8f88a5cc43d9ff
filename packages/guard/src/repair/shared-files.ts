// Git's config and hooks, and the user's settings, are in the baseline of every worktree.
import { type FileChange, isSameFile } from "@pawl/oracle";
import { findPlace, type Place } from "../project/place.js";
import { asRestored, readBaseline, writeBaseline } from "./baseline.js";

/**
 * Takes changes that were undone out of the baselines of other worktrees, where their undoing would
 * look like a change. It gives the worktrees whose baselines had them.
 */
export function rewindOthers(
  place: Place,
  roots: readonly string[],
  undone: readonly FileChange[],
): string[] {
  const shared = undone.filter(({ path }) => path.startsWith("/"));
  if (shared.length === 0) return [];
  return [...new Set(roots)].filter((root) => {
    const other = root === place.root ? undefined : findPlace(root, place.host);
    const baseline = other?.root === root ? readBaseline(other) : undefined;
    if (other === undefined || baseline === undefined) return false;
    const { snapshot, layout } = baseline;
    const taken = shared.filter(
      ({ path, after }) =>
        layout.own.some((own) => `${path}/`.startsWith(`${own}/`)) &&
        isSameFile(snapshot.files.get(path), after),
    );
    if (taken.length > 0)
      writeBaseline(other, { ...baseline, snapshot: asRestored(snapshot, taken) });
    return taken.length > 0;
  });
}
