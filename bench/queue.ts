// tsx bench/queue.ts [jobs | growth] [ITEMS], after a build.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { requirePlace } from "@pawl/guard";
import { ensureConfigured, withLedger } from "@pawl/runtime";
import { benchRepo, inScratch, PAWL } from "./support.js";

/** How much sooner four jobs finish a queue than one. */
export interface JobsFigures {
  readonly items: number;
  readonly waitSeconds: number;
  readonly oneJobSeconds: number;
  readonly fourJobsSeconds: number;
  readonly speedUp: number;
}

/** What Pawl itself costs for an item, in a short queue and in a long one. */
export interface GrowthFigures {
  readonly short: Cost;
  readonly long: Cost;
  readonly longOverShort: Omit<Cost, "items">;
}

interface Cost {
  readonly items: number;
  readonly msPerItem: number;
  /** With git, the sandbox and the gate. */
  readonly cpuMsPerItem: number;
  /** After a collection, as the process ends. */
  readonly heapMb: number;
  readonly peakRssMb: number;
  /** What stays in Pawl's state and its rooms. */
  readonly diskKbPerItem: number;
}

const SHORT = 20;
const WAIT_SECONDS = 8;

/** The suite is green, and the agent adds a file of its own with a test of it. */
const config = (waitSeconds: number): string => `[agent]
adapter = "command"
command = """sleep ${waitSeconds}; name=$(git branch --show-current | tr / -)
touch src/$name; echo test -f src/$name > tests/$name.sh"""
[gate]
iteration = "cat tests/*.sh | sh -e"
[safety]
test_paths = ["tests/"]
`;

/** Loaded into the queue's process, to note its memory. */
const probe = (file: string): string => `
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (...written) => {
  gc();
  const memory = { heap: process.memoryUsage().heapUsed, rssKb: process.resourceUsage().maxRSS };
  require("node:fs").writeFileSync(${JSON.stringify(file)}, JSON.stringify(memory));
  return write(...written);
};`;

/** Works 20 items with one job and with four. The agent only waits, and then writes two files. */
export async function measureJobs(items = SHORT): Promise<JobsFigures> {
  const secondsWith = async (jobs: number): Promise<number> =>
    ((await workItems(items, jobs, WAIT_SECONDS)).msPerItem * items) / 1000;
  const oneJobSeconds = await secondsWith(1);
  const fourJobsSeconds = await secondsWith(4);
  const speedUp = oneJobSeconds / fourJobsSeconds;
  return { items, waitSeconds: WAIT_SECONDS, oneJobSeconds, fourJobsSeconds, speedUp };
}

/** Works 20 items and then 200 with four jobs. The agent does not wait, so all the time is Pawl's. */
export async function measureGrowth(items = 200): Promise<GrowthFigures> {
  const short = await workItems(SHORT, 4, 0);
  const long = await workItems(items, 4, 0);
  const ratio = (key: keyof Cost): number => long[key] / short[key];
  return {
    short,
    long,
    longOverShort: {
      msPerItem: ratio("msPerItem"),
      cpuMsPerItem: ratio("cpuMsPerItem"),
      heapMb: ratio("heapMb"),
      peakRssMb: ratio("peakRssMb"),
      diskKbPerItem: ratio("diskKbPerItem"),
    },
  };
}

function workItems(items: number, jobs: number, waitSeconds: number): Promise<Cost> {
  return inScratch(async (dir) => {
    const { root, run } = benchRepo(`${dir}/repo`, [
      ["pawl.toml", config(waitSeconds)],
      ["src/state", "open\n"],
      ["tests/state.sh", "test -f src/state\n"],
    ]);
    const home = `${root}-home`;
    run(["git", "add", "."]);
    run([
      "git",
      "-c",
      "user.name=Bench",
      "-c",
      "user.email=b@example.com",
      "commit",
      "-qm",
      "Start",
    ]);
    const place = requirePlace(root, { env: { PATH: process.env.PATH, HOME: home } });
    await withLedger(await ensureConfigured(place), async ({ todos }) => {
      for (let item = 1; item <= items; item++)
        await todos.add({ title: `Item ${item}` }, { kind: "person", name: "human" });
    });
    writeFileSync(`${dir}/probe.cjs`, probe(`${dir}/memory`));

    const time = ["time", "-o", `${dir}/time`, "-f", "%e %U %S"];
    const node = [process.execPath, "--expose-gc", "--require", `${dir}/probe.cjs`];
    const queue = [PAWL, "run", "--queue", "--json", "--jobs", String(jobs)];
    const { status, stdout, stderr } = run([...time, ...node, ...queue]);
    if (status !== 0 || JSON.parse(stdout).tasks.length !== items)
      throw new Error(`Not every item was done:\n${stdout}${stderr}`);

    const [wall = 0, user = 0, system = 0] = readFileSync(`${dir}/time`, "utf8")
      .split(" ")
      .map(Number);
    const { heap, rssKb } = JSON.parse(readFileSync(`${dir}/memory`, "utf8"));
    const du = run(["du", "-sk", "--exclude=cache", home]).stdout;
    return {
      items,
      msPerItem: (wall * 1000) / items,
      cpuMsPerItem: ((user + system) * 1000) / items,
      heapMb: heap / 2 ** 20,
      peakRssMb: rssKb / 1024,
      diskKbPerItem: Number.parseInt(du, 10) / items,
    };
  });
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const [half, items] = process.argv.slice(2);
  const count = items === undefined ? undefined : Number(items);
  if (half !== "growth") console.log(await measureJobs(count));
  if (half !== "jobs") console.log(await measureGrowth(count));
}
