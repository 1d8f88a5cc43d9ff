import { readFileSync } from "node:fs";

/** What the system says of a process. */
export interface ProcessEntry {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  /** The first process of its session. Where `ps` is asked, it is that of its process group. */
  readonly leader: number;
  /** The job in the foreground of its terminal, if it has one in this pid namespace. */
  readonly foreground: number | undefined;
  /** Hundredths of a second since boot, or a date where `ps` is asked. */
  readonly started: string;
  /** It has exited, and its parent has not noticed yet. */
  readonly hasEnded: boolean;
  /** Its command line, with spaces between the words. */
  command(): string;
}

/** Gives `undefined` for a process that is gone or cannot be seen. */
export type ProcessTable = (pid: number) => ProcessEntry | undefined;

const PS_COLUMNS = ["pid", "ppid", "pgid", "tpgid", "stat", "lstart", "args"];

let ownEntry: ProcessEntry | null | undefined;

/** This process as `/proc` has it. There is none on macOS. */
export function selfInProc(): ProcessEntry | undefined {
  if (ownEntry === undefined) ownEntry = fromProc(process.pid) ?? null;
  return ownEntry ?? undefined;
}

/** The processes of this machine, or just one. Without `/proc`, this runs `ps` once. */
export function readProcesses(only?: number): ProcessTable {
  return selfInProc() ? fromProc : askPs(only);
}

/** A process, its parent, and so on for as far as they can be seen. */
export function* lineOf(pid: number, table: ProcessTable): Generator<ProcessEntry> {
  const seen = new Set<number>();
  for (let each = table(pid); each && !seen.has(each.pid); each = table(each.parent)) {
    seen.add(each.pid);
    yield each;
  }
}

/** Whether a start time came from `/proc`. One from `ps` cannot be compared with it. */
export function isSinceBoot(started: string | undefined): boolean {
  return Number(started) >= 0;
}

/** The latest time at which a process may have started, as `ps` may round down twice. */
export function startedBy({ started }: ProcessEntry): number {
  if (!isSinceBoot(started)) return Date.parse(`${started} UTC`) + 2000;
  const uptime = Number.parseFloat(procFile("uptime") ?? "");
  return Date.now() - uptime * 1000 + Number(started) * 10 + 20;
}

/** Whether a process is one that takes over those whose parents have ended. */
export function adoptsOrphans(entry: ProcessEntry): boolean {
  return /^(\S*\/)?(launchd|systemd|tini|(\w+-)?init)( |$)/.test(entry.command());
}

function fromProc(pid: number): ProcessEntry | undefined {
  const text = procFile(`${pid}/stat`);
  if (!text) return undefined;
  // The name comes before these, and may itself hold spaces and brackets.
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  return {
    pid,
    parent: Number(fields[1]),
    group: Number(fields[2]),
    leader: Number(fields[3]),
    foreground: Number(fields[5]) > 0 ? Number(fields[5]) : undefined,
    started: fields[19] ?? "",
    hasEnded: fields[0] === "Z",
    command: () => (procFile(`${pid}/cmdline`) ?? "").replaceAll("\0", " ").trim(),
  };
}

function procFile(name: string): string | undefined {
  try {
    return readFileSync(`/proc/${name}`, "utf8");
  } catch {
    // The process ended while it was being read, or belongs to someone else.
    return undefined;
  }
}

/** A macOS sandbox refuses to run `ps`. The table is then empty. */
function askPs(only: number | undefined): ProcessTable {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const which = only === undefined ? ["-A"] : ["-p", `${only}`];
  const { stdout } = spawnSync(
    "/bin/ps",
    [...which, "-ww", ...PS_COLUMNS.flatMap((name) => ["-o", `${name}=`])],
    { encoding: "utf8", env: { LC_ALL: "C", TZ: "UTC0" }, maxBuffer: Infinity },
  );
  const entries = new Map<number, ProcessEntry>();
  for (const line of (stdout ?? "").split("\n")) {
    const [pid, parent, group, foreground, state, ...rest] = line.trim().split(/ +/);
    // The kernel is process 0 on macOS, and its own parent.
    if (!(Number(pid) > 0)) continue;
    entries.set(Number(pid), {
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      leader: Number(group),
      foreground: Number(foreground) > 0 ? Number(foreground) : undefined,
      started: rest.slice(0, 5).join(" "),
      hasEnded: state?.[0] === "Z",
      command: () => rest.slice(5).join(" "),
    });
  }
  return (pid) => entries.get(pid);
}
