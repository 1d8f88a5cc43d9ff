export { type ClientVersions, isBefore, knowsEvent } from "./adapters/client-versions.js";
export { type Adapter, type HookReply, MAX_PAYLOAD_BYTES, runHook } from "./adapters/hook.js";
export { formatOf } from "./adapters/hook-format.js";
export type {
  HookEntry,
  HookFormat,
  Hooks,
  Installer,
  RecordedCall,
} from "./adapters/installer.js";
export {
  type FlatOptions,
  flatHooks,
  type GroupedOptions,
  groupedHooks,
} from "./adapters/json-hooks.js";
export { type PatchedFiles, readPatch } from "./adapters/patch.js";
export { Payload } from "./adapters/payload.js";
export { pluginFile } from "./adapters/plugin-file.js";
export { readSettings } from "./adapters/read-settings.js";
export type { Rehearsal, RehearsalStep, RehearsedCall } from "./adapters/rehearsal.js";
export { type ReplyRules, replyTo } from "./adapters/reply.js";
export { changesOnly, type ValueChecks } from "./adapters/routine-change.js";
export { isPawlHook, parseSettings, pawlHooks, type Settings } from "./adapters/settings-file.js";
export { type Assessment, assess } from "./assess.js";
export {
  admitRun,
  type BudgetReport,
  type ConfiguredPlace,
  hasBudget,
  lendBudget,
  readBudget,
  refreshBudget,
} from "./brakes/budget.js";
export { PAUSE_FLAG, readPause, readSwitch, writeSwitch } from "./brakes/pause.js";
export { raiseBudget, requestRaise } from "./brakes/raise.js";
export { logRun } from "./brakes/run-log.js";
export { readNewLines, readNewRecords } from "./brakes/transcripts.js";
export { type AttemptLimits, checkAttempts } from "./checking/breaker.js";
export { type ChangeSource, checkChange } from "./checking/check-change.js";
export { openDryRun } from "./checking/dry-run.js";
export { policyRoot, requirePolicy } from "./checking/folder-policy.js";
export { checkGitHook } from "./checking/git-hook.js";
export { requirePerson } from "./checking/person-only.js";
export { listRestorable, type Restorable } from "./checking/restorable.js";
export { type GuardStatus, readGuardStatus } from "./checking/status.js";
export { judgeTestGaming } from "./checking/test-gaming.js";
export type { ChangeDecision } from "./checking/triggers.js";
export { buildPolicy } from "./custom/build.js";
export { changedPolicyFiles, findUnfrozenPolicies } from "./custom/changes.js";
export { inheritPolicies } from "./custom/choose.js";
export { POLICY_LIBRARIES } from "./custom/load.js";
export { pinPolicies, readPolicyCode } from "./custom/pins.js";
export { judgeDiff } from "./decide/judge-diff.js";
export {
  type CallDescription,
  type CallFiles,
  fileCall,
  mcpCall,
  opaqueCall,
  shellCall,
} from "./embed/calls.js";
export { createGuard, type Guard, type StopResult } from "./embed/create-guard.js";
export { type HarnessFailure, handleForHarness } from "./embed/harness.js";
export type { GuardOptions } from "./embed/options.js";
export type { Admission, CallResult, Remarks } from "./embed/run-call.js";
export { type EntryOf, type GuardEntry, typedJournal } from "./entries.js";
export { type EventSource, type GuardEvent, type Outcome, PROBE_SESSION } from "./events.js";
export { type Diff, readDiff } from "./facts/diff.js";
export { noteAgentEdits } from "./following/agent-edits.js";
export { takeDependencies } from "./following/dependencies.js";
export { patchTree } from "./following/frozen-tests.js";
export { grantRequest } from "./following/grant.js";
export { noteAgentsPatch } from "./following/hand-over.js";
export {
  approvedCodeIn,
  asksFor,
  isAboutWork,
  isProposalFor,
  proposeWork,
  readProposal,
  type ShownProposal,
} from "./following/proposals.js";
export { setAsideDamagedRecords } from "./freezing/damaged-records.js";
export { readDrift } from "./freezing/drift.js";
export { ensureProject, requireProject } from "./freezing/first-use.js";
export { freezeProject } from "./freezing/freeze-project.js";
export {
  hideInOtherWorktrees,
  otherWorktrees,
  showInOtherWorktrees,
} from "./freezing/hide-held-out.js";
export { unfreeze } from "./freezing/unfreeze.js";
export { briefConstraints } from "./handlers/briefing.js";
export type { ExtendedHost, Extension, StopCheck, Turn } from "./handlers/extension.js";
export { handleEvent } from "./handlers/handle.js";
export type {
  ClientSettings,
  ClientVariables,
  Env,
  Host,
  PolicyBundler,
  PolicyCode,
  UsageReader,
} from "./host.js";
export type { Presence, StateFolder } from "./identity/list.js";
export { refuseUnknownOptions } from "./known-options.js";
export { describeCall, formatDenial } from "./messages.js";
export {
  describeHoldings,
  type Holdings,
  readHoldings,
  withWorktrees,
} from "./orphans/holdings.js";
export { describeSealedElsewhere, describeStrayState } from "./orphans/notices.js";
export { takeOverState } from "./orphans/take-over.js";
export { type Compile, type Libraries, type PinnedOptions, runPinned } from "./pinned-code.js";
export {
  copyPinnedClients,
  type KnownAdapters,
  PINNED_ADAPTER,
  pinnedClientNames,
  pinnedClientsFolder,
  withPinnedAdapters,
} from "./plugins/pinned-adapters.js";
export { runForHook } from "./plugins/run-for-hook.js";
export { redactRecord } from "./project/env-values.js";
export { forbiddenBranches } from "./project/forbidden-branches.js";
export { isMarkedFrozen, markSealed } from "./project/marker.js";
export { clientLogins } from "./project/own-files.js";
export {
  findPlace,
  homeOf,
  type Place,
  requirePlace,
  stateFolders,
  stateHome,
} from "./project/place.js";
export { checkPolicyFiles } from "./project/policy-changes.js";
export { configName, currentSources, type Project, readProject } from "./project/project.js";
export { gateSurroundings, oracleOfProject } from "./project/project-oracle.js";
export { listStates, rememberOwner } from "./project/states.js";
export { describeHeldOutUse, type HeldOutUse, readHeldOutUse } from "./proving/held-out-limit.js";
export {
  commitShowsWork,
  receiptShowsWork,
  type ShippedItem,
  startItem,
} from "./proving/item-work.js";
export { oracleOf, readWorkStatus } from "./proving/prove-project.js";
export { type Verified, verifyAgainstBase, verifyWork } from "./proving/verify.js";
export { type DiskUse, measureDiskUse, measureStateFolders } from "./pruning/disk-use.js";
export { findOldWork, type OldWork, removeOldWork } from "./pruning/old-work.js";
export { type PruneOptions, pruneState } from "./pruning/prune.js";
export { WORKTREE_COPIES } from "./pushes/hooks-folder.js";
export { reportRefusedPushes } from "./pushes/reports.js";
export { tryPushCheck } from "./pushes/trial.js";
export { removePushCheck, watchAllPushes } from "./pushes/watch.js";
export { quickHash } from "./quick-hash.js";
export { readAttempts, recordAttempt } from "./records/attempts.js";
export { callingSession } from "./records/caller.js";
export { trustEnvironment } from "./records/environments.js";
export { hasHarness, noteHarness } from "./records/harness.js";
export { abandonedCalls } from "./records/open-calls.js";
export {
  approveRequest,
  declineRequest,
  fileRequest,
  lendRequests,
  type Question,
  type Request,
  readRequests,
  readWaiting,
  redactSubjects,
  upgradeRequest,
  withdrawRequests,
} from "./records/requests.js";
export { giveUp, readLastTurn } from "./records/turns.js";
export { heldOutFilter } from "./records/withhold.js";
export { bringBack } from "./repair/restore.js";
export { upgradeSubjects } from "./version-1-subjects.js";
