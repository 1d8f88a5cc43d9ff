import { readFileSync } from "node:fs";
import { hasCode } from "./files.js";

/** A process. Its start time, where the system gives one, tells it from a later one with its id. */
export interface ProcessId {
  readonly pid: number;
  readonly started?: string | undefined;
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

/** Whether that very process is still there. */
export function isRunning({ pid, started }: ProcessId): boolean {
  return started === undefined ? isAlive(pid) : statFields(pid)?.[19] === started;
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
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}
