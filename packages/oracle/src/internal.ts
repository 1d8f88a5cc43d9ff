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
export { describeDrift, describeProblem } from "./gates/feedback.js";
export { isAsFrozen } from "./gates/oracle.js";
export { receiptPath } from "./gates/receipt.js";
export { sandboxFor } from "./gates/room/confinement.js";
export { roomDifferences } from "./gates/room/differences.js";
export { environmentDigest, toolVariables, withToolVariables } from "./gates/room/environment.js";
export { explainRoom } from "./gates/room/explain-room.js";
export { sealedFolder } from "./gates/seal.js";
export { configuredGates, longestProofSeconds } from "./gates/settings.js";
export { memoryStores } from "./memory.js";
export { isAlive, withLock } from "./state/lock.js";
export { randomId, readStored, writeAtomically, writeStored } from "./state/stored.js";
