import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Bench, benchRepo, inScratch, median, PAWL, timed } from "./support.js";

/** The time from a request to its answer over that of `node -e 0`, as medians within one run. */
export interface ProtocolFigures {
  readonly nodeMs: number;
  readonly calls: Readonly<Record<string, CallFigures>>;
  /** Repair looks at every test, so an opaque call costs more in a repository with many. */
  readonly withThousandTests: CallFigures;
  /** The long-lived process's memory, after so many calls. It needs `/proc`. */
  readonly residentMb: Readonly<Record<number, number>>;
}

interface CallFigures {
  readonly before: number;
  readonly after: number;
  readonly both: number;
  /** `before`, as a whole process of `pawl serve --once`. */
  readonly once: number;
}

type Send = (request: object, expected: string) => Promise<number>;

const NODE = [process.execPath, "-e", "0"];
const ROUNDS = 41;
const CALLS_PER_ROUND = 5;
const OPAQUE = { kind: "shell", command: "npm test 2>&1 | tail -20" };
const CALLS: Readonly<Record<string, object>> = {
  "an edit": {
    kind: "file",
    writes: [{ path: "src/app.js", replacements: [{ old: "1", new: "2" }] }],
  },
  "git status": { kind: "shell", command: "git status --short" },
  "npm test": OPAQUE,
};

/** Times `pawl serve` under the config that `pawl init` writes. It needs the built CLI. No command is run. */
export function measureProtocol(
  marks: readonly number[] = [2_000, 10_000],
): Promise<ProtocolFigures> {
  return inScratch(async (dir) => {
    const [small, large] = [
      guardedRepo(join(dir, "small"), 20),
      guardedRepo(join(dir, "large"), 1000),
    ];
    const withThousandTests = await withServer(large, (send) => measureCall(large, send, OPAQUE));
    return withServer(small, async (send, pid) => {
      const calls: Record<string, CallFigures> = {};
      for (const [name, call] of Object.entries(CALLS))
        calls[name] = await measureCall(small, send, call);
      const nodeMs = median(Array.from({ length: 21 }, () => timed(() => small.run(NODE))));
      return {
        nodeMs,
        calls,
        withThousandTests,
        residentMb: await measureMemory(pid, send, marks),
      };
    });
  });
}

async function withServer<T>(
  { root, env }: Bench,
  work: (send: Send, pid: number | undefined) => Promise<T>,
): Promise<T> {
  const server = spawn(process.execPath, [PAWL, "serve"], { cwd: root, env });
  const closed = once(server, "close");
  const answers = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const send: Send = async (request, expected) => {
    const start = performance.now();
    server.stdin.write(lineOf(request));
    const { value } = await answers.next();
    const time = performance.now() - start;
    expectOutcome(value, expected);
    return time;
  };
  try {
    await send({ method: "start" }, "ok");
    return await work(send, server.pid);
  } finally {
    server.stdin.end();
    await closed;
  }
}

function guardedRepo(root: string, tests: number): Bench {
  const test = 'require("node:test")("holds", () => {});\n';
  const bench = benchRepo(root, [
    ...Array.from({ length: tests }, (_, n) => [`tests/${n}.test.js`, test] as const),
    ["package.json", JSON.stringify({ scripts: { test: "node --test tests/0.test.js" } })],
    ["src/app.js", "1\n"],
    [".gitignore", ".env\n"],
    [".env", "PORT=3000\nAPI_TOKEN=made-up-for-the-benchmark\n"],
  ]);
  bench.run(["git", "add", "-A"]);
  bench.run([
    "git",
    "-c",
    "user.name=dev",
    "-c",
    "user.email=dev@example.com",
    "commit",
    "-mstart",
  ]);
  const { status, stderr } = bench.run([
    process.execPath,
    PAWL,
    "init",
    "--yes",
    "--client",
    "none",
  ]);
  if (status !== 0) throw new Error(`pawl init exited with ${status}: ${stderr}`);
  return bench;
}

async function measureCall(bench: Bench, send: Send, call: object): Promise<CallFigures> {
  const before = { method: "before", callId: "1", call };
  const after = { method: "after", callId: "1" };
  const ratios: CallFigures[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const node = timed(() => bench.run(NODE));
    const once = timed(() => {
      const { stdout } = bench.run([process.execPath, PAWL, "serve", "--once"], lineOf(before));
      expectOutcome(stdout, "allow");
    });
    await send(after, "ok");
    for (let each = 0; each < CALLS_PER_ROUND; each++) {
      await send({ method: "usage", tokens: 100 }, "ok");
      const [first, second] = [
        (await send(before, "allow")) / node,
        (await send(after, "ok")) / node,
      ];
      ratios.push({ before: first, after: second, both: first + second, once: once / node });
    }
  }
  const of = (name: keyof CallFigures): number => median(ratios.map((each) => each[name]));
  return { before: of("before"), after: of("after"), both: of("both"), once: of("once") };
}

async function measureMemory(
  pid: number | undefined,
  send: Send,
  marks: readonly number[],
): Promise<ProtocolFigures["residentMb"]> {
  const resident: Record<number, number> = {};
  for (let count = 1; process.platform === "linux" && count <= Math.max(...marks); count++) {
    const command = `${count % 3 === 0 ? "make" : "cat"} src/${count}.js`;
    await send({ method: "before", callId: `${count}`, call: { kind: "shell", command } }, "allow");
    await send({ method: "after", callId: `${count}` }, "ok");
    if (!marks.includes(count)) continue;
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    resident[count] = Number(/VmRSS:\s*(\d+)/.exec(status)?.[1]) / 1024;
  }
  return resident;
}

function lineOf(request: object): string {
  return `${JSON.stringify({ version: 1, id: 1, session: "bench", ...request })}\n`;
}

function expectOutcome(line: string, expected: string): void {
  if (JSON.parse(line).outcome !== expected) throw new Error(`A measured request got ${line}`);
}
