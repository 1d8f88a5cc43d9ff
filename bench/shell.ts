import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Reader } from "@pawl/shell";
import { agentCommands } from "./support.js";

// The package as it is published. From source, tsx names every closure as it is made, which is slow.
const BUILT = join(import.meta.dirname, "../packages/shell/dist/index.js");
const { classifyShell, diskReader }: typeof import("@pawl/shell") = await import(BUILT);

/** The shell classifier's own figures. The commands are classified, never run. */
export interface ShellFigures {
  readonly agentCommands: CorpusFigures;
  readonly nl2bash: CorpusFigures;
  /** How much more CPU time an input of eight times the size takes, for the worst of several shapes. */
  readonly growth: number;
}

interface CorpusFigures {
  readonly commands: number;
  /** The share that is proved read-only, from 0 to 1. */
  readonly readOnly: number;
  /** Calls that threw, or that ended in an internal error. */
  readonly crashes: number;
  /** Calls that were past a stated limit. */
  readonly refused: number;
  readonly medianMs: number;
  readonly p99Ms: number;
}

const SHAPES: readonly ((count: number) => string)[] = [
  (count) => `cat > a <<E\n${"a line of $text\n".repeat(count)}E`,
  (count) => `python3 <<'E'\n${"x = f(a, 'b')\n".repeat(count)}E`,
  (count) => "echo a >> b\n".repeat(count),
  (count) => `${"ls a && ".repeat(count)}ls`,
  (count) => `${"cat | ".repeat(count)}cat`,
  (count) => `rm ${numbered(count, "f# ")}`,
  (count) => numbered(count, "echo # > f#\n"),
  (count) => numbered(count, "v#=a; f#() { ls $v#; }; f#\n"),
  (count) => numbered(count, "if a; then v#=1; else ls; fi\n"),
  (count) => `declare -A m; ${numbered(count, "m[k#]=1\n")}`,
  (count) => `a=(${"b ".repeat(count)}); ${numbered(count, `: \${a[#]}\n`)}`,
  (count) => `set -- ${"a ".repeat(count)}; ${"shift\n".repeat(count)}`,
  (count) => `python3 <<'E'\n${numbered(count, "os.chdir('/a'); open('f#', 'w')\n")}E`,
  (count) => `ed ${numbered(count, "f# ")} <<E\n${"w\n".repeat(count)}E`,
];

function numbered(count: number, template: string): string {
  return Array.from({ length: count }, (_, at) => template.replaceAll("#", String(at))).join("");
}

export function measureShell(corpusDir: string): ShellFigures {
  const nl2bash = readFileSync(join(corpusDir, "nl2bash.txt"), "utf8").split("\n").filter(Boolean);
  const cwd = mkdtempSync(join(tmpdir(), "pawl-bench-"));
  try {
    return {
      agentCommands: measure(agentCommands(corpusDir), cwd),
      nl2bash: measure(nl2bash, cwd),
      growth: Math.max(...SHAPES.map(growthOf)),
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function measure(commands: readonly string[], cwd: string): CorpusFigures {
  const options = { cwd, home: "/home/dev", reader: readerWithin(cwd) };
  const times: number[] = [];
  const counts = { readOnly: 0, crashes: 0, refused: 0 };
  for (const command of commands) {
    const start = performance.now();
    try {
      const { kind, refused } = classifyShell(command, options);
      if (kind === "read-only") counts.readOnly += 1;
      if (refused !== undefined) counts[refused.includes("limit") ? "refused" : "crashes"] += 1;
    } catch {
      counts.crashes += 1;
    }
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const timeAt = (share: number): number => times[Math.floor(times.length * share)] ?? 0;
  return {
    ...counts,
    commands: commands.length,
    readOnly: counts.readOnly / commands.length,
    medianMs: timeAt(0.5),
    p99Ms: timeAt(0.99),
  };
}

function growthOf(shape: (count: number) => string): number {
  const fastest = (command: string, runs: number): number => {
    const times = Array.from({ length: 3 }, () => {
      // On a busy machine a short run escapes being interrupted and a long one does not.
      const start = process.cpuUsage();
      for (let run = 0; run < runs; run += 1) classifyShell(command);
      const { user, system } = process.cpuUsage(start);
      return (user + system) / runs;
    });
    return Math.min(...times);
  };
  // One short run may end before any garbage is collected, so both sides do as much work.
  return fastest(shape(8000), 1) / fastest(shape(1000), 8);
}

/** Keeps lines such as `find /` off the rest of the disk, so that figures compare across machines. */
function readerWithin(folder: string): Reader {
  const disk = diskReader();
  const isInside = (path: string): boolean => `${path}/`.startsWith(`${folder}/`);
  return {
    stat: (path) => (isInside(path) || folder.startsWith(`${path}/`) ? disk.stat(path) : undefined),
    list: (path) => (isInside(path) ? disk.list(path) : undefined),
    readLink: disk.readLink,
    readFile: disk.readFile,
  };
}

if (process.argv[1] === import.meta.filename) {
  const [corpusDir] = process.argv.slice(2);
  if (corpusDir === undefined) {
    console.error("Usage: tsx bench/shell.ts CORPUS_DIR");
    process.exitCode = 1;
  } else console.log(measureShell(corpusDir));
}
