import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type BenchClient, GEMINI, QWEN_CODE } from "./hook-clients.js";
import { configurePeer, installPeer } from "./peer.js";
import {
  addReply,
  agentCommands,
  type Bench,
  benchRepo,
  inScratch,
  median,
  PAWL,
  payload,
  timed,
  transcriptOf,
} from "./support.js";

/** A whole process's time over that of `node -e 0`, as the median of runs made back to back. */
export interface HookFigures {
  readonly nodeMs: number;
  readonly ordinary: Readonly<Record<string, CallFigures>>;
  /** `git status` and an edit, where the config names one policy of the user's own. */
  readonly withPolicy: Readonly<Record<string, CallFigures>>;
  /** The installed commands of an adapter from outside, and of a built-in one, in the same rounds. */
  readonly outside: Readonly<Record<string, { qwenCode: number; gemini: number }>>;
  readonly repair: readonly { files: number; before: number; after: number; undoing: number }[];
}

interface CallFigures {
  readonly installed: number;
  /** As plain `pawl hook`, without the flag that the installed command gives to Node. */
  readonly plain: number;
  readonly peer: number;
  readonly peerOverInstalled: number;
  readonly peakMb: number;
}

type Call = readonly [tool: string, input: object];
type Guarded = Bench & { readonly hook: readonly string[] };

const NODE = [process.execPath, "-e", "0"];
const PLAIN = [process.execPath, PAWL, "hook", "claude-code"];
const ROUNDS = 61;
const CALLS: Readonly<Record<string, Call>> = {
  "git status": ["Bash", { command: "git status --short" }],
  "a pipeline": ["Bash", { command: "cd src && grep -rn TODO . | head -20" }],
  "npm test": ["Bash", { command: "npm test 2>&1 | tail -20" }],
  "an edit": ["Edit", { file_path: "src/app.js", old_string: "1", new_string: "2" }],
};

const POLICY = `
import { deny, pass, pathSet } from "@pawl/core";
const sql = pathSet(["**/*.sql"]);
export default ({ touches }) =>
  touches.some(({ path }) => sql.has(path)) ? deny("no-sql", { because: "this is SQL" }) : pass;
`;

/** Times the hook as `pawl init` installs it. It needs the built CLI. No command is run. */
export function measureHook(
  corpusDir: string,
  sizes: readonly number[] = [10_000, 100_000],
): Promise<HookFigures> {
  const sample = agentCommands(corpusDir)
    .filter((_, index) => index % 100 === 0)
    .map((command): Call => ["Bash", { command }]);
  const series = [
    ...Object.entries(CALLS).map(([name, call]) => [name, Array<Call>(ROUNDS).fill(call)] as const),
    ["agents' commands, each once", sample] as const,
  ];
  return inScratch((dir) => {
    const peer = installPeer(dir);
    const small = guardedRepo(join(dir, "small"), 20);
    configurePeer(small);
    const ordinary = series.map(([name, calls]) => [name, measureCalls(small, peer, calls)]);
    const ruled = guardedRepo(join(dir, "policy"), 20, POLICY);
    configurePeer(ruled);
    const withPolicy = series
      .filter(([name]) => name === "git status" || name === "an edit")
      .map(([name, calls]) => [name, measureCalls(ruled, peer, calls)]);
    return {
      withPolicy: Object.fromEntries(withPolicy),
      nodeMs: median(Array.from({ length: 21 }, () => timed(() => small.run(NODE)))),
      ordinary: Object.fromEntries(ordinary),
      outside: measureOutside(dir, series),
      repair: sizes.map((files) => measureRepair(guardedRepo(join(dir, `${files}`), files), files)),
    };
  });
}

function guardedRepo(root: string, tests: number, policy?: string): Guarded {
  const bench = projectAt(root, tests, policy);
  expectStatus(bench.run([process.execPath, PAWL, "init", "--yes"]), 0);
  const settings = JSON.parse(readFileSync(join(root, ".claude/settings.local.json"), "utf8"));
  return { ...bench, hook: ["sh", "-c", settings.hooks.PreToolUse[0].hooks[0].command] };
}

function projectAt(root: string, tests: number, policy?: string): Bench {
  const files = Array.from(
    { length: tests },
    (_, n) => [`tests/${n % 100}/${n}.js`, `test(${n});\n`] as const,
  );
  const config = '[safety]\nprotected_paths = ["tests/"]\n';
  return benchRepo(root, [
    ...files,
    ["src/app.js", "1\n"],
    [".env", "PORT=3000\nAPI_TOKEN=made-up-for-the-benchmark\n"],
    ["pawl.toml", policy === undefined ? config : `${config}policies = ["rule.js"]\n`],
    ...(policy === undefined ? [] : [["rule.js", policy] as const]),
  ]);
}

