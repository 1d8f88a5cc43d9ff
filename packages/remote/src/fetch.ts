import { PawlError } from "@pawl/core";
import { findCommit, mergeBase, queryGit } from "@pawl/git";
import { type ForgeSite, remoteUrl } from "./forge/open-forge.js";
import { complaint, git } from "./git.js";

const NOTHING_ELSE = [
  "--no-tags",
  "--no-write-fetch-head",
  "--no-auto-gc",
  "--no-recurse-submodules",
];

/**
 * Fetches branches from where they are pushed, and gives the tip of each that is there. A shallow
 * clone gets its whole history if they could not be merged with its checkout otherwise.
 */
export async function fetchBranches(
  site: ForgeSite,
  branches: readonly string[],
): Promise<Map<string, string>> {
  const { root, config } = site;
  const { name } = config.remote;
  const tracking = (branch: string): string => `refs/remotes/${name}/${branch}`;
  // Unlike a name, a pattern may match nothing.
  const refspecs = branches.map((branch) => `+refs/heads/${branch}*:${tracking(branch)}*`);
  const fetch = async (option: string): Promise<void> => {
    const run = await git(site, [
      "fetch",
      ...NOTHING_ELSE,
      option,
      "--",
      remoteUrl(site),
      ...refspecs,
    ]);
    if (!run.ok) throw new PawlError(`The fetch from ${name} failed. ${complaint(run)}`);
  };
  const tips = new Map<string, string>();
  if (branches.length === 0) return tips;
  await fetch("--prune");
  for (const branch of branches) {
    const tip = findCommit(root, tracking(branch));
    if (tip !== undefined) tips.set(branch, tip);
  }
  const isShallow = queryGit(["rev-parse", "--is-shallow-repository"], root)?.trim() === "true";
  if (isShallow && [...tips.values()].some((tip) => !mergeBase(root, "HEAD", tip)))
    await fetch("--unshallow");
  return tips;
}
