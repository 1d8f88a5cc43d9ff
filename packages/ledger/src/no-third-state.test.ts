import fc from "fast-check";
import { expect, test } from "vitest";
import { longestOverrun, openLedger } from "./index.js";
import { DEFAULT_RULES } from "./rules.js";
import { AGENT, PERSON, START, testCourier } from "./testing/fixtures.js";
import { DAY, HOUR } from "./time/duration.js";
import { createTodo } from "./todo/create.js";
import { escalate } from "./todo/escalate.js";
import { applyMove } from "./todo/move.js";

const stage = fc.constantFrom("research", "ship", "publish");
const owner = fc.constantFrom("agent", "human", "reviewer");
const defaultAction = fc.constantFrom(
  "kill",
  "extend-3d",
  "extend-7d",
  "transfer-to-human",
  "transfer-to-agent",
);
const hours = (min, max) => fc.integer({ min, max }).map((count) => count * HOUR);
const reason = fc.constant("because");

const draft = fc.record(
  { owner, stage, defaultAction, dueIn: hours(-48, 240) },
  { requiredKeys: [] },
);

// Moves that end an item are rare: the agent to beat is the one that stalls.
const move = fc.oneof(
  { weight: 9, arbitrary: fc.record({ kind: fc.constant("start"), takeOver: fc.boolean() }) },
  { weight: 9, arbitrary: fc.record({ kind: fc.constant("block"), reason }) },
  {
    weight: 6,
    arbitrary: fc.record({ kind: fc.constant("snooze"), reason, length: hours(1, 168) }),
  },
  { weight: 6, arbitrary: fc.record({ kind: fc.constant("transfer"), to: owner }) },
  {
    weight: 18,
    arbitrary: fc
      .record({ stage, defaultAction, dueIn: hours(-48, 2400) }, { requiredKeys: [] })
      .map((change) => ({ ...change, kind: "update", nextStep: "soon" })),
  },
  { weight: 1, arbitrary: fc.constant({ kind: "ship", evidence: { kind: "commit", value: "c" } }) },
);

/** One stretch of time: the agent acts, the clock jumps, and then a tick may run. */
const turn = fc.record({
  moves: fc.array(move, { maxLength: 3 }),
  jump: hours(-2, 24),
  tickRuns: fc.boolean(),
  channelUp: fc.boolean(),
});

// Each start is days before its zone changes its clocks.
const place = fc.constantFrom(
  ["Europe/London", "2027-03-25T12:00Z"],
  ["America/New_York", "2027-11-04T12:00Z"],
  ["Australia/Lord_Howe", "2027-04-01T12:00Z"],
  ["America/Santiago", "2027-09-02T12:00Z"],
);

/** A tick is never skipped twice running, so this is the longest gap. */
const GAP = 48 * HOUR;

const dated = ({ dueIn, ...rest }, now) =>
  dueIn === undefined ? rest : { ...rest, dueAt: now + dueIn };

test("no-third-state", async () => {
  const drafts = fc.array(draft, { minLength: 1, maxLength: 3 });
  const turns = fc.array(turn, { minLength: 1, maxLength: 12 });
  const property = fc.asyncProperty(
    place,
    drafts,
    turns,
    async ([timeZone, start], items, script) => {
      let now = Date.parse(start);
      const location = { file: ":memory:" };
      const ledger = await openLedger({ location, rules: { timeZone }, clock: () => now });
      const chat = testCourier();
      const bounds = new Map();
      for (const [index, item] of items.entries()) {
        const author = index === 1 ? PERSON : AGENT;
        const todo = await ledger.todos.add({ title: "t", ...dated(item, now) }, author);
        bounds.set(todo.id, Math.max(now, todo.dueAt) + longestOverrun(ledger.rules, GAP));
      }

      // The script repeats for as long as any item lives, so the agent never tires.
      let skipped = false;
      for (let n = 0, open = await ledger.todos.list(); open.length > 0; n++) {
        const { moves, jump, tickRuns, channelUp } = script[n % script.length];
        for (const { id } of open) {
          expect(now).toBeLessThanOrEqual(bounds.get(id));
          for (const one of moves) await ledger.todos.move(id, dated(one, now), AGENT);
        }
        now += n < script.length ? jump : Math.max(jump, 12 * HOUR);
        skipped = !tickRuns && !skipped;
        if (!skipped) {
          await ledger.tick();
          chat.answer = channelUp ? { kind: "sent" } : { kind: "failed", problem: "down" };
          await ledger.outbox.deliver([chat]);
        }
        open = await ledger.todos.list();
      }

      const ended = await ledger.todos.list({ statuses: ["shipped", "killed"] });
      expect(ended).toHaveLength(items.length);
      for (const { id, completedAt } of ended)
        expect(completedAt).toBeLessThanOrEqual(bounds.get(id));
      const digests = chat.got
        .map((text) => text.split("\n")[0])
        .filter((line) => /digest/.test(line));
      expect(digests).toEqual([...new Set(digests)]);
      await ledger.close();
    },
  );
  await fc.assert(property, { seed: 20270104, numRuns: 40 });
});

/** Runs the state machine alone, with an agent that moves just before each tick. */
function lifetime(first, gap, movesAt) {
  const rules = DEFAULT_RULES;
  let todo = createTodo("id", { title: "t", ...first }, { actor: AGENT, now: START, rules }).todo;
  const due = Math.max(START, todo.dueAt);
  for (let now = START, n = 0; todo.completedAt === null; now += gap, n++) {
    if (now > due + 2 * longestOverrun(rules, gap)) return Number.POSITIVE_INFINITY;
    for (const one of movesAt(todo, now, n)) {
      todo = applyMove(todo, one, { actor: AGENT, now, rules }).todo;
    }
    todo = escalate(todo, now, rules)?.todo ?? todo;
  }
  return todo.completedAt - due;
}

test("no-third-state holds for the state machine alone, over many more runs", () => {
  const script = fc.array(fc.array(move, { maxLength: 3 }), { minLength: 1, maxLength: 30 });
  const property = fc.property(draft, hours(3, 72), script, (first, gap, moves) => {
    const movesAt = (_, now, n) => moves[n % moves.length].map((one) => dated(one, now));
    const overrun = lifetime(dated(first, START), gap, movesAt);
    expect(overrun).toBeLessThanOrEqual(longestOverrun(DEFAULT_RULES, gap));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("an agent that takes every reprieve at the last moment comes close to the bound", () => {
  const reprieves = [
    ...["research", "ship", "publish"].map((name) => ({ kind: "update", stage: name })),
    { kind: "snooze", reason: "later", length: 7 * DAY },
    { kind: "transfer", to: "human" },
  ];
  const overrun = lifetime({ defaultAction: "extend-7d" }, HOUR, ({ expiresAt }, now) =>
    expiresAt !== null && expiresAt <= now ? reprieves.splice(0, 1) : [],
  );
  // The docs state this figure: 54 days and 16 gaps between ticks.
  expect(longestOverrun(DEFAULT_RULES, HOUR)).toBe(54 * DAY + 16 * HOUR);
  expect(overrun).toBe(52 * DAY);
});
