// tsx bench/loop.ts [TICKS], after a build.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { largeRepo, SOURCE_FILE } from "./large-repo.js";
import { inScratch, median, PAWL, timed } from "./support.js";

/** What `pawl run` itself costs. The agent and the gate take a millisecond or two, and are counted as Pawl's. */
export interface LoopFigures {
  readonly level: string;
  readonly ticks: number;
  /** From the start of the process to the first tick. */
  readonly startMs: number;
  /** From the start of one tick to that of the next, as the median and the 95th percentile. */
  readonly tickMs: number;
  readonly slowTickMs: number;
  /** `tickMs` over the time that `cp -a` takes to copy the same checkout. */
  readonly tickOverCopy: number;
  /** The supervisor's heap after a collection, a tenth of the way in and at the last tick. */
  readonly earlyHeapMb: number;
  readonly lateHeapMb: number;
}

const CONFIG = `goal = "Change a file in every tick."
[agent]
adapter = "command"
command = "echo $PAWL_TICK > ${SOURCE_FILE}"
[gate]
iteration = "false"
[safety]
protected_paths = ["tests/"]
`;

/** Loaded into the supervisor, to note the time of each tick and the heap at two of them. */
const probe = (file: string, heapAt: readonly number[]): string => `
const write = process.stderr.write.bind(process.stderr);
process.stderr.write = (text, ...rest) => {
  const tick = Number(/^Tick (\\d+)/m.exec(text)?.[1]);
  if (tick) {
    const ms = performance.now();
    if (${JSON.stringify(heapAt)}.includes(tick)) gc();
    const line = JSON.stringify({ ms, heap: process.memoryUsage().heapUsed });
    require("node:fs").appendFileSync(${JSON.stringify(file)}, line + "\\n");
  }
  return write(text, ...rest);
};`;

/** Runs the built CLI on a repository of 10,000 files, 1,000 of them frozen, with a commit and a gate in every tick. */
export function measureLoop(ticks = 200): Promise<LoopFigures> {
  return inScratch((dir) => {
    const { root, run } = largeRepo(`${dir}/repo`, [["pawl.toml", CONFIG]]);
    const early = Math.ceil(ticks / 10);
    writeFileSync(`${dir}/probe.cjs`, probe(`${dir}/samples`, [early, ticks]));

    const node = [process.execPath, "--expose-gc", "--require", `${dir}/probe.cjs`];
    const { stdout, stderr } = run([...node, PAWL, "run", "--json", "--max-iter", String(ticks)]);
    const { reason, iterations, level } = JSON.parse(stdout || "{}");
    if (reason !== "iteration_cap" || iterations !== ticks)
      throw new Error(`The run ended early:\n${stdout}${stderr}`);

    const lines = readFileSync(`${dir}/samples`, "utf8").trim().split("\n");
    const samples: { ms: number; heap: number }[] = lines.map((line) => JSON.parse(line));
    const gaps = samples
      .slice(1)
      .map(({ ms }, index) => Math.round(ms - (samples[index]?.ms ?? 0)));
    const heapAt = (tick: number): number =>
      Number(((samples[tick - 1]?.heap ?? Number.NaN) / 2 ** 20).toFixed(1));
    return {
      level,
      ticks,
      startMs: Math.round(samples[0]?.ms ?? Number.NaN),
      tickMs: median(gaps),
      slowTickMs: gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length * 0.95)] ?? Number.NaN,
      tickOverCopy: median(gaps) / timed(() => run(["cp", "-a", root, `${dir}/copy`])),
      earlyHeapMb: heapAt(early),
      lateHeapMb: heapAt(ticks),
    };
  });
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  console.log(await measureLoop(Number(process.argv[2] ?? 200)));
}
