// No hook of the user's is edited or moved. `core.hooksPath` names a folder of Pawl's instead, whose
// hooks go on to run the user's.
import { existsSync, mkdirSync, readdirSync, renameSync, unlinkSync, writeFileSync } from "node:fs";
import {
  includeOwnConfig,
  ownConfigFile,
  ownGitFolder,
  readHooksFolder,
  readTextIfAny,
} from "@pawl/git";
import { hasCode, randomId, statIfAny } from "@pawl/state";
import type { Place } from "../project/place.js";
import { CHECK_PUSH, HOOK, LONE_HOOK, RUN_HOOK } from "./scripts.js";

// These are passed on even if the user adds them while a call is open. Git's others run so often,
// or change so much by being there, that they are passed on only if they exist as it opens.
const USUAL_HOOKS = [
  ...["pre-push", "pre-commit", "pre-merge-commit", "prepare-commit-msg", "commit-msg"],
  ...["post-commit", "pre-rebase", "post-rewrite", "post-checkout", "post-merge"],
];

/** Whether git runs the check. Its config file marks that, even where it has nothing to set. */
export function areHooksOn({ repo }: Place): boolean {
  return existsSync(ownConfigFile(repo));
}

/** Has git run the check before each push, and mends what an installer of hooks has overwritten. */
export function switchHooksOn(place: Place): void {
  const { repo, host } = place;
  const own = ownGitFolder(repo);
  const folder = readHooksFolder(repo, host.env);
  const theirs = namesIn(folder).filter((name) => !name.includes("."));
  if (!existsSync(`${own}/hooks`)) mkdirSync(`${own}/hooks`, { recursive: true });
  keep(`${own}/check-push`, CHECK_PUSH);
  includeOwnConfig(repo);
  if (folder === `${repo.commonDir}/hooks` && takesFreeName(place, theirs)) {
    keep(ownConfigFile(repo), "", 0o644);
    return;
  }
  keep(`${own}/run-hook`, RUN_HOOK);
  for (const name of new Set([...USUAL_HOOKS, ...theirs])) keep(`${own}/hooks/${name}`, HOOK);
  // lefthook moves a hook aside to install its own, and fails if that name is taken.
  for (const name of namesIn(`${own}/hooks`).filter((each) => each.endsWith(".old")))
    remove(`${own}/hooks/${name}`);
  keep(ownConfigFile(repo), `[core]\n\thooksPath = ${JSON.stringify(`${own}/hooks`)}\n`, 0o644);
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
function takesFreeName(place: Place, theirs: readonly string[]): boolean {
  if (theirs.includes("pre-push")) return hasLoneHook(place);
  const hasInstaller = theirs.length > 0 || existsSync(`${place.root}/.pre-commit-config.yaml`);
  // Repair watches that folder, so it may change only while no call is open.
  if (!hasInstaller || areHooksOn(place)) return false;
  // A link may lead into the worktree, where the hook would be committed.
  if (!statIfAny(`${place.repo.commonDir}/hooks`)?.isDirectory()) return false;
  keep(loneHook(place), LONE_HOOK);
  return true;
}

function loneHook({ repo }: Place): string {
  return `${repo.commonDir}/hooks/pre-push`;
}

function hasLoneHook(place: Place): boolean {
  return readTextIfAny(loneHook(place)) === LONE_HOOK;
}

/** Gives a file this text in one step, as git may be running it. */
export function keep(file: string, text: string, mode = 0o755): void {
  if (readTextIfAny(file) === text) return;
  const temporary = `${file.slice(0, file.lastIndexOf("/"))}/.${randomId()}`;
  writeFileSync(temporary, text, { mode });
  renameSync(temporary, file);
}

/** The names in a folder, if it is one. */
export function namesIn(folder: string): string[] {
  return existsSync(`${folder}/.`) ? readdirSync(folder) : [];
}

/** Removes a file, if it is there. */
export function remove(file: string): void {
  try {
    unlinkSync(file);
  } catch (error) {
    if (!hasCode(error, "ENOENT")) throw error;
  }
}
