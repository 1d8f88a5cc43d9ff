import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { requirePlace } from "@pawl/guard";
import { type Ledger, openLedger, type Todo } from "@pawl/ledger";
import { startPostgres } from "../packages/ledger/src/testing/postgres.js";
import { median, PAWL } from "./support.js";

/** Median milliseconds without the history and with it, taken in turns. */
export interface Comparison {
  readonly baselineMs: number;
  readonly fullMs: number;
  readonly ratio: number;
}

/** What a long history costs. */
export interface LedgerFigures {
  readonly database: "sqlite" | "postgres";
  readonly items: number;
  readonly openItems: number;
  readonly events: number;
  /** The built CLI, from start to exit, against an empty ledger. */
  readonly stop: Comparison;
  readonly list: Comparison;
  /** `tick()` alone, against a ledger with the same open items and no history. */
  readonly tick: readonly (Comparison & { readonly due: number })[];
}

const DAY = 86_400_000;
const OPEN = 50;
const EVENTS_EACH = 10;

/** Needs the built CLI. At scale 1 there are 100,000 items and 1,000,000 events. */
export async function measureLedger(
  scale = 1,
  database: LedgerFigures["database"] = "sqlite",
): Promise<LedgerFigures> {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "pawl-bench-")));
  const cluster = database === "postgres" ? await startPostgres() : undefined;
  const empty = await makeProject(dir, "empty", cluster?.url);
  const full = await makeProject(dir, "full", cluster?.url);
  try {
    const items = Math.max(OPEN, Math.round(100_000 * scale));
    await addItems(full.ledger, items - OPEN, finishedItem);
    await addItems(full.ledger, OPEN, openItem);
    const listed = JSON.parse(full.pawl(["todo", "list", "--json"])).length;
    if (listed !== OPEN) throw new Error(`The CLI lists ${listed} items, and not ${OPEN}.`);

    const pair = [empty, full] as const;
    const payload = {
      hook_event_name: "Stop",
      session_id: "s",
      permission_mode: "bypassPermissions",
    };
    const stop = await compare(pair, 15, ({ pawl, root }) =>
      timed(() => pawl(["hook", "claude-code"], JSON.stringify({ ...payload, cwd: root }))),
    );
    const list = await compare(pair, 15, ({ pawl }) => timed(() => pawl(["todo", "list"])));

    await addItems(empty.ledger, OPEN, openItem);
    const tick = [];
    for (const due of [0, 20, 200]) {
      const figures = await compare(pair, due === 0 ? 41 : 21, ({ ledger }) =>
        timeTick(ledger, due),
      );
      tick.push({ due, ...figures });
    }
    return { database, items, openItems: OPEN, events: items * EVENTS_EACH, stop, list, tick };
  } finally {
    await Promise.all([empty.ledger.close(), full.ledger.close()]);
    await cluster?.stop();
    rmSync(dir, { recursive: true, force: true });
  }
}

interface Project {
  readonly root: string;
  readonly ledger: Ledger;
  pawl(args: string[], input?: string): string;
}

async function makeProject(dir: string, name: string, url: string | undefined): Promise<Project> {
  const root = join(dir, name);
  const env = {
    PATH: process.env.PATH,
    HOME: dir,
    CLAUDE_PROJECT_DIR: root,
    PAWL_DATABASE_URL: url,
  };
  mkdirSync(root);
  execFileSync("git", ["init", "-q"], { cwd: root, env });
  writeFileSync(join(root, "pawl.toml"), `[ledger]\nschema = "bench_${name}"\n`);
  const pawl: Project["pawl"] = (args, input = "") =>
    execFileSync(process.execPath, [PAWL, ...args], { cwd: root, env, input, encoding: "utf8" });
  pawl(["init", "--yes"]);
  const file = join(requirePlace(root, { env }).repoDir, "ledger.db");
  const location = url === undefined ? { file } : { url, schema: `bench_${name}` };
  return { root, pawl, ledger: await openLedger({ location }) };
}

/** Loads items, each with its events, through the ledger's own import. */
async function addItems(ledger: Ledger, count: number, make: (n: number) => Todo): Promise<void> {
  for (let from = 0; from < count; from += 5000) {
    const todos = Array.from({ length: Math.min(5000, count - from) }, (_, n) => make(from + n));
    const rows = todos.flatMap((todo) => [{ table: "todos", row: todo }, ...eventsOf(todo)]);
    const lines = [{ format: "pawl-ledger", version: 1 }, ...rows, { rows: rows.length }];
    await ledger.import(lines.map((line) => JSON.stringify(line)).join("\n"));
  }
}

function eventsOf({ id: todoId, status, dueAt, updatedAt: at }: Todo): object[] {
  const event = { todoId, at, kind: "updated", actorKind: "agent", actor: "agent", session: null };
  return Array.from({ length: EVENTS_EACH }, (_, index) => ({
    table: "events",
    row: { ...event, revision: index + 1, status, dueAt, note: "Made some progress." },
  }));
}

/** One in five is in progress, in a session other than the one that stops. */
function openItem(n: number): Todo {
  const now = Date.now();
  return {
    id: randomUUID(),
    title: `Item number ${n}, with a title of ordinary length`,
    ...(n % 5 === 0
      ? { status: "in_progress", session: "other" }
      : { status: "open", session: null }),
    ...{ owner: "agent", stage: "ship", stageEnteredAt: now, dueAt: now + DAY, dueFrom: "set" },
    ...{
      ...{ body: null, issue: null, after: null, gate: null, proof: "required", repository: null },
      nextStep: null,
      defaultAction: "kill",
      blockedAt: null,
      remindAt: null,
      expiresAt: null,
    },
    ...{ snoozes: 0, extensions: 0, transfers: 0, lastUpdate: null, evidence: null, source: null },
    ...{ createdAt: now, updatedAt: now, completedAt: null, revision: EVENTS_EACH },
  };
}

/** A hundred a day, up to today. */
function finishedItem(n: number): Todo {
  const at = Date.now() - (n * DAY) / 100;
  const times = { createdAt: at - DAY, dueAt: at, updatedAt: at, completedAt: at };
  return { ...openItem(n), ...times, status: n % 4 === 0 ? "killed" : "shipped", session: null };
}

async function timeTick(ledger: Ledger, due: number): Promise<number> {
  await addItems(ledger, due, (n) => ({ ...openItem(n), dueAt: Date.now() - DAY }));
  return timed(async () => {
    const { steps } = await ledger.tick();
    if (steps.length !== due) throw new Error(`${steps.length} items were escalated, not ${due}.`);
  });
}

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The first round only warms the caches. */
async function compare(
  [baseline, full]: readonly [Project, Project],
  rounds: number,
  measure: (project: Project) => Promise<number>,
): Promise<Comparison> {
  const pairs: [number, number][] = [];
  for (let round = 0; round <= rounds; round++)
    pairs.push([await measure(baseline), await measure(full)]);
  const middle = (of: (pair: [number, number]) => number): number =>
    Number(median(pairs.slice(1).map(of)).toFixed(2));
  return {
    baselineMs: middle(([a]) => a),
    fullMs: middle(([, b]) => b),
    ratio: middle(([a, b]) => b / a),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [scale = "1", database = "sqlite"] = process.argv.slice(2);
  if (!(Number(scale) > 0) || (database !== "sqlite" && database !== "postgres")) {
    throw new Error("Usage: tsx bench/ledger.ts [scale] [sqlite|postgres]");
  }
  console.log(JSON.stringify(await measureLedger(Number(scale), database), undefined, 2));
}
