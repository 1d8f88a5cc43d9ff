import { randomUUID } from "node:crypto";
import { lstatSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { posix } from "node:path";
import { PawlError } from "@pawl/core";
import { isToolCache, joinEntries, splitEntries } from "@pawl/git";
import { statIfAny } from "@pawl/state";
import { bareGit } from "./bare-repository.js";
import { changeTree, compareTrees } from "./trees.js";
import { excludePattern, type Workspace } from "./workspace.js";

/**
 * The tree that the workspace's commit has with the work applied, omitted files included.
 * With `afresh`, no earlier reading is relied on.
 */
export function readWork(workspace: Workspace, options: { afresh?: boolean } = {}): string {
  stageWork(workspace, options);
  const tree = bareGit(workspace, ["write-tree"]);
  if (workspace.isWhole) return tree;
  return changeTree(workspace, workspace.commit, compareTrees(workspace, workspace.view, tree));
}

/**
 * Brings the bare repository's index in step with the disk, so what was committed, staged or marked as
 * unchanged in the workspace counts like any edit. Gives the new repositories that it looked into.
 */
export function stageWork(workspace: Workspace, { afresh = false } = {}): string[] {
  const { root, dir, view } = workspace;
  mkdirSync(root, { recursive: true });
  if (lstatSync(root).isSymbolicLink()) {
    throw new PawlError(`The workspace ${root} was replaced by a link to ${realpathSync(root)}.`);
  }
  rmSync(`${dir}/index.lock`, { force: true });
  if (afresh) {
    bareGit(workspace, ["read-tree", view]);
    bareGit(workspace, ["update-index", "-q", "--ignore-submodules", "--refresh"]);
  }

  // `git add` would start git inside any repository that the agent has made, under its config.
  const compare = ["diff-files", "-z", "--name-status", "--ignore-submodules=all"];
  const rows = [...bareGit(workspace, compare).matchAll(/(\w)\0([^\0]+)\0/g)];
  const isThere = ([, status, path = ""]: RegExpMatchArray): boolean =>
    status !== "D" && isFile(root, path);
  const pathOf = ([, , path = ""]: RegExpMatchArray): string => path;
  update(workspace, ["--force-remove"], rows.filter((row) => !isThere(row)).map(pathOf));
  const { files, repositories } = findNew(workspace);
  stageFiles(workspace, [...rows.filter(isThere).map(pathOf), ...files]);
  return repositories;
}

/** Takes these files into the bare repository's index as they are on disk. */
export function stageFiles(workspace: Workspace, paths: readonly string[]): void {
  update(workspace, ["--add", "--replace"], paths);
}

/** What the bare repository's index does not hold, besides the extras. A folder ends with `/`. */
export function listUnstaged(workspace: Workspace, flags: readonly string[] = []): string[] {
  const extras = workspace.extras.map((path) => `--exclude=${excludePattern(path)}`);
  return splitEntries(bareGit(workspace, ["ls-files", "-z", "--others", ...extras, ...flags]));
}

/** New files and folders that git ignores, which `readWork` leaves out. A folder ends with `/`. */
export function readIgnored(workspace: Workspace): string[] {
  return listUnstaged(workspace, ["--ignored", "--exclude-standard", "--directory"]).filter(
    (path) => !isToolCache(path) && !workspace.extras.includes(path.replace(/\/$/, "")),
  );
}

/** Project generators often leave a repository in the folder that they make. Its files are work. */
function findNew(workspace: Workspace): { files: string[]; repositories: string[] } {
  // Git looks into a repository once the index has a file in it, so each gets one for a moment.
  const standIn = randomUUID();
  const repositories: string[] = [];
  const list = (): string[] => {
    const names = listUnstaged(workspace, ["--exclude-standard", "--exclude=node_modules"]);
    const found = names.filter((name) => name.endsWith("/") && !repositories.includes(name));
    if (found.length === 0) return names;
    repositories.push(...found);
    const entries = found.map((folder) => `100644 ${workspace.view}\t${folder}${standIn}`);
    bareGit(workspace, ["update-index", "-z", "--index-info"], { input: joinEntries(entries) });
    return list();
  };
  const names = list();
  update(
    workspace,
    ["--force-remove"],
    repositories.map((folder) => folder + standIn),
  );
  const virtualenvs = names.filter((name) => name.endsWith("/pyvenv.cfg")).map(posix.dirname);
  const files = names
    .filter((name) => !isToolCache(name) && isFile(workspace.root, name))
    .filter((name) => !virtualenvs.some((venv) => name.startsWith(`${venv}/`)));
  return { files, repositories };
}

function isFile(root: string, path: string): boolean {
  const stats = statIfAny(`${root}/${path}`);
  return stats !== undefined && (stats.isFile() || stats.isSymbolicLink());
}

function update(workspace: Workspace, flags: readonly string[], paths: readonly string[]): void {
  if (paths.length === 0) return;
  bareGit(workspace, ["update-index", ...flags, "-z", "--stdin"], { input: joinEntries(paths) });
}
