import { statSync } from "node:fs";
import { hasCode } from "./files.js";
import {
  isSinceBoot,
  type ProcessEntry,
  readProcesses,
  selfInProc,
  startedBy,
} from "./process-table.js";

/** A process. Its start time, where the system gives one, tells it from a later one with its id. */
export interface ProcessId {
  readonly pid: number;
  readonly started?: string | undefined;
  /** The pid namespace in which the id means something. The default is this process's. */
  readonly namespace?: string | undefined;
}

const CLOCK_SLACK_MS = 5000;

let own: ProcessId | undefined;

/** This process, for a record that another will pass to `isRunning`. It never runs `ps`. */
export function thisProcess(): ProcessId {
  own ??= {
    pid: process.pid,
    started: selfInProc()?.started,
    namespace: `${statSync("/proc/self/ns/pid", { throwIfNoEntry: false })?.ino ?? 0}`,
  };
  return own;
}

/**
 * Whether that very process is still there. One that cannot be checked counts as running.
 *
 * @param seenAt A time at which it was running. It stands in for a start time that the id lacks.
 */
export function isRunning(id: ProcessId, seenAt?: number): boolean {
  if (!canCheck(id)) return true;
  if (!exists(id.pid)) return false;
  if (!id.started && seenAt === undefined) return true;
  const entry = readProcesses(id.pid)(id.pid);
  if (entry === undefined) return true;
  const isLater = !id.started && seenAt !== undefined && startedBy(entry) > seenAt + CLOCK_SLACK_MS;
  return isSame(id, entry) && !entry.hasEnded && !isLater;
}

/** Whether a process's id means anything here. In another container, it does not. */
export function canCheck({ namespace }: ProcessId): boolean {
  return namespace === undefined || namespace === thisProcess().namespace;
}

/** Whether an entry is of that process, as far as their start times can tell. */
export function isSame({ pid, started }: ProcessId, entry: ProcessEntry): boolean {
  const canCompare = Boolean(started) && isSinceBoot(started) === isSinceBoot(entry.started);
  return pid === entry.pid && (!canCompare || started === entry.started);
}

/** Whether any process has this id. */
export function exists(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}
