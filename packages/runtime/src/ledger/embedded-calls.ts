import { rmSync } from "node:fs";
import type { Place } from "@pawl/guard";
import {
  fileState,
  isRunning,
  originOf,
  type ProcessId,
  readLineage,
  type StoredFormat,
  thisProcess,
} from "@pawl/state";

// A guard in memory keeps its open calls where `pawl todo` cannot see them, though the two share a
// ledger. So while it has one, it leaves a record that names its process.

/** The calls that one guard in memory has open, each under a key of the caller's choosing. */
export interface EmbeddedCalls {
  open(key: unknown): void;
  close(key: unknown): void;
  closeAll(): void;
}

const FORMAT: StoredFormat<ProcessId> = {
  version: 1,
  isValid: ({ pid }) => typeof pid === "number",
  fix: "Delete it.",
};

/** Keeps that record for a session. */
export function embeddedCalls(place: Place, session: string): EmbeddedCalls {
  const path = `${folderOf(place)}/${session}`;
  const keys = new Set<unknown>();
  const closeAll = (): void => {
    keys.clear();
    rmSync(path, { force: true });
  };
  return {
    open(key) {
      if (keys.size === 0) fileState(place.repoDir).write(path, FORMAT, thisProcess());
      keys.add(key);
    },
    close(key) {
      if (keys.delete(key) && keys.size === 0) closeAll();
    },
    closeAll,
  };
}

/** The session of the guard in memory whose call started this process, if there is one. */
export function embeddedCaller(place: Place): string | undefined {
  const state = fileState(place.repoDir);
  const sessions = state.list(folderOf(place)).filter((name) => !name.endsWith(".tmp"));
  if (sessions.length === 0) return undefined;
  const lineage = readLineage();
  return sessions.find((session) => {
    const embedder = state.read(`${folderOf(place)}/${session}`, FORMAT);
    return embedder && isRunning(embedder) && originOf(lineage, embedder, Infinity) !== "other";
  });
}

function folderOf({ repoDir }: Place): string {
  return `${repoDir}/embedded-calls`;
}
