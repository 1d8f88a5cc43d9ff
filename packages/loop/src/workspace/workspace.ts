import { appendFileSync, copyFileSync, mkdirSync } from "node:fs";
import {
  filterTree,
  type Repository,
  readCommit,
  readTree,
  type Tree,
  type TreeFile,
} from "@pawl/git";
import { candidateOfCommit, type Oracle, prepareWorkspace } from "@pawl/oracle";
import { copyTree, removeFolder } from "@pawl/sandbox";
import {
  type BareRepository,
  bareGit,
  git,
  initRepository,
  openBareRepository,
} from "./bare-repository.js";
import { commitTree, identityOf, pruneTree } from "./trees.js";

/** A copy of a commit for an agent to work in. It is plain data, so it can be stored. */
export interface Workspace extends BareRepository {
  readonly root: string;
  /** The commit that it was made from. */
  readonly commit: string;
  /** That commit's tree, without what was omitted. */
  readonly view: string;
  /** Whether nothing was. */
  readonly isWhole?: boolean | undefined;
  /** The commit of that tree in the workspace's own repository. */
  readonly start: string;
  /** Paths that were put there for the agent's use, and are no part of its work. */
  readonly extras: readonly string[];
}

/** What to make a workspace of. Both folders are replaced. */
export interface WorkspaceOptions {
  readonly repo: Repository;
  readonly commit: string;
  readonly root: string;
  /** A private folder for the record against which the work is read. */
  readonly dir: string;
  /** The branch that is checked out in it. */
  readonly branch: string;
  /** Paths that neither its tree nor its history may hold. */
  readonly omit?: ((path: string) => boolean) | undefined;
  /** An earlier commit, to show as the parent on a branch of its own. */
  readonly base?: { readonly commit: string; readonly branch: string } | undefined;
  /** Whether files pass through the checkout's filters, such as Git LFS, and its line endings. */
  readonly filters?: boolean | undefined;
  /** False leaves the folders of submodules empty. */
  readonly submodules?: boolean | undefined;
}

/**
 * Makes a workspace that holds no held-out test, with the dependencies and carried files that the
 * oracle's clean room would get.
 */
export async function openWorkspace(
  oracle: Oracle,
  options: Omit<WorkspaceOptions, "omit">,
  signal?: AbortSignal,
): Promise<Workspace> {
  const workspace = createWorkspace({ ...options, omit: oracle.isHeldOut });
  const candidate = candidateOfCommit(oracle, options.commit);
  const { paths } = await prepareWorkspace(oracle, options.root, { candidate, signal });
  return withExtras(workspace, paths);
}

/**
 * Makes a repository with one commit's files and none of its history. The work is never read
 * through that repository, so nothing that an agent puts in it can run or hide a change.
 */
export function createWorkspace(options: WorkspaceOptions): Workspace {
  const { repo, commit, root, dir, filters, omit = () => false } = options;
  for (const folder of [root, dir]) removeFolder(folder);
  const bare = openBareRepository(repo, dir);
  const view = pruneTree(bare, commit, omit);
  const isWhole = ![...readTree(repo.root, commit).keys()].some((path) => omit(path));
  const workspace = { ...bare, filters, root, commit, view, isWhole };
  copyTree(root, filesToCopy(workspace.view, options));
  initRepository(repo, root);
  // The work is read against this index. In making it, git writes whatever the copy left out.
  bareGit(workspace, ["read-tree", "--no-sparse-checkout", workspace.view]);
  bareGit(workspace, ["update-index", "-q", "--ignore-submodules", "--refresh"]);
  bareGit(workspace, ["read-tree", "--reset", "-u", "--no-sparse-checkout", workspace.view]);
  return { ...workspace, start: writeHistory(workspace, options), extras: [] };
}

/** Marks paths as no part of the work. Call it before an agent has had the workspace. */
export function withExtras(workspace: Workspace, paths: readonly string[]): Workspace {
  const lines = paths.map((path) => `${excludePattern(path)}\n`);
  appendFileSync(`${workspace.root}/.git/info/exclude`, lines.join(""));
  return { ...workspace, extras: [...workspace.extras, ...paths] };
}

/** The line of an ignore file that names this path alone. */
export function excludePattern(path: string): string {
  return `/${path.replace(/[\\*?[ ]/g, "\\$&")}`;
}

/** Fills the workspace's own repository, and gives its HEAD. */
function writeHistory(
  workspace: Omit<Workspace, "start" | "extras">,
  { branch, base, omit = () => false }: WorkspaceOptions,
): string {
  const { root, dir, view, filters } = workspace;
  const first =
    base &&
    commitTree(workspace, pruneTree(workspace, base.commit, omit), {
      parents: [],
      message: "Before the work",
    });
  const head = commitTree(workspace, view, {
    parents: first ? [first] : [],
    message: "The work so far",
  });
  const pack = ["pack-objects", "--revs", "--stdout", "--quiet", "--window=0"];
  const outputFile = `${root}/.git/objects/pack/pack-${head}.pack`;
  bareGit(workspace, pack, { input: `${head}\n`, outputFile });
  git(["index-pack", outputFile], root);

  if (base && first) git(["update-ref", `refs/heads/${base.branch}`, first], root);
  git(["symbolic-ref", "HEAD", `refs/heads/${branch}`], root);
  git(["update-ref", "HEAD", head], root);
  for (const [key, value] of Object.entries(identityOf(workspace)))
    git(["config", `user.${key}`, value], root);
  appendFileSync(`${root}/.git/config`, "[commit]\n\tgpgSign = false\n[gc]\n\tauto = 0\n");
  mkdirSync(`${root}/.git/info`, { recursive: true });
  mkdirSync(`${root}/.git/hooks`, { recursive: true });
  for (const name of ["index", "info/exclude", "info/attributes"]) {
    copyFileSync(`${dir}/${name}`, `${root}/.git/${name}`);
  }
  return filters ? commitAsOnDisk(root) : head;
}

/** Its own git runs no filter, and would take every file that passed through one for an edit. */
function commitAsOnDisk(root: string): string {
  git(["add", "--renormalize", "--update"], root);
  git(["commit", "--quiet", "--amend", "--no-edit", "--allow-empty"], root);
  return git(["rev-parse", "HEAD"], root);
}

/**
 * Only git can run the checkout's filters. Submodules that the checkout has
 * are there to be read, and changes in them are not taken.
 */
function filesToCopy(view: string, { repo, filters, submodules, omit }: WorkspaceOptions): Tree {
  const files = readCommit(repo.root, view, { submodules });
  const isFiltered = (from: TreeFile["from"] | undefined): boolean =>
    filters === true && from !== undefined && "repository" in from && from.repository === repo.root;
  return filterTree(files, (path) => !omit?.(path) && !isFiltered(files.get(path)?.from));
}
