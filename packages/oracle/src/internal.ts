// `@pawl/oracle/internal`: for Pawl's own packages, which are released together with this one.
// Anything here may change or go in any release.

export { standInHomes } from "@pawl/sandbox";
export {
  captureFile,
  describeChange,
  describeChanges,
  isSameFile,
  withUpdates,
} from "./files/file-state.js";
export { listSetAside, readSetAside } from "./files/restore.js";
export { isToolCache, listFiles } from "./files/walk.js";
export { coverCheckouts } from "./gates/exposure.js";
export {
  describeDrift,
  describeProblem,
  feedbackForAmendment,
  whyNotDone,
} from "./gates/feedback.js";
export { lastDurationMs } from "./gates/observations.js";
export { candidateOf, isAsFrozen } from "./gates/oracle.js";
export { decidingResult } from "./gates/prove.js";
export { diffOf } from "./gates/ratchet/amendment.js";
export { findLostInCommit } from "./gates/ratchet/committed-tests.js";
export { amendOracle } from "./gates/ratchet/own-tests.js";
export { readTestEdits } from "./gates/ratchet/test-edits.js";
export { receiptPath } from "./gates/receipt.js";
export { sandboxFor } from "./gates/room/confinement.js";
export { roomDifferences } from "./gates/room/differences.js";
export { environmentDigest, toolVariables, withToolVariables } from "./gates/room/environment.js";
export { explainRoom } from "./gates/room/explain-room.js";
export { planRoom, type TestChange } from "./gates/room/plan.js";
export { sealedFolder } from "./gates/seal.js";
export { configuredGates, longestProofSeconds } from "./gates/settings.js";
export {
  readSource,
  recordSource,
  type SourceTerms,
  storedTree,
  storeFile,
} from "./gates/tree/frozen-source.js";
export { readCommit } from "./gates/tree/read-tree.js";
export {
  bytesOf,
  changedBetween,
  fileOf,
  isSame,
  pick,
  type Tree,
  type TreeFile,
} from "./gates/tree/tree.js";
export { memoryStores } from "./memory.js";
export { isAlive, withLock } from "./state/lock.js";
export { randomId, readStored, writeAtomically, writeStored } from "./state/stored.js";
