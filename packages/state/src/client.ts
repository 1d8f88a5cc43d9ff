import { statSync } from "node:fs";
import {
  adoptsOrphans,
  lineOf,
  type ProcessEntry,
  readProcesses,
  selfInProc,
} from "./process-table.js";
import { canCheck, exists, isRunning, type ProcessId, thisProcess } from "./processes.js";

/** The process that runs an agent's calls. */
export interface ClientProcess extends ProcessId {
  readonly seenAt?: number | undefined;
  /** The client could not be seen. This is the hook's parent, which may be only a launcher. */
  readonly isGuess?: boolean | undefined;
}

const UNCHECKED_FOR_MS = 2 * 3_600_000;
const SHELL = /^(?:\S*\/)?(?:ba|da|fi|k|z)?sh(?: -[a-z]+)*? (?:(-[a-z]*c) |[^-])/;

let found: ClientProcess | undefined;

/**
 * The client that started this hook, looking through the shells and launchers between the two.
 *
 * @param earlier Gives what an earlier hook of this turn found, which saves running `ps` again.
 */
export function clientProcess(
  { clientPid }: { readonly clientPid?: number },
  earlier?: () => ClientProcess | undefined,
): ClientProcess {
  const seenAt = Date.now();
  if (clientPid === process.pid) return { ...thisProcess(), seenAt };
  if (clientPid !== undefined)
    return { ...idOf(clientPid, readProcesses(clientPid)(clientPid)), seenAt };
  const known = selfInProc() ? undefined : earlier?.();
  if (known && canCheck(known) && exists(known.pid)) return { ...known, seenAt };
  found ??= findClient();
  return { ...found, seenAt };
}

/** Whether a client is still there. One that cannot be checked counts for two hours after it was seen. */
export function isClientRunning(client: ClientProcess): boolean {
  if (canCheck(client) && !client.isGuess) return isRunning(client);
  return Date.now() - (client.seenAt ?? 0) < UNCHECKED_FOR_MS;
}

function findClient(): ClientProcess {
  for (const entry of lineOf(process.ppid, readProcesses())) {
    // Whatever started the job in a terminal's foreground is the person's, and outlives the client.
    if (entry.foreground === entry.pid) return idOf(entry.pid, entry);
    const command = entry.command();
    if (isLauncher(entry.pid, command)) continue;
    // The client has died already. All processes descend from this one, so it must not stand in.
    const isOrphan = (entry.pid === 1 || command.includes("systemd")) && adoptsOrphans(entry);
    return isOrphan ? thisProcess() : idOf(entry.pid, entry);
  }
  return { ...idOf(process.ppid), isGuess: true };
}

/** A launcher hands on its arguments or its input, where a client makes both. */
function isLauncher(pid: number, command: string): boolean {
  const words = process.argv.slice(2);
  const hasWords = words.length > 0 && command.endsWith(` ${words.join(" ")}`);
  // A client's own command line may end in one common word too, as `app.py serve` does.
  if (hasWords && (words.length > 1 || /\bpawl(\.cjs|@\S+)? \S+$/.test(command))) return true;
  // Most hooks are a client's own child, and are spared compiling the pattern.
  const shell = command.includes("sh ") ? SHELL.exec(command) : null;
  if (shell?.[1]) return true;
  // Streams cannot be compared here, and no published client is a shell script.
  if (!selfInProc()) return shell !== null;
  const input = streamOf(pid, 0);
  if (input === undefined) return false;
  if (input === streamOf(process.pid, 0)) return true;
  // A script may read the payload, and pipe it on.
  const errors = shell ? streamOf(pid, 2) : undefined;
  return errors !== undefined && errors === streamOf(process.pid, 2);
}

/** Names the pipe, socket or file. A terminal or `/dev/null` is shared by all, and says nothing. */
function streamOf(pid: number, descriptor: number): string | undefined {
  try {
    const stats = statSync(`/proc/${pid}/fd/${descriptor}`);
    return stats.isCharacterDevice() ? undefined : `${stats.dev} ${stats.ino}`;
  } catch {
    // It is closed, or the process is another user's.
    return undefined;
  }
}

function idOf(pid: number, entry?: ProcessEntry): ProcessId {
  return { pid, started: entry?.started, namespace: thisProcess().namespace };
}
