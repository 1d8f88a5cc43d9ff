import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import type { GuardEntry } from "@pawl/guard";
import { lineOf } from "../packages/journal/src/line.js";

const TURNS_EACH = 10;
const CALLS_EACH = 20;
const SIDE_BY_SIDE = 3;
const BATCH = 10_000;

/** Appends what unattended sessions would have recorded, three at a time, between two times. */
export function writeHistory(path: string, count: number, from: number, to: number): void {
  let now = from;
  const sessions = Array.from({ length: SIDE_BY_SIDE }, (_, lane) => laneOf(lane, () => now));
  for (let start = 0; start < count; start += BATCH) {
    const lines = Array.from({ length: Math.min(BATCH, count - start) }, (_, index) => {
      now = from + ((to - from) * (start + index)) / count;
      const stamp = { id: shortId() + shortId(), at: new Date(now).toISOString() };
      const fields = sessions[(start + index) % SIDE_BY_SIDE]?.next().value;
      return `\n${lineOf(JSON.stringify({ ...stamp, ...fields }))}`;
    });
    appendFileSync(path, lines.join(""));
  }
}

function* laneOf(lane: number, clock: () => number): Generator<GuardEntry> {
  const time = (): string => new Date(clock()).toISOString();
  for (let number = lane; ; number += SIDE_BY_SIDE) {
    const session = randomUUID();
    const run = { session, startedAt: time(), admitted: true, ended: false, subagents: 0 };
    yield { type: "session-start", session, continues: false };
    for (let turn = 1; turn <= TURNS_EACH; turn += 1) {
      for (let call = 0; call < CALLS_EACH; call += 1) yield* callOf(session, call, time);
      const counted = { ...run, tokens: turn * 20_000, countedTo: time() };
      yield { type: "session-usage", day: time().slice(0, 10), index: number, run: counted };
      yield* endOfTurn(session, turn);
    }
    yield { type: "session-end", session };
  }
}

/** Of ten calls, six only read, two write a file and two run a program. */
function* callOf(session: string, number: number, time: () => string): Generator<GuardEntry> {
  const callId = `toolu_${shortId()}${shortId()}${shortId()}`;
  const call = { type: "call", session, callId, outcome: "pass", attended: false } as const;
  const path = `/home/dev/shop/src/module-${number}.ts`;
  if (number % 5 === 1) {
    yield { ...call, tool: "Edit", attempt: `Edit ${path}`, effect: "writes", writes: [path] };
  } else if (number % 5 === 2) {
    const from = time();
    yield { ...call, tool: "Bash", attempt: "npm test -- --reporter=dot", effect: "opaque" };
    yield { type: "session-activity", session, from };
  } else {
    yield { ...call, tool: "Bash", attempt: `grep -n total ${path}`, effect: "read-only" };
  }
}

/** One turn in ten has a denial, and one is held at a red gate. */
function* endOfTurn(session: string, turn: number): Generator<GuardEntry> {
  const tree = shortId().repeat(5);
  const attempt = { type: "attempt", item: session, session, action: "verify tree" } as const;
  if (turn === 3) {
    yield {
      ...{ type: "call", session, tool: "Bash", attempt: "git push origin main", effect: "writes" },
      ...{ outcome: "deny", attended: false, rule: "push", because: "this pushes to `main`" },
    };
  }
  if (turn === 6) {
    yield { type: "receipt", session, receipt: shortId(), tree, done: false, outcome: "not-done" };
    yield { ...attempt, outcome: "failure", error: "failed: adds the tax" };
    yield { type: "stop", session, outcome: "held", reason: "the iteration gate failed" };
  }
  yield { type: "receipt", session, receipt: shortId(), tree, done: true, outcome: "done" };
  yield { ...attempt, outcome: "success" };
  yield { type: "stop", session, outcome: "clear" };
  yield { type: "session-saved", session, setAside: shortId() };
}

function shortId(): string {
  return randomUUID().slice(0, 8);
}
