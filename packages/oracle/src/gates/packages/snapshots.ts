import { readFileSync } from "node:fs";
import { objectId } from "@pawl/git";
import { relocatePaths } from "@pawl/sandbox";
import type { Problem } from "../judge.js";
import type { Candidate, Oracle } from "../oracle.js";
import { withRoom } from "../room/clean-room.js";
import { type Dependencies, provideDependencies } from "../room/dependencies.js";
import { cacheFolder, cacheVariables } from "../room/environment.js";
import { planRoom } from "../room/plan.js";
import { problemOf } from "./check.js";
import { changedPaths, projectOf, sortChanges } from "./compare.js";
import { findChangedSteps } from "./install-steps.js";
import type { Listing } from "./package.js";
import { ifReadable, LINK, scanInstalled } from "./scan.js";

/**
 * Finds the packages that the work's own install scripts edit while `setup` runs. Where the work
 * has changed such a script, its snapshot is held to that of the frozen source.
 */
export async function findEditsBySetup(
  oracle: Oracle,
  candidate: Candidate,
  signal: AbortSignal | undefined,
): Promise<Problem | undefined> {
  if (oracle.settings.workspace?.setup === undefined) return undefined;
  const { files } = planRoom(oracle, candidate.files);
  const source = planRoom(oracle, oracle.basis().source).files;
  const steps = findChangedSteps(source, files);
  if (steps.length === 0) return undefined;
  const [then, now] = await withRoom(oracle, async (room) => [
    await provideDependencies(oracle, room, source, signal),
    await provideDependencies(oracle, room, files, signal),
  ]);
  if (!(then && now) || "ending" in then || "ending" in now || then.digest === now.digest)
    return undefined;

  const env = { ...(oracle.env ?? process.env), ...cacheVariables(cacheFolder(oracle, "setup")) };
  const project = projectOf(files, { homes: [now.home], env });
  const edits = Object.keys(now.installed).flatMap((root) => {
    const [before, after] = [listingIn(then, root, now.home), listingIn(now, root, now.home)];
    const comparison = { root, before, now: after, project, locate: undefined, hasInstalled: true };
    // The rest is what `setup` built from the source, or has no versions to go by.
    const isJudged = /(^|\/)node_modules$/.test(root) || after.ids.has(`${root}/pyvenv.cfg`);
    return isJudged ? sortChanges(comparison, changedPaths(before, after)).edits : [];
  });
  return problemOf(
    edits,
    `edited while they were installed. Take that out of ${steps.slice(0, 3).join(", ")}, and fix the project's own source`,
  );
}

/** A folder of a snapshot, as it would be had it been installed under `home`. */
function listingIn(snapshot: Dependencies, root: string, home: string): Listing {
  const at = snapshot.installed[root];
  const { files } = scanInstalled(at === undefined ? {} : { [root]: at });
  const read = (path: string): Buffer | undefined =>
    files.has(path) ? ifReadable(() => readFileSync(at + path.slice(root.length))) : undefined;
  const idOf = (path: string, id: string): string => {
    if (id.startsWith(LINK))
      return LINK + relocatePaths(id.slice(LINK.length), snapshot.home, home);
    const text =
      snapshot.home !== home && /\/\.?bin\/|\.(pth|cfg)$|\/RECORD$/.test(path)
        ? read(path)?.toString()
        : undefined;
    return text?.includes(snapshot.home)
      ? objectId("blob", Buffer.from(relocatePaths(text, snapshot.home, home)))
      : id;
  };
  return { ids: new Map([...files].map(([path, [id]]) => [path, idOf(path, id)])), read };
}