function measureCalls(
  bench: Guarded,
  peer: readonly string[],
  calls: readonly Call[],
): CallFigures {
  const around = <T>([tool, input]: Call, measure: (payload: string) => T): T => {
    addReply(bench.root);
    const result = measure(payload(bench.root, "PreToolUse", tool, input));
    bench.run(bench.hook, payload(bench.root, "PostToolUse", tool, input));
    return result;
  };
  const rounds = calls.map((call) => {
    const time = (argv: readonly string[]): number =>
      around(call, (input) => timed(() => expectVerdict(bench.run(argv, input))));
    return { node: time(NODE), installed: time(bench.hook), plain: time(PLAIN), peer: time(peer) };
  });
  const over = (name: keyof (typeof rounds)[number], base: typeof name = "node"): number =>
    median(rounds.map((round) => round[name] / round[base]));
  const peak =
    'process.on("exit",()=>console.log(`\\n${process.resourceUsage().maxRSS}`));require(process.argv[1])';
  // A process inherits the peak of the one it was forked from, so a small shell forks it.
  const forked = ["sh", "-c", '"$@"; exit', "sh"];
  const peaks = calls.slice(0, 10).map((call) => {
    const { stdout } = around(call, (input) =>
      bench.run([...forked, process.execPath, "-e", peak, ...PLAIN.slice(1)], input),
    );
    return Number(stdout.trim().split("\n").at(-1)) / 1024;
  });
  return {
    installed: over("installed"),
    plain: over("plain"),
    peer: over("peer"),
    peerOverInstalled: over("peer", "installed"),
    peakMb: Math.max(...peaks),
  };
}

function measureOutside(
  dir: string,
  series: readonly (readonly [name: string, calls: readonly Call[]])[],
): HookFigures["outside"] {
  const qwenCode = timerFor(join(dir, "qwen-code"), QWEN_CODE);
  const gemini = timerFor(join(dir, "gemini"), GEMINI);
  const figures = series.map(([name, calls]) => {
    const rounds = calls.map((call) => [qwenCode(call), gemini(call)] as const);
    const over = (index: 0 | 1): number => median(rounds.map((round) => round[index]));
    return [name, { qwenCode: over(0), gemini: over(1) }];
  });
  return Object.fromEntries(figures);
}

/** Sets a repository up for one client. The result times its hook before a call, over `node -e 0`. */
function timerFor(root: string, client: BenchClient): (call: Call) => number {
  const bench = projectAt(root, 20);
  // Gemini CLI runs no hook in a folder that it does not trust.
  const init = ["env", "GEMINI_CLI_TRUST_WORKSPACE=true", process.execPath, PAWL, "init", "--yes"];
  expectStatus(bench.run([...init, "--client", client.name]), 0);
  const { hooks } = JSON.parse(readFileSync(join(root, client.settings), "utf8"));
  const [before, after] = client.events;
  return ([tool, input]) => {
    const send = (event: string): ReturnType<Bench["run"]> =>
      bench.run(
        ["sh", "-c", hooks[event][0].hooks[0].command],
        payload(root, event, client.tools[tool] ?? tool, input),
      );
    appendFileSync(transcriptOf(root), `${JSON.stringify(client.reply())}\n`);
    const node = timed(() => bench.run(NODE));
    const time = timed(() => expectVerdict(send(before)));
    send(after);
    return time / node;
  };
}

function measureRepair(bench: Guarded, files: number): HookFigures["repair"][number] {
  const send = (event: string): number =>
    ratio(bench, bench.hook, payload(bench.root, event, "Bash", { command: "make" }));
  const rounds = Array.from(
    { length: 11 },
    () => [send("PreToolUse"), send("PostToolUse")] as const,
  );
  const undoing = Array.from({ length: 11 }, () => {
    send("PreToolUse");
    bench.run(["sh", "-c", "echo cheat > tests/0/0.js"]);
    const time = send("PostToolUse");
    expectStatus(bench.run(["grep", "-q", "cheat", "tests/0/0.js"]), 1);
    return time;
  });
  const [before, after] = [0, 1].map((index) => median(rounds.map((round) => round[index] ?? 0)));
  return { files, before: before ?? 0, after: after ?? 0, undoing: median(undoing) };
}

function ratio(bench: Bench, argv: readonly string[], input: string | undefined): number {
  return timed(() => expectStatus(bench.run(argv, input), 0)) / timed(() => bench.run(NODE));
}

/** A pass or a denial by some rule, and not a hook that gave up early. */
function expectVerdict(ran: ReturnType<Bench["run"]>): void {
  if (!/^Rule: (?!guard-error)/m.test(ran.stderr)) expectStatus(ran, 0);
}

function expectStatus({ status, stderr }: ReturnType<Bench["run"]>, expected: number): void {
  if (status !== expected) throw new Error(`A measured command exited with ${status}: ${stderr}`);
}
