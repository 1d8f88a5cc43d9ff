export { isDependencyFile } from "./change/dependencies/files.js";
export * from "./change/index.js";
export { type CommandEntry, sortCommandEntries } from "./commands/entries.js";
export { commandProblem } from "./commands/pattern.js";
export { type CommandRules, restrictCommands } from "./commands/policy.js";
export { decodeText } from "./decode-text.js";
export { describeSubject } from "./describe-subject.js";
export {
  HOME_CACHES,
  isByProduct,
  isCache,
  isNamedLikeData,
  outputFolderOf,
  SYSTEM_SCRATCH,
} from "./disposable.js";
export {
  type Copy,
  type Effect,
  type EffectParts,
  type Exposure,
  effectOf,
  type Replacement,
  type Search,
  type Target,
  type TreeFilter,
  UNKNOWN_PART,
} from "./effect.js";
export { PawlError, RefusedError } from "./errors.js";
export type { GitState, Head, PathChange, RemoteBranch } from "./git-state.js";
export { isoTime } from "./iso-time.js";
export { type MarkdownLine, markdownLines } from "./markdown/fences.js";
export { once } from "./once.js";
export type {
  BranchRef,
  ConnectorAction,
  ConnectorUse,
  DataHolder,
  Discard,
  Operation,
  Push,
} from "./operation.js";
export { escapePattern, type PathSet, pathSet } from "./path-set.js";
export {
  absolutePath,
  expandHome,
  foldPath,
  pathWithin,
  type ReadLink,
  resolvePath,
} from "./paths.js";
export { matchesBranch, withDefaultBranches } from "./policies/branch-targets.js";
export { forbidBranches } from "./policies/branches.js";
export { GIVE_UP, isChange } from "./policies/consent.js";
export { DEFAULT_DENYLIST, denyList } from "./policies/denylist.js";
export { refuseForcePush } from "./policies/force-push.js";
export { isGuardedGitKey, protectGitConfig } from "./policies/git-config.js";
export { refuseSkippedHooks } from "./policies/git-hooks.js";
export { holdOut } from "./policies/holdout.js";
export { type Loss, protectWork } from "./policies/lost-work.js";
export { type OutsideChange, protectOutside, refuseUnanchoredDelete } from "./policies/outside.js";
export { type AppendOnly, isProtected, protectPaths } from "./policies/protected-paths.js";
export { refusePullRequestMerge } from "./policies/pull-requests.js";
export { refuseExposure } from "./policies/secret-exposure.js";
export { HUMAN_ONLY_COMMANDS, type OwnPaths, protectSelf } from "./policies/self-protection.js";
export { isSnapshotFile, protectSnapshots } from "./policies/snapshots.js";
export { type Facts, judge, messageOf, type Policy, type Touch } from "./policy.js";
export { type SecretFileKind, secretFileKind } from "./secret-files.js";
export {
  cappedTokens,
  countSpend,
  roundUsd,
  spendDay,
  sumUsd,
  type TokenRecord,
  type Tokens,
} from "./spend.js";
export {
  type BranchAction,
  includesSubject,
  pathsInSubjects,
  type Subject,
  subjectKey,
  uniqueSubjects,
} from "./subject.js";
export { sortTestPaths, type TestPathSettings, type TestPaths } from "./test-paths.js";
export type {
  FileCall,
  HarmlessCall,
  McpCall,
  ShellCall,
  ToolCall,
  UnknownCall,
} from "./tool-call.js";
export {
  deny,
  escalate,
  type Finding,
  findingsOf,
  type Pass,
  pass,
  type Reason,
  type Refusal,
  strictest,
  type Verdict,
  verdictOf,
} from "./verdict.js";
