import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { requirePlace } from "@pawl/guard";
import { writeHistory } from "./journal-history.js";
import { type Bench, benchRepo, inScratch, median, PAWL, payload } from "./support.js";

/** What one process used, with its children. */
interface Cost {
  readonly cpuMs: number;
  readonly peakMb: number;
}

/** The median cost with no history, and the median of each round's cost with history over that. */
interface Ratios extends Cost {
  readonly cpuRatio: number;
  readonly memoryRatio: number;
}

/** What a long journal costs. */
export interface JournalFigures {
  readonly entries: number;
  readonly journalMb: number;
  readonly indexMb: number;
  /** The first report after the history appeared, which makes the whole index. */
  readonly indexing: Cost;
  readonly ratios: Readonly<Record<string, Ratios>>;
  /** Both repositories have just had a busy day, of 5,000 entries. */
  readonly busyReport: Ratios;
  /** A report whose period holds every entry. */
  readonly wholeReport: Cost;
}

const ENTRIES = 1_000_000;
const DAYS = 200;
const DAY_MS = 86_400_000;
const ROUNDS = 11;
const FILES = [
  ["pawl.toml", '[safety]\ntest_paths = ["tests/"]\n[gate]\niteration = "true"\n'],
  ["tests/a.test.js", "// nothing\n"],
] as const;

const COMMANDS: Readonly<Record<string, (bench: Bench) => Cost>> = {
  "Stop, running a gate": (bench) => stopAfter(bench, true),
  "Stop, with nothing changed": (bench) => stopAfter(bench, false),
  "a prompt": (bench) => hook(bench, "UserPromptSubmit"),
  log: (bench) => costOf(bench, ["log"]),
  "log --session, matching nothing": (bench) => costOf(bench, ["log", "--session", "nobody"]),
  report: (bench) => costOf(bench, ["report"]),
  budget: (bench) => costOf(bench, ["budget"]),
};

/** Needs the built CLI and GNU time. */
export function measureJournal(): Promise<JournalFigures> {
  return inScratch((dir) => {
    const [empty, full] = [guardedRepo(join(dir, "empty")), guardedRepo(join(dir, "full"))];
    const [journal, now] = [stateFile(full, "journal.jsonl"), Date.now()];
    const own = readFileSync(journal);
    writeFileSync(journal, "");
    writeHistory(journal, ENTRIES, now - (DAYS + 2) * DAY_MS, now - 2 * DAY_MS);
    appendFileSync(journal, own);

    const indexing = costOf(full, ["report"]);
    const ratios = Object.entries(COMMANDS).map(([name, run]) => [name, compare(empty, full, run)]);
    const report = (bench: Bench): Cost => costOf(bench, ["report"]);
    for (const bench of [empty, full]) {
      writeHistory(stateFile(bench, "journal.jsonl"), ENTRIES / DAYS, now - DAY_MS, now);
    }
    return {
      entries: ENTRIES,
      journalMb: statSync(journal).size / 2 ** 20,
      indexMb: statSync(stateFile(full, "journal-index.json")).size / 2 ** 20,
      indexing,
      ratios: Object.fromEntries(ratios),
      busyReport: compare(empty, full, report),
      wholeReport: costOf(full, ["report", "--since", `${DAYS + 3}d`]),
    };
  });
}

function stateFile({ root }: Bench, name: string): string {
  return join(requirePlace(root, { env: { HOME: `${root}-home` } }).repoDir, name);
}

function guardedRepo(root: string): Bench {
  const bench = benchRepo(root, FILES);
  const author = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
  bench.run(["git", "add", "-A"]);
  bench.run(["git", ...author, "commit", "-qm", "Start"]);
  costOf(bench, ["init", "--yes"]);
  hook(bench, "SessionStart");
  stopAfter(bench, true);
  return bench;
}

function stopAfter(bench: Bench, changes: boolean): Cost {
  hook(bench, "UserPromptSubmit");
  if (changes) {
    const input = { file_path: join(bench.root, "notes.txt"), content: `${Math.random()}` };
    hook(bench, "PreToolUse", input);
    writeFileSync(input.file_path, input.content);
    hook(bench, "PostToolUse", input);
  }
  return hook(bench, "Stop");
}

function hook(bench: Bench, event: string, input: object = {}): Cost {
  return costOf(bench, ["hook", "claude-code"], payload(bench.root, event, "Write", input));
}

/** GNU time gives the memory. Bash gives the CPU time, which it counts more finely. */
function costOf(bench: Bench, args: readonly string[], input?: string): Cost {
  const script = 'TIMEFORMAT="%3U %3S"; time command time -f %M "$@" >/dev/null';
  const argv = ["bash", "-c", script, "bash", process.execPath, PAWL, ...args];
  const { status, stderr } = bench.run(argv, input);
  if (status !== 0) throw new Error(`pawl ${args.join(" ")} failed: ${stderr}`);
  const [peakKb = NaN, user = NaN, system = NaN] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { cpuMs: (user + system) * 1000, peakMb: peakKb / 1024 };
}

/** The first rounds only write the code cache. */
function compare(empty: Bench, full: Bench, run: (bench: Bench) => Cost): Ratios {
  const pairs = Array.from({ length: ROUNDS + 2 }, () => [run(empty), run(full)] as const).slice(2);
  return {
    cpuMs: median(pairs.map(([a]) => a.cpuMs)),
    peakMb: median(pairs.map(([a]) => a.peakMb)),
    cpuRatio: median(pairs.map(([a, b]) => b.cpuMs / a.cpuMs)),
    memoryRatio: median(pairs.map(([a, b]) => b.peakMb / a.peakMb)),
  };
}
