import { existsSync } from "node:fs";
import { findCommit, queryGit } from "@pawl/git";
import { hasSealed, listSealed, readFreeze, sealedFolder } from "@pawl/oracle";
import { encodeNames } from "@pawl/state";
import { counted, quote } from "@pawl/text";
import type { StateFolder } from "../identity/list.js";
import { repositoryPath } from "../identity/names.js";
import { readPointer } from "../identity/pointer.js";
import type { Place } from "../project/place.js";
import { listStates } from "../project/states.js";
import { describeHoldings, readHoldings, withWorktrees } from "./holdings.js";

/** Sentences on state that a person may take for this repository's, and that is not in force here. */
export function describeStrayState(place: Place): string[] {
  const all = listStates(place.host.env);
  const path = repositoryPath(place.repo.commonDir);
  const orphans = all
    .filter(
      ({ kind, dir, path: seen }) =>
        kind === "repository" && dir !== place.repoDir && seen === path,
    )
    .map((orphan) => {
      const holds = describeHoldings(readHoldings(withWorktrees(orphan, all))).join(", ");
      return (
        `Another repository was at this path, and its state${holds && ` (${holds})`} is not in force here. ` +
        `If it is this one's, run \`pawl state adopt ${orphan.name}\`. \`pawl state\` shows more.`
      );
    });
  const differing = all
    .filter(
      ({ kind, repoDir, dir }) =>
        kind === "worktree" && repoDir === place.repoDir && hasSealed({ dir }),
    )
    .map(
      ({ dir }) =>
        `A worktree had sealed its own version of ${counted(listSealed({ dir }).length, "held-out file")}, and the repository's judges now. ` +
        `Compare them, then delete ${sealedFolder({ dir })}.`,
    );
  return [...orphans, ...differing, ...describeSealedElsewhere(place, all)];
}

/** What must be said beside a pass in a copy or a clone, which is not judged by the original's sealed tests. */
export function describeSealedElsewhere(
  place: Place,
  all: readonly StateFolder[] = listStates(place.host.env),
): string[] {
  const own = new Set(listSealed(place));
  const isMissing = (path: string): boolean =>
    !own.has(path) && !existsSync(encodeNames(`${place.root}/${path}`));
  const notices = all
    .filter(({ kind, dir }) => kind === "repository" && dir !== place.repoDir)
    .flatMap((other) => {
      const folders = withWorktrees(other, all);
      const missing = new Set(folders.flatMap(({ dir }) => listSealed({ dir })).filter(isMissing));
      if (missing.size === 0 || !sharesHistory(place, other, folders)) return [];
      const next =
        other.presence === "present"
          ? "Verify the work there."
          : `A person can bring them here with \`pawl state adopt ${other.name}\`.`;
      return `Held-out tests were not run here: ${quote(other.path ?? other.name)} has the same history, and ${counted(missing.size, "sealed file")} that this repository lacks. ${next}`;
    });
  if (notices.length > 0 || own.size > 0 || !readPointer(place.repo.commonDir)?.sealed)
    return notices;
  return [
    "Held-out tests were not run here: they were sealed in state that is not under this home folder. " +
      "If they are gone for good, a person runs `pawl freeze --unseal`.",
  ];
}

function sharesHistory(place: Place, other: StateFolder, folders: readonly StateFolder[]): boolean {
  const frozenAt = folders.flatMap(({ dir }) => {
    try {
      return readFreeze({ dir, state: place.state })?.commit ?? [];
    } catch {
      // Another repository's damaged freeze is no fault of this one.
      return [];
    }
  });
  if (frozenAt.some((commit) => findCommit(place.root, commit) !== undefined)) return true;
  const { path, presence } = other;
  if (path === undefined || presence !== "present") return false;
  const [first] = queryGit(["rev-list", "--max-parents=0", "HEAD"], place.root)?.split("\n") ?? [];
  return first !== undefined && findCommit(path, first) !== undefined;
}
