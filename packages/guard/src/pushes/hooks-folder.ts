import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import {
  includeOwnConfig,
  ownConfigFile,
  ownGitFolder,
  readHooksFolder,
  readTextIfAny,
} from "@pawl/git";
import { randomId } from "@pawl/state";
import type { Place } from "../project/place.js";
import { CHECK_PUSH, HOOK, RUN_HOOK } from "./scripts.js";

// These are passed on even if the user adds them while a call is open. Git's others run so often,
// or change so much by being there, that they are passed on only if they exist as it opens.
const USUAL_HOOKS = [
  ...["pre-push", "pre-commit", "pre-merge-commit", "prepare-commit-msg", "commit-msg"],
  ...["post-commit", "pre-rebase", "post-rewrite", "post-checkout", "post-merge"],
];

/** Writes whatever is missing of the hooks that stand in front of the user's. Git does not use them yet. */
export function prepareHooks({ repo, host }: Place): void {
  const own = ownGitFolder(repo);
  if (!existsSync(`${own}/hooks`)) mkdirSync(`${own}/hooks`, { recursive: true });
  keep(`${own}/check-push`, CHECK_PUSH);
  keep(`${own}/run-hook`, RUN_HOOK);
  const theirs = namesIn(readHooksFolder(repo, host.env)).filter((name) => !name.includes("."));
  for (const name of new Set([...USUAL_HOOKS, ...theirs])) keep(`${own}/hooks/${name}`, HOOK);
  includeOwnConfig(repo);
}

/** Has git use those hooks, until the file is removed. */
export function switchHooksOn({ repo }: Place): void {
  const folder = JSON.stringify(`${ownGitFolder(repo)}/hooks`);
  keep(ownConfigFile(repo), `[core]\n\thooksPath = ${folder}\n`, 0o644);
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
