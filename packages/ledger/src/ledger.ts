import type { Redactor } from "@pawl/text";
import { type Flags, flagsOf } from "./flags.js";
import { type Role, readFormerNames } from "./former-names.js";
import { checkHeartbeats, type Heartbeats, heartbeatsOf } from "./heartbeats.js";
import { type Nights, nightsOf } from "./nights/nights.js";
import { type Outbox, outboxOf } from "./outbox/outbox.js";
import { type Replies, repliesOf } from "./outbox/replies.js";
import { type Posts, postsOf } from "./posts.js";
import type { DigestName } from "./reports/digest.js";
import { queueDigest, type Reports, reportsOf } from "./reports/reports.js";
import { type RuleChanges, type Rules, rulesWith } from "./rules.js";
import { type Spend, spendOf } from "./spend.js";
import { type Location, openStorage } from "./storage/open.js";
import type { Db } from "./storage/schema.js";
import { inZone } from "./time/calendar.js";
import { escalateDue, type Todos, todosOf } from "./todo/store.js";
import type { Step } from "./todo/todo.js";
import type { ImportReport } from "./transfer/import.js";

/** Where the ledger is, and how it behaves. */
export interface LedgerOptions {
  readonly location: Location;
  readonly rules?: RuleChanges | undefined;
  /**
   * Whether that name was chosen. If not, it stands for the former default too, in a ledger that has
   * items from then. By default, a name is chosen if `rules` gives it.
   */
  readonly isNamed?: ((role: Role) => Promise<boolean>) | undefined;
  /** `Date.now` by default. */
  readonly clock?: (() => number) | undefined;
  /** Gives a function that takes your own secrets out of an item's or a message's text. */
  readonly redactor?: (() => Redactor) | undefined;
  /** Names the repository in use. On PostgreSQL, the queue and its nights are then that one's alone. */
  readonly repository?: (() => Promise<string>) | undefined;
}

/** What one tick did. */
export interface TickReport {
  readonly steps: readonly Step[];
  /** The jobs that were newly found missing. */
  readonly missing: readonly string[];
  readonly digest: DigestName | undefined;
}

/** An open ledger. A change is committed by the time its promise resolves. */
export interface Ledger {
  readonly storage: "sqlite" | "postgres";
  readonly rules: Rules;
  readonly todos: Todos;
  readonly nights: Nights;
  readonly outbox: Outbox;
  readonly replies: Replies;
  readonly heartbeats: Heartbeats;
  readonly posts: Posts;
  readonly spend: Spend;
  readonly flags: Flags;
  readonly reports: Reports;
  /** Does whatever is due and queues its messages. Safe to repeat, and from two machines at once. */
  tick(): Promise<TickReport>;
  /** Writes everything as JSON lines, or only the items with those ids, and returns the number of rows. */
  export(write: (lines: string) => void | Promise<void>, only?: readonly string[]): Promise<number>;
  /** Adds an export, or loop-pilot's rows as JSON or CSV. Rows that exist are left alone. */
  import(text: string): Promise<ImportReport>;
  close(): Promise<void>;
}

/** Opens the database, and puts the ledger's parts together on it. */
export async function assembleLedger(options: LedgerOptions): Promise<Ledger> {
  const given = rulesWith(options.rules);
  const clock = options.clock ?? Date.now;
  // A bad time zone should fail here, and not in the middle of a tick.
  inZone(clock(), given.timeZone);
  const storage = await openStorage(options.location);
  const rules = {
    ...given,
    aliases: { ...(await readAliases(storage.db, options)), ...given.aliases },
  };
  let named: Promise<string> | undefined;
  const name = async (): Promise<string | null> => {
    named ??= options.repository?.();
    return named ?? null;
  };
  const repository = storage.kind === "postgres" ? name : async () => null;
  const context = { storage, rules, clock, repository, redactor: options.redactor };
  return {
    storage: storage.kind,
    rules,
    todos: todosOf(context),
    nights: nightsOf(context),
    outbox: outboxOf(context),
    replies: repliesOf(context),
    heartbeats: heartbeatsOf(context),
    posts: postsOf(context),
    spend: spendOf(context),
    flags: flagsOf(context),
    reports: reportsOf(context),
    tick: async () => ({
      steps: await escalateDue(context),
      missing: await checkHeartbeats(context),
      digest: await queueDigest(context),
    }),
    // These two bring a validator and a CSV parser, which a Stop hook should not wait for.
    export: async (write, only) =>
      (await import("./transfer/export.js")).exportLedger(
        storage,
        write,
        storage.kind === "sqlite" && !only ? await name() : null,
        only,
      ),
    import: async (text) => (await import("./transfer/import.js")).importLedger(context, text),
    close: () => storage.close(),
  };
}

async function readAliases(db: Db, { rules, isNamed }: LedgerOptions): Promise<Rules["aliases"]> {
  const aliases: Partial<Record<Role, string>> = {};
  for (const [role, former] of await readFormerNames(db)) {
    if (!((await isNamed?.(role)) ?? rules?.[role] !== undefined)) aliases[role] = former;
  }
  return aliases;
}
