export { withLock } from "./lock.js";
export { ancestors, clientProcess, isAlive, isRunning, type ProcessId } from "./processes.js";
export { fileState, memoryState, type StateStore } from "./state-store.js";
export {
  hasCode,
  randomId,
  readStored,
  type StoredFormat,
  writeAtomically,
  writeStored,
} from "./stored.js";
