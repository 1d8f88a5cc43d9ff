import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { scratchDir } from "@pawl/testkit";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import type { Ledger } from "../ledger.js";
import { openLedger } from "../open-ledger.js";
import type { Courier, SendResult } from "../outbox/deliver.js";
import type { RuleChanges } from "../rules.js";
import type { Location } from "../storage/open.js";
import type { Actor } from "../todo/todo.js";
import { type Cluster, POSTGRES, POSTGRES_BIN, startPostgres } from "./postgres.js";

export const AGENT: Actor = { kind: "agent", name: "agent", session: "s1" };
export const PERSON: Actor = { kind: "person", name: "human" };

/** Monday 4 January 2027, 13:00 in the default zone. */
export const START = Date.parse("2027-01-04T12:00:00Z");

/** A ledger with a clock that the test moves. */
export interface Bench extends Ledger {
  readonly time: { now: number };
  /** Moves the clock on, then ticks. */
  after(length: number): ReturnType<Ledger["tick"]>;
  /** The texts that wait in the outbox. */
  texts(): Promise<string[]>;
}

export async function testLedger(
  location: Location = { file: ":memory:" },
  changes: RuleChanges = {},
): Promise<Bench> {
  const time = { now: START };
  const rules = { morningDigest: null, eveningDigest: null, ...changes };
  const ledger = await openLedger({ location, rules, clock: () => time.now });
  onTestFinished(() => ledger.close());
  return {
    ...ledger,
    time,
    after(length) {
      time.now += length;
      return ledger.tick();
    },
    texts: async () => (await ledger.outbox.waiting()).map(({ text }) => text),
  };
}

/** Declares a suite once for each database. `fresh` gives the place of a new, empty ledger. */
export function onBothDatabases(suite: (fresh: () => Location) => void): void {
  describe("SQLite", () => suite(() => ({ file: join(scratchDir(), "state", "ledger.db") })));
  describe.skipIf(!POSTGRES_BIN)(POSTGRES, () => {
    let cluster: Cluster;
    beforeAll(async () => {
      cluster = await startPostgres();
    });
    afterAll(() => cluster.stop());
    suite(() => ({ url: cluster.url, schema: `test_${randomUUID().slice(0, 8)}` }));
  });
}

/** A channel that keeps what it is sent, and answers as the test sets it to. */
export function testCourier(name = "chat"): Courier & { got: string[]; answer: SendResult } {
  const courier = {
    name,
    got: [] as string[],
    answer: { kind: "sent" } as SendResult,
    async send({ text }: { text: string }): Promise<SendResult> {
      if (courier.answer.kind === "sent") courier.got.push(text);
      return courier.answer;
    },
  };
  return courier;
}
