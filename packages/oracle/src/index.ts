export { compareFiles, type FileChange, type FileState, type Files } from "./files/file-state.js";
export { restoreFiles, type SetAside, type Site } from "./files/restore.js";
export { type Snapshot, takeSnapshot } from "./files/snapshot.js";
export { type ObjectStore, objectStore } from "./files/store.js";
export type { Scope } from "./files/walk.js";
export {
  amendFreeze,
  type Freeze,
  type FreezeTerms,
  readFreeze,
  readFrozenFiles,
  writeFreeze,
} from "./freeze.js";
export { type KnownTests, recordKnownTests } from "./gates/baseline.js";
export { type Exposure, findExposure } from "./gates/exposure.js";
export { feedbackFor, withholdReceipt, withholdResult } from "./gates/feedback.js";
export type { GateResult } from "./gates/gate-result.js";
export type { Problem } from "./gates/judge.js";
export {
  type Candidate,
  candidateOfCommit,
  candidateOfFolder,
  gateTerms,
  type Oracle,
  oracleOfCommit,
  oracleOfFreeze,
  type Place,
} from "./gates/oracle.js";
export { type Prepared, prepareWorkspace } from "./gates/prepare-workspace.js";
export { type ProofOptions, prove } from "./gates/prove.js";
export type { Amendment } from "./gates/ratchet/amendment.js";
export { type CheckOptions, checkTests, type TestCheck } from "./gates/ratchet/check-tests.js";
export {
  findReceipt,
  type Level,
  type Outcome,
  type Receipt,
  readReceipt,
} from "./gates/receipt.js";
export type { Drift } from "./gates/room/plan.js";
export { type GateOptions, runGate, runStableGate } from "./gates/run-gate.js";
export { listSealed, sealHeldOut, unsealHeldOut } from "./gates/seal.js";
export type { GateName, GateSettings, WorkspaceSettings } from "./gates/settings.js";
export { type Blessing, type GateCheck, type GateProposal, synthGate } from "./gates/synth-gate.js";
export { fileState, type StateStore } from "./state/state-store.js";
export type { StoredFormat } from "./state/stored.js";
