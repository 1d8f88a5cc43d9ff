import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import type { Place } from "@pawl/guard";
import type { RunEvent } from "@pawl/loop";
import {
  isRunning,
  namesIn,
  type ProcessId,
  readStored,
  type StoredFormat,
  thisProcess,
  writeStored,
} from "@pawl/state";
import * as z from "zod";
import { advanceProgress, NO_PROGRESS, type RunProgress } from "./progress.js";

/** A run's progress, for other processes to show. It decides nothing. One that is killed leaves it behind. */
export interface ProgressRecord {
  readonly progress: RunProgress;
  readonly startedAt: number;
  readonly isAlive: boolean;
}

type Stored = Omit<ProgressRecord, "isAlive"> & { readonly process: ProcessId };

const FORMAT: StoredFormat<Stored> = {
  version: 1,
  schema: z.object({
    process: z.object({ pid: z.number() }),
    startedAt: z.number(),
    progress: z.object({
      title: z.string(),
      todo: z.string().optional(),
      branch: z.string(),
      tick: z.number(),
      maxIter: z.number(),
      costUsd: z.number(),
      action: z.string().optional(),
    }),
  }),
  fix: "Delete it.",
};

const WRITE_EVERY_MS = 250;

/** Keeps the record of the run on a branch up to date, until it is closed. */
export function recordProgress(
  place: Place,
  branch: string,
): { note(event: RunEvent): void; close(): void } {
  const file = `${folderOf(place)}/${createHash("sha256").update(branch).digest("hex").slice(0, 16)}.json`;
  const own = { process: thisProcess(), startedAt: Date.now() };
  let progress = NO_PROGRESS;
  let timer: NodeJS.Timeout | undefined;
  const write = (): void => {
    clearTimeout(timer);
    timer = undefined;
    ifPossible(() => writeStored(file, FORMAT, { ...own, progress }));
  };
  return {
    note(event) {
      progress = advanceProgress(progress, event);
      if (event.type === "run-start") write();
      else if (progress.branch !== "") timer ??= setTimeout(write, WRITE_EVERY_MS).unref();
    },
    close() {
      clearTimeout(timer);
      // A run that could not start may have met another on its branch, whose record this is.
      if (progress.branch !== "") ifPossible(() => rmSync(file, { force: true }));
    },
  };
}

/** The records of the runs that are at work, or were killed. */
export function readProgress(place: Place): ProgressRecord[] {
  const names = namesIn(folderOf(place)).filter((name) => name.endsWith(".json"));
  return names.flatMap((name) => {
    const stored = ifPossible(() => readStored(`${folderOf(place)}/${name}`, FORMAT));
    if (stored === undefined) return [];
    const { progress, startedAt } = stored;
    return { progress, startedAt, isAlive: isRunning(stored.process, startedAt) };
  });
}

/** It lies outside the run's folder, where any change while the agent works halts the run. */
function folderOf({ repoDir }: Place): string {
  return `${repoDir}/progress`;
}

/** A record that cannot be written or read is no reason to end a run, or to show no other. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
