export { pruneCache, readCache, writeCache } from "./cache.js";
export { hasCode, namesIn, randomId, stampOf, statIfAny, writeAtomically } from "./files.js";
export { isLocked, tryLock, withLock } from "./lock.js";
export { ancestors, clientProcess, isRunning, type ProcessId, thisProcess } from "./processes.js";
export { appendToFile, type SaveOptions, saveFile, saveFileInParts } from "./save-file.js";
export { describeSize, sizeOnDisk } from "./size.js";
export { fileState, memoryState, type StateStore } from "./state-store.js";
export { readStored, type StoredFormat, writeStored } from "./stored.js";
