export { hashWorkFiles, readCommittedBlobs } from "./blobs.js";
export { changedPaths } from "./changed-paths.js";
export { findCommit, isAncestor, listStashes, mergeBase } from "./commit.js";
export { parseGitConfig } from "./config-syntax.js";
export {
  defaultBranchNames,
  listedDefaultBranch,
  type RemoteDefault,
  readRemoteDefaults,
  saveRemoteDefault,
} from "./default-branches.js";
export { readTextIfAny } from "./files.js";
export { readGitState } from "./git-state.js";
export {
  forgetHidden,
  hideFiles,
  type IndexEntry,
  listHidden,
  readIndex,
  showFiles,
} from "./hidden-files.js";
export { readHooksFolder } from "./hooks-folder.js";
export { mergeFile } from "./merge-file.js";
export { excludeOwnConfig, includeOwnConfig, isOwnInclude, ownConfigFile } from "./own-config.js";
export { ownGitFolder } from "./own-folder.js";
export { queryGit } from "./query.js";
export { readRef } from "./refs.js";
export {
  findMainCheckout,
  findRepository,
  listWorktrees,
  type Repository,
  type Worktree,
} from "./repository.js";
export { joinEntries, runGit, splitEntries } from "./run.js";
export type { GitOptions } from "./spawn.js";
export { refuseStranded } from "./stranded.js";
export { readTextAt } from "./text-at.js";
export { type CommitChanges, changesInCommits, diffTrees, readCommits } from "./tree/changes.js";
export {
  bytesOf,
  contentsOf,
  isCutShort,
  textOf,
  withContent,
  writeContent,
} from "./tree/contents.js";
export { readTree } from "./tree/git-tree.js";
export { blobIdAt, objectId, treeFileOf, treeHash } from "./tree/hashes.js";
export { foldersOf, leadsOutOfTree, parentOf } from "./tree/paths.js";
export { readCommit, readHidden, readWorktree, treeFileAt } from "./tree/read-tree.js";
export { isToolCache } from "./tree/tool-cache.js";
export {
  changedBetween,
  filterTree,
  isSameTreeFile,
  LINK_MODE,
  SUBMODULE_MODE,
  type Tree,
  type TreeChange,
  type TreeFile,
} from "./tree/tree.js";
export type { TreeState } from "./tree-state.js";
export { readUncommitted, type UncommittedFile } from "./uncommitted.js";
