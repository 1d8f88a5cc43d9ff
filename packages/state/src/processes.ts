import { readFileSync, statSync } from "node:fs";
import { hasCode } from "./files.js";

/** A process. Its start time, where the system gives one, tells it from a later one with its id. */
export interface ProcessId {
  readonly pid: number;
  readonly started?: string | undefined;
  /** The pid namespace in which the id means something. The default is this process's. */
  readonly namespace?: string | undefined;
}

let own: ProcessId | undefined;

/** This process, for a record that another will pass to `isRunning`. */
export function thisProcess(): ProcessId {
  own ??= {
    pid: process.pid,
    started: statFields(process.pid)?.[19],
    namespace: `${statSync("/proc/self/ns/pid", { throwIfNoEntry: false })?.ino ?? 0}`,
  };
  return own;
}

/** The client that started this hook, looking through any `sh -c` between the two. */
export function clientProcess({ clientPid }: { readonly clientPid?: number }): ProcessId {
  let pid = clientPid ?? process.ppid;
  while (/^(\S*\/)?(ba|da|z)?sh\0-l?c\0/.test(procFile(pid, "cmdline") ?? "")) {
    const parent = Number(statFields(pid)?.[1]);
    if (!(parent > 1)) break;
    pid = parent;
  }
  return { pid, started: statFields(pid)?.[19] };
}

/** Whether that very process is still there. One that cannot be checked counts as running. */
export function isRunning(id: ProcessId): boolean {
  if (!canCheck(id)) return true;
  const started = id.started && statFields(id.pid)?.[19];
  return started ? started === id.started : isAlive(id.pid);
}

/** Whether a process's id means anything here. In another container, it does not. */
export function canCheck({ namespace }: ProcessId): boolean {
  return namespace === undefined || namespace === thisProcess().namespace;
}

/** The ids of this process's parent, its parent's parent, and so on. */
export function ancestors(): number[] {
  const parentOf = process.platform === "linux" ? (pid: number) => statFields(pid)?.[1] : askPs;
  const found: number[] = [];
  for (let pid = process.ppid; pid > 0 && !found.includes(pid); pid = Number(parentOf(pid))) {
    found.push(pid);
  }
  return found;
}

function askPs(pid: number): string {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  return spawnSync("/bin/ps", ["-o", "ppid=", "-p", `${pid}`], { encoding: "utf8" }).stdout;
}

/** The fields of `/proc/PID/stat` after the name, which may itself hold spaces and brackets. */
function statFields(pid: number): string[] | undefined {
  const text = procFile(pid, "stat");
  return text?.slice(text.lastIndexOf(")") + 2).split(" ");
}

function procFile(pid: number, name: string): string | undefined {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    // The process ended while it was being read, or belongs to someone else.
    return undefined;
  }
}

/** Whether a process with this id exists. */
function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}
