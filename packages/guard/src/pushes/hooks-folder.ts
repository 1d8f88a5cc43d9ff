// No hook of the user's is edited or moved. `core.hooksPath` names a folder of Pawl's instead, whose
// hooks go on to run the user's.
import { existsSync, mkdirSync } from "node:fs";
import {
  includeOwnConfig,
  ownConfigFile,
  ownGitFolder,
  readHooksFolder,
  readTextIfAny,
} from "@pawl/git";
import { namesIn, statIfAny } from "@pawl/state";
import { gitConfigFiles } from "../project/own-files.js";
import type { Place } from "../project/place.js";
import { keep, remove } from "./files.js";
import { CHECK_PUSH, HOOK, LONE_HOOK, RUN_HOOK } from "./scripts.js";

const PRE_COMMIT = ".pre-commit-config.yaml";

/** The folder among git's hooks from which Pawl's own `post-checkout` gives a worktree a client's hooks. */
export const WORKTREE_COPIES = "pawl.d";

/** How git comes to run the check: through Pawl's folder of hooks, or as one hook in the usual folder. */
export type Route = "folder" | "lone-hook";

// These are passed on even if the user adds them while a call is open. Git's others run so often,
// or change so much by being there, that they are passed on only if they exist as it opens.
const USUAL_HOOKS = [
  ...["pre-push", "pre-commit", "pre-merge-commit", "prepare-commit-msg", "commit-msg"],
  ...["post-commit", "pre-rebase", "post-rewrite", "post-checkout", "post-merge"],
];

/**
 * Writes the check and its hooks, or mends what an installer of hooks has overwritten. Git does not
 * use them yet. It holds for as long as none of the `inputs` changes.
 */
export function prepareHooks(place: Place): { readonly route: Route; readonly inputs: string[] } {
  const { repo, root, host } = place;
  const own = ownGitFolder(repo);
  const folder = readHooksFolder(repo, host.env);
  const theirs = namesIn(folder).filter((name) => !name.includes("."));
  mkdirSync(`${own}/hooks`, { recursive: true });
  keep(`${own}/check-push`, CHECK_PUSH);
  includeOwnConfig(repo);
  const inputs = [...gitConfigFiles(place), `${own}/check-push`];
  if (takesFreeName(place, folder, theirs)) return { route: "lone-hook", inputs };

  keep(`${own}/run-hook`, RUN_HOOK);
  for (const name of new Set([...USUAL_HOOKS, ...theirs])) keep(`${own}/hooks/${name}`, HOOK);
  // lefthook moves a hook aside to install its own, and fails if that name is taken.
  for (const name of namesIn(`${own}/hooks`).filter((each) => each.endsWith(".old")))
    remove(`${own}/hooks/${name}`);
  const more = [`${folder}/`, `${own}/hooks`, `${own}/hooks/pre-push`, `${root}/${PRE_COMMIT}`];
  return { route: "folder", inputs: [...inputs, ...more] };
}

/** Whether a route that was chosen earlier is still free. */
export function isFree(place: Place, route: Route): boolean {
  return route === "folder" || statIfAny(loneHook(place)) === undefined || hasLoneHook(place);
}

/** Whether git runs the check. Its config file marks that, even where it has nothing to set. */
export function areHooksOn({ repo }: Place): boolean {
  return existsSync(ownConfigFile(repo));
}

/** Has git run the check before each push. */
export function switchHooksOn(place: Place, route: Route): void {
  const folder = JSON.stringify(`${ownGitFolder(place.repo)}/hooks`);
  if (route === "lone-hook") keep(loneHook(place), LONE_HOOK);
  const config = route === "folder" ? `[core]\n\thooksPath = ${folder}\n` : "";
  keep(ownConfigFile(place.repo), config, 0o644);
}

/** Leaves git to the user's own hooks. Pawl's stay, as a git that is running may be about to use them. */
export function switchHooksOff(place: Place): void {
  remove(ownConfigFile(place.repo));
  if (hasLoneHook(place)) remove(loneHook(place));
}

/**
 * pre-commit refuses to install while `core.hooksPath` is set. So where hooks are installed in the
 * usual folder and none is a `pre-push`, the check takes that name instead.
 */
function takesFreeName(place: Place, folder: string, theirs: readonly string[]): boolean {
  // A link may lead into the worktree, where the hook would be committed.
  if (folder !== `${place.repo.commonDir}/hooks` || !statIfAny(folder)?.isDirectory()) return false;
  if (theirs.includes("pre-push")) return hasLoneHook(place);
  // This route has every call write among the user's hooks, so Pawl's own hook is no cause.
  const hasOwn = existsSync(`${folder}/${WORKTREE_COPIES}`);
  const isInUse = theirs.some((name) => !(hasOwn && name === "post-checkout"));
  // The route may change only while no call is open.
  return !areHooksOn(place) && (isInUse || existsSync(`${place.root}/${PRE_COMMIT}`));
}

/** The check where it stands among the user's hooks. Repair passes over it, as every call writes it. */
export function transientHook(place: Place): { readonly path: string; readonly text: string } {
  return { path: loneHook(place), text: LONE_HOOK };
}

function loneHook({ repo }: Place): string {
  return `${repo.commonDir}/hooks/pre-push`;
}

function hasLoneHook(place: Place): boolean {
  return readTextIfAny(loneHook(place)) === LONE_HOOK;
}
