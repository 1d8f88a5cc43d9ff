// Compares `pawl check` with loop-gate and `pawl breaker` with loop-context, both taken from npm.
// Build the CLI first. Usage: tsx bench/check.ts [cases]
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { median, PAWL } from "./support.js";

/** How one of Pawl's commands compares with the tool it stands in for. */
export interface Comparison {
  readonly cases: number;
  readonly agreed: number;
  /** How often the other tool gave each trigger, which shows that the cases reach them all. */
  readonly triggers: Readonly<Record<string, number>>;
  /** The median of Pawl's wall time over the other tool's, case by case. */
  readonly timeRatio: number;
  /** The same with no HOME, where Pawl cannot keep its code cache. */
  readonly uncachedTimeRatio: number;
  readonly disagreements: readonly unknown[];
}

interface Case {
  readonly args: readonly string[];
  readonly input?: string;
}

type Choose = <T>(choices: readonly T[]) => T;

const TOOLS = ["@cobusgreyling/loop-gate@1.0.0", "@cobusgreyling/loop-context@1.5.0"];
const GLOBS =
  ".env .env.* secrets/** credentials/** *_key* *_secret* .terraform/** k8s/production/** migrations/** auth/** payments/** billing/** vendor/**";
const DOCS = ["README.md", "docs/guide.md", "docs/img/a.png", "pkg/CHANGELOG.md"];
const CODE = [
  "src/a.ts",
  "src/author.ts",
  "lib/env.py",
  "cmd/main.go",
  "test/a.test.js",
  ".gitignore",
];
const LISTED = [
  ".env",
  "web/.env.local",
  "src/auth/a.ts",
  "db/migrations/1.sql",
  "api_key.txt",
  "vendor/a.c",
];
const ACTIONS = ["pin the version", "rewrite the parser", "add a retry", "mock the clock"];
const ERRORS = [
  "TypeError: x is undefined at /tmp/N/a.js:N:7",
  "connect ECONNREFUSED 127.0.0.1:N",
  "expected N to equal 3",
];

/** Runs both tools of each pair on the same generated, ordinary inputs. */
export function measureCheck(count = 60): { check: Comparison; breaker: Comparison } {
  const dir = mkdtempSync(join(tmpdir(), "pawl-bench-"));
  try {
    execFileSync("npm", ["install", "--prefix", dir, "--ignore-scripts", ...TOOLS], {
      stdio: "ignore",
    });
    const denylist = GLOBS.split(" ").map((glob) => `**/${glob}`);
    const gate = { version: 1, denylist, maxFiles: 10, autoMergeAllowlist: ["docs/**", "**/*.md"] };
    writeFileSync(join(dir, "gate.yaml"), JSON.stringify(gate, undefined, 2));
    const pick = seededPick();
    const cases = (make: (pick: Choose) => Case): Case[] =>
      Array.from({ length: count }, () => make(pick));
    const tool = (name: string): string => join(dir, "node_modules/.bin", name);
    return {
      check: compare([PAWL], [tool("loop-gate")], cases(checkCase), dir),
      breaker: compare([PAWL, "breaker"], [tool("loop-context")], cases(breakerCase), dir),
    };
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

function checkCase(pick: Choose): Case {
  const pool = pick([DOCS, [...DOCS, ...CODE], [...DOCS, ...CODE, ...LISTED]]);
  const paths = Array.from(
    { length: pick([1, 2, 3, 5, 10, 11]) },
    (_, at) => `m${at}/${pick(pool)}`,
  );
  const action = pick(["commit", "merge", "auto-merge"]);
  return {
    args: ["check", "--action", action, "--paths", paths.join(",").replace("m0/", ""), "--json"],
  };
}

function breakerCase(pick: Choose): Case {
  const [actions, errors] = [ACTIONS.slice(pick([0, 0, 3])), ERRORS.slice(pick([0, 0, 2]))];
  const attempts = Array.from({ length: pick([0, 2, 3, 5, 6, 10]) }, (_, at) => ({
    iteration: at + 1,
    action: pick(actions),
    outcome: pick(["failure", "failure", "failure", "success"]),
    error: pick(errors).replaceAll("N", String(pick([12, 345, 6789]))),
    tokensUsed: pick([100, 900]),
  }));
  const limits = pick([[], [], ["--token-budget", "2000"], ["--no-progress", "4"]]);
  return {
    args: ["--check", "--json", ...limits],
    input: JSON.stringify({ goal: "green", attempts }),
  };
}

function compare(
  ours: string[],
  theirs: string[],
  cases: readonly Case[],
  dir: string,
): Comparison {
  // Pawl's first run writes its code cache.
  run(ours, cases[0] ?? { args: [] }, dir);
  const pairs = cases.map((each) => ({
    each,
    pawl: run(ours, each, dir),
    other: run(theirs, each, dir),
    uncached: run(ours, each, dir, {}),
  }));
  const differing = pairs.filter(
    ({ pawl, other }) => !isDeepStrictEqual(pawl.answer, other.answer),
  );
  const triggers: Record<string, number> = {};
  for (const { other } of pairs) triggers[other.trigger] = (triggers[other.trigger] ?? 0) + 1;
  return {
    cases: cases.length,
    agreed: cases.length - differing.length,
    triggers,
    timeRatio: rounded(pairs.map(({ pawl, other }) => pawl.ms / other.ms)),
    uncachedTimeRatio: rounded(pairs.map(({ uncached, other }) => uncached.ms / other.ms)),
    disagreements: differing.map(({ each, pawl, other }) => ({
      ...each,
      pawl: pawl.answer,
      other: other.answer,
    })),
  };
}

/** The answer is the exit code and every field of the JSON but the prose and Pawl's own addition. */
function run(
  command: string[],
  { args, input }: Case,
  dir: string,
  env: NodeJS.ProcessEnv = { HOME: dir },
): { ms: number; trigger: string; answer: object } {
  const started = performance.now();
  const { status, stdout } = spawnSync(process.execPath, [...command, ...args], {
    cwd: dir,
    env,
    input,
    encoding: "utf8",
  });
  const ms = performance.now() - started;
  const { reason: _, triggers: __, ...fields } = JSON.parse(stdout);
  return { ms, trigger: fields.trigger, answer: { status, ...fields } };
}

function rounded(ratios: readonly number[]): number {
  return Number(median(ratios).toFixed(2));
}

function seededPick(): Choose {
  let state = 1;
  return <T>(choices: readonly T[]): T => {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length] as T;
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(JSON.stringify(measureCheck(Number(process.argv[2] ?? 60)), undefined, 2));
}
