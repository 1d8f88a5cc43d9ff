export { fileState } from "@pawl/state";
export {
  captureFile,
  compareFiles,
  describeChange,
  describeChanges,
  type FileChange,
  type FileState,
  type Files,
  isSameFile,
  locate,
  withUpdates,
} from "./files/file-state.js";
export {
  recordSetAside,
  restoreFiles,
  type SetAside,
  type WorktreeStores,
} from "./files/restore.js";
export { listSetAside, readSetAside } from "./files/set-aside.js";
export { type Snapshot, takeSnapshot } from "./files/snapshot.js";
export { blobIdOfObject, hashFile, hashText, objectStore } from "./files/store.js";
export type { Scope } from "./files/walk.js";
export { listFiles } from "./files/walk.js";
export {
  amendFreeze,
  type Freeze,
  type FreezeTerms,
  type PolicyPin,
  readAmendedListings,
  readFreeze,
  readFrozenFiles,
  writeFreeze,
} from "./freeze.js";
export { type KnownTests, recordKnownTests } from "./gates/baseline.js";
export { type Makefile, readMakefile } from "./gates/definition/makefile.js";
export { findSupportPatterns } from "./gates/definition/test-support.js";
export { describeTests, nameOfRun, redactReceipt } from "./gates/describe-receipt.js";
export {
  describeDrift,
  describeProblem,
  driftLines,
  feedbackFor,
  feedbackForAmendment,
  feedbackForGaming,
  needsPerson,
  UNNAMED_TEST,
  whyNotDone,
  withholdReceipt,
  withholdResult,
} from "./gates/feedback.js";
export { findSuspectsBetween, type GamingTrees } from "./gates/gaming/between-trees.js";
export {
  type ApprovedCode,
  checkGaming,
  findSuspects,
  type GamingTerms,
  type SuspectCode,
  type SuspectLine,
} from "./gates/gaming/suspect-code.js";
export type { GateResult } from "./gates/gate-result.js";
export { isForDependencies } from "./gates/gate-result.js";
export { tryHeldOutGate } from "./gates/held-out/held-out-gates.js";
export { heldOutGates } from "./gates/held-out/owed.js";
export {
  findListingChanges,
  frozenInlineTests,
  inlinePathsBetween,
  listInlineTests,
} from "./gates/inline/listings.js";
export { lastDurationMs } from "./gates/observations.js";
export {
  type Candidate,
  candidateOf,
  candidateOfCommit,
  candidateOfFolder,
  gateTerms,
  isAsFrozen,
  type Oracle,
  oracleOfCommit,
  oracleOfFreeze,
  type TaskGates,
  type TaskTerms,
} from "./gates/oracle.js";
export { findDependencyEdits } from "./gates/packages/check.js";
export { findChangedSteps } from "./gates/packages/install-steps.js";
export { findWrittenSince } from "./gates/packages/scan.js";
export {
  type Author,
  holdRecords,
  lookAtDependencies,
  readKnownDependencies,
  trustDependencies,
  type Watched,
} from "./gates/packages/watch.js";
export { prepareWorkspace } from "./gates/prepare-workspace.js";
export { decidingResult, type ProofOptions, prove } from "./gates/prove.js";
export type { Amendment } from "./gates/ratchet/amendment.js";
export { diffOf } from "./gates/ratchet/amendment.js";
export { type CheckOptions, checkTests, type TestCheck } from "./gates/ratchet/check-tests.js";
export { findLostInCommit } from "./gates/ratchet/committed-tests.js";
export { amendOracle } from "./gates/ratchet/own-tests.js";
export { readTestEdits } from "./gates/ratchet/test-edits.js";
export {
  findReceipt,
  type Level,
  type Outcome,
  type Receipt,
  readReceipt,
  receiptPath,
} from "./gates/receipt.js";
export { sandboxFor } from "./gates/room/confinement.js";
export { roomDifferences } from "./gates/room/differences.js";
export { environmentDigest, toolVariables, withToolVariables } from "./gates/room/environment.js";
export { explainRoom } from "./gates/room/explain-room.js";
export { planRoom, type TestChange } from "./gates/room/plan.js";
export { runGate, runStableGate } from "./gates/run-gate.js";
export type { GateName } from "./gates/settings.js";
export { configuredGates, longestProofSeconds } from "./gates/settings.js";
export {
  type GateCheck,
  type GateValidation,
  synthGate,
} from "./gates/synth-gate.js";
export { tryOwnGate } from "./gates/task/check-task.js";
export {
  findTaskFiles,
  oracleOfTask,
} from "./gates/task/task-oracle.js";
export {
  cacheDirOf,
  readSource,
  recordSource,
  type SourceTerms,
  storedTree,
  storeFile,
} from "./gates/tree/frozen-source.js";
export {
  digestOfWaiting,
  GAMING_RULE,
  isWaiting,
  placeOfSuspect,
  subjectsOfWaiting,
  topicsOfWaiting,
  type Waiting,
} from "./gates/waiting.js";
export { memoryStores } from "./memory.js";
export { findExposure } from "./seal/exposure.js";
export { sealHeldOut, unsealHeldOut, withSealLock } from "./seal/seal.js";
export {
  hasSealed,
  listSealed,
  readCommittedIds,
  readSeal,
  readSealed,
  type Seal,
  sealedFolder,
  writeSeal,
} from "./seal/sealed.js";
export { type HeldOutState, hideAgain, readHeldOutState, showHidden } from "./seal/tracked.js";
