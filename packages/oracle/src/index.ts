export {
  captureFile,
  compareFiles,
  describeChange,
  type FileChange,
  type FileState,
  type Files,
  isSameFile,
} from "./files/file-state.js";
export {
  listSetAside,
  readSetAside,
  restoreFiles,
  type SetAside,
  type Site,
} from "./files/restore.js";
export { type Snapshot, takeSnapshot } from "./files/snapshot.js";
export { type ObjectStore, objectStore } from "./files/store.js";
export { isToolCache, listFiles, type Scope } from "./files/walk.js";
export {
  amendFreeze,
  type Freeze,
  type FreezeTerms,
  readFreeze,
  readFrozenFiles,
  writeFreeze,
} from "./freeze.js";
export { type KnownTests, recordKnownTests } from "./gates/baseline.js";
export { type Exposure, findExposure, heldOutPaths } from "./gates/exposure.js";
export {
  describeDrift,
  describeProblem,
  feedbackFor,
  withholdReceipt,
  withholdResult,
} from "./gates/feedback.js";
export type { Problem } from "./gates/judge.js";
export {
  type Candidate,
  candidateOfCommit,
  candidateOfFolder,
  gateTerms,
  isAsFrozen,
  type Oracle,
  oracleOfCommit,
  oracleOfFreeze,
  type Place,
} from "./gates/oracle.js";
export { type Prepared, prepareWorkspace } from "./gates/prepare-workspace.js";
export {
  findReceipt,
  type Level,
  type ProofOptions,
  prove,
  type Receipt,
  readReceipt,
  receiptPath,
} from "./gates/receipt.js";
export { sandboxFor } from "./gates/room/confinement.js";
export { environmentDigest, toolVariables, withToolVariables } from "./gates/room/environment.js";
export type { Drift } from "./gates/room/plan.js";
export { type GateOptions, type GateResult, runGate, runStableGate } from "./gates/run-gate.js";
export { listSealed, sealedFolder, sealHeldOut, unsealHeldOut } from "./gates/seal.js";
export {
  configuredGates,
  type GateName,
  type GateSettings,
  longestProofSeconds,
  type WorkspaceSettings,
} from "./gates/settings.js";
export { type Blessing, type GateCheck, type GateProposal, synthGate } from "./gates/synth-gate.js";
export { memoryStores } from "./memory.js";
export { isAlive, withLock } from "./state/lock.js";
export { fileState, type StateStore } from "./state/state-store.js";
export {
  randomId,
  readStored,
  readTextIfAny,
  type StoredFormat,
  writeAtomically,
  writeStored,
} from "./state/stored.js";
