import { cpSync, existsSync } from "node:fs";
import { basename } from "node:path";
import { hasSealed, readSeal, sealedFolder, writeSeal } from "@pawl/oracle";
import { namesIn } from "@pawl/state";
import { readSwitch, writeSwitch } from "../brakes/pause.js";
import { dropAnchor } from "../identity/anchor.js";
import type { StateFolder } from "../identity/list.js";
import { mergeInto } from "../identity/merge-folder.js";
import { writeOwner } from "../identity/owner.js";
import { relocateRecords } from "../identity/relocate.js";
import { markSealed } from "../project/marker.js";
import { type Place, stateHome } from "../project/place.js";

/**
 * Moves the sealed tests, set-aside changes, runs and pause of some orphaned folders into a place's
 * state. Nothing is overwritten: what has a namesake there stays behind. It can be repeated.
 */
export function takeOverState(place: Place, folders: readonly StateFolder[]): void {
  place.state.locked(() => {
    const moves = folders.flatMap(({ kind, dir, path }) => [
      { from: dir, to: kind === "repository" ? place.repoDir : place.dir },
      { from: path ?? "", to: place.root },
    ]);
    for (const { dir } of folders) relocateRecords(dir, moves);
    const repository = folders.find(({ kind }) => kind === "repository");
    if (repository !== undefined) takeOverRepository(place, repository.dir);
    for (const { dir } of folders) {
      mergeInto(sealedFolder({ dir }), sealedFolder(place));
      mergeInto(`${dir}/set-aside`, `${place.dir}/set-aside`);
    }
    if (hasSealed(place)) {
      writeSeal(place, { ...readSeal(place), on: true });
      markSealed(place, true);
    }
    if (repository !== undefined) disown(place, repository, folders);
  });
}

function takeOverRepository(place: Place, dir: string): void {
  if (existsSync(`${dir}/objects`))
    cpSync(`${dir}/objects`, `${place.repoDir}/objects`, { recursive: true, force: false });
  // A run's folder is its branch and a hash, and a branch has one run.
  const branchOf = (name: string): string => name.replace(/-\w+$/, "");
  const taken = new Set(namesIn(`${place.repoDir}/runs`).map(branchOf));
  for (const name of namesIn(`${dir}/runs`).filter((each) => !taken.has(branchOf(each))))
    mergeInto(`${dir}/runs/${name}`, `${place.repoDir}/runs/${name}`);
  for (const name of ["finished", "waiting-skills", "requests.json"])
    mergeInto(`${dir}/${name}`, `${place.repoDir}/${name}`);
  const pause = readSwitch({ ...place, repoDir: dir });
  if (pause?.paused && !readSwitch(place)?.paused) writeSwitch(place, pause);
}

/** Should the old repository turn up, it must not take what is left for all that it had. */
function disown({ host }: Place, { dir }: StateFolder, folders: readonly StateFolder[]): void {
  const home = stateHome(host.env);
  const worktrees = folders
    .filter(({ kind }) => kind === "worktree")
    .map(({ name, path = "" }) => ({
      name,
      root: path,
      gitDir: "",
      id: "",
      rootId: "",
      formerRoots: [],
    }));
  writeOwner(home, basename(dir), { commonDir: "", id: "", earlier: [], home, worktrees });
  dropAnchor(dir);
}
