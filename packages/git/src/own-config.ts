// Pawl sets git's config without touching a setting of the user's: the repository's config includes
// a file of Pawl's, and git ignores an include whose file is not there.
import { existsSync, readFileSync } from "node:fs";
import { appendToFile, saveFile } from "@pawl/state";
import type { GitConfigEntry } from "./config-syntax.js";
import { readTextIfAny } from "./files.js";
import { ownGitFolder } from "./own-folder.js";
import { listWorktrees, type Repository } from "./repository.js";

const PATH = "pawl/config";
const FROM_LINKED_WORKTREE = `../../${PATH}`;

/** The file whose settings win over the repository's own for as long as it exists. */
export function ownConfigFile(repo: Repository): string {
  return `${ownGitFolder(repo)}/config`;
}

/** Whether a setting is the include of that file. */
export function isOwnInclude({ key, value }: GitConfigEntry): boolean {
  return (value === PATH || value === FROM_LINKED_WORKTREE) && key.startsWith("includeif.gitdir:");
}

/** Makes the config include that file, after whatever could set `core.hooksPath`. */
export function includeOwnConfig({ commonDir, gitDir }: Repository): void {
  includeIn(`${commonDir}/config`, sections(commonDir, PATH), true);
  const path = gitDir === commonDir ? PATH : FROM_LINKED_WORKTREE;
  includeIn(`${gitDir}/config.worktree`, sections(commonDir, path), false);
}

/** Takes the includes out again, also those from before the repository moved. */
export function excludeOwnConfig(repo: Repository): void {
  const section = /^\[includeIf "gitdir:.*"\]\r?\n\s*path = (\.\.\/\.\.\/)?pawl\/config\r?\n/gm;
  const ofWorktrees = listWorktrees(repo).map(({ gitDir }) => `${gitDir}/config.worktree`);
  for (const file of [`${repo.commonDir}/config`, ...ofWorktrees]) {
    // As Latin-1, every byte that is not Pawl's own is written back as it was.
    const text = existsSync(file) ? readFileSync(file, "latin1") : "";
    const rest = text.replace(section, "");
    if (rest !== text) saveFile(file, Buffer.from(rest, "latin1"));
  }
}

function includeIn(file: string, added: string, isNeeded: boolean): void {
  const text = readTextIfAny(file) ?? "";
  const at = text.lastIndexOf(added);
  const later = (at === -1 ? text : text.slice(at + added.length)).toLowerCase();
  const isOverridden = later.includes("hookspath") || later.includes("[include");
  if (isOverridden || (isNeeded && at === -1))
    appendToFile(file, text === "" || text.endsWith("\n") ? added : `\n${added}`);
}

/** The file names absolute paths, so it must not apply to a repository that was moved or copied. */
function sections(commonDir: string, path: string): string {
  let pattern = commonDir;
  for (const char of "\\*?[") pattern = pattern.replaceAll(char, `\\${char}`);
  // With the slash, it stands for the linked worktrees.
  return [pattern, `${pattern}/`]
    .map((each) => `[includeIf ${JSON.stringify(`gitdir:${each}`)}]\n\tpath = ${path}\n`)
    .join("");
}
