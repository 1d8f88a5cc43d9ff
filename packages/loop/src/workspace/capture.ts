import { queryGit, splitEntries } from "@pawl/git";
import { listSome, quote } from "@pawl/text";
import { bareGit } from "./bare-repository.js";
import { patchBetween } from "./patch.js";
import { listUnstaged, stageFiles, stageWork } from "./read-work.js";
import type { Workspace } from "./workspace.js";

/** All that a command left in a workspace. */
export interface Capture {
  /** For `git apply`. The same files give the same bytes, and no change gives none. */
  readonly patch: Buffer;
  /** The files as the patch leaves them, as a tree in the checkout's repository. */
  readonly tree: string;
  /** New files that are no part of the patch: those that git ignores, packages and tool caches. */
  readonly ignored: readonly string[];
  /** Work that no patch can hold, as a phrase. The workspace should then be kept. */
  readonly uncaptured?: string | undefined;
}

/** Compares a workspace's files with those it started with, and accounts for all that is left over. */
export function captureChanges(workspace: Workspace): Capture {
  const [repository] = stageWork(workspace);
  const left = listUnstaged(workspace);
  // A file that was added with `--force` is meant to be part of the change.
  const tracked = new Set(splitEntries(askOwnGit(workspace, ["ls-files", "-z"])));
  stageFiles(
    workspace,
    left.filter((path) => tracked.has(path)),
  );
  const work = bareGit(workspace, ["write-tree"]);
  const { patch, tree, tooLarge } = patchBetween(workspace, workspace.view, work);
  const names = listSome(tooLarge.map(({ path }) => quote(path))).join(", ");
  const others = repository ? `the repository in ${repository}` : strayCommits(workspace);
  return {
    patch,
    tree,
    ignored: left.filter((path) => !tracked.has(path)),
    uncaptured:
      [names && `so large a change as that to ${names}`, others].filter(Boolean).join(", or ") ||
      undefined,
  };
}

function strayCommits(workspace: Workspace): string | undefined {
  const others = ["rev-list", "--max-count=1", "--all", "--not", "HEAD", workspace.start];
  return askOwnGit(workspace, others) ? "commits on another branch or in a stash" : undefined;
}

// The command may have configured this repository. Listing runs nothing there, unless it fetches.
function askOwnGit({ root }: Workspace, args: readonly string[]): string | undefined {
  return queryGit(args, root, { env: { GIT_DIR: `${root}/.git`, GIT_NO_LAZY_FETCH: "1" } });
}
