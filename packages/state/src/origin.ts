import type { ClientProcess } from "./client.js";
import {
  adoptsOrphans,
  lineOf,
  type ProcessEntry,
  readProcesses,
  selfInProc,
  startedBy,
} from "./process-table.js";
import { canCheck, exists, isSame } from "./processes.js";

/**
 * Whether a client started this process.
 *
 * - `client`: it did, however many processes lie between.
 * - `other`: it did not.
 * - `hidden`: there is no telling, as in a sandbox or another container.
 * - `detached`: it has no terminal, and has lost the parent that would tell.
 */
export type Origin = "client" | "other" | "hidden" | "detached";

/** Where this process comes from, as plain data. */
export interface Lineage {
  /** Itself, its parent, and so on. Empty where processes cannot be listed. */
  readonly line: readonly ProcessEntry[];
  /** Those in the line that lost their parent, with the line of the leader that each was left with. */
  readonly orphans: readonly {
    readonly startedBy: number;
    readonly leaders: readonly ProcessEntry[];
  }[];
  /** The start of the first process in this pid namespace. */
  readonly namespaceStarted: string | undefined;
}

/** Reads this process's lineage, for `originOf`. Without `/proc`, this runs `ps` once. */
export function readLineage(): Lineage {
  const table = readProcesses();
  const line = [...lineOf(process.pid, table)];
  const orphans = line
    .filter((entry, index) => isOrphan(entry, line[index + 1]))
    .map((entry) => ({ startedBy: startedBy(entry), leaders: [...lineOf(entry.leader, table)] }));
  return { line, orphans, namespaceStarted: table(1)?.started };
}

/** Whether a client, which has been running an agent's call `since` then, started this process. */
export function originOf(lineage: Lineage, client: ClientProcess, since: number): Origin {
  const [self, ...ancestors] = lineage.line;
  if (self === undefined) return "hidden";
  const { orphans } = lineage;
  const kin = [...ancestors, ...orphans.flatMap(({ leaders }) => leaders)];
  if (canCheck(client) && kin.some((entry) => isSame(client, entry))) return "client";
  // Detaching and sandboxes both drop the terminal, and a person's new window has one.
  if (self.foreground !== undefined) return "other";
  if (client.isGuess && !(canCheck(client) && exists(client.pid))) return "hidden";
  // A client can start a process only in its own namespace, or in one that it has made.
  const isOlder = Number(lineage.namespaceStarted) < Number(client.started);
  if (!canCheck(client)) return isOlder ? "other" : "hidden";
  return orphans.some((each) => each.startedBy >= since) ? "detached" : "other";
}

function isOrphan(entry: ProcessEntry, parent: ProcessEntry | undefined): boolean {
  if (parent === undefined || entry.group === parent.group) return false;
  // A process is in its parent's session unless it leads its own. That does not hold for groups.
  if (selfInProc() && entry.leader !== entry.pid && entry.leader !== parent.leader) return true;
  return parent.pid === 1 || adoptsOrphans(parent);
}
