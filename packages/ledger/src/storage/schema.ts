import type { Redactor } from "@pawl/text";
import type { Kysely } from "kysely";
import type { Night, Task } from "../nights/night.js";
import type { Rules } from "../rules.js";
import type { Todo, TodoEvent } from "../todo/todo.js";

/** A switch that every machine on the ledger sees, with who last turned it and why. */
export interface Flag {
  readonly name: string;
  readonly state: "set" | "clear";
  readonly actor: string;
  readonly reason: string | null;
  readonly at: number;
}

/** A job that is expected to report in. */
export interface Heartbeat {
  readonly name: string;
  /** How long it may stay silent. Null when it is recorded and not watched. */
  readonly every: number | null;
  readonly lastAt: number | null;
  readonly watchedSince: number;
  /** What the last alert said. */
  readonly state: "ok" | "missing";
}

/** A published post. A URL is recorded once. */
export interface Post {
  readonly id: string;
  readonly channel: string;
  readonly slug: string;
  readonly url: string;
  readonly postedAt: number;
  readonly title: string | null;
  readonly body: string | null;
  readonly shipRef: string | null;
  readonly heroPath: string | null;
  /** Without `#`, joined by commas. */
  readonly hashtags: string | null;
  readonly chars: number | null;
  readonly source: string;
  readonly impressions: number | null;
  readonly engagement: number | null;
  readonly notes: string | null;
  readonly createdAt: number;
  readonly updatedAt: number;
}

/** A stored `Spending`. A null cost is unmetered. */
export interface SpendRecord {
  readonly key: string;
  readonly runId: string;
  readonly kind: string;
  readonly loop: string | null;
  readonly model: string | null;
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly cachedTokens: number;
  readonly costUsd: number | null;
  readonly at: number;
}

/** A notice in the outbox. `rejected` means that a service refused this one message for good. */
export interface OutboxMessage {
  readonly key: string;
  readonly seq: number;
  readonly kind: string;
  readonly text: string;
  readonly topic: string | null;
  readonly state: "waiting" | "sent" | "rejected" | "dismissed";
  readonly problem: string | null;
  readonly createdAt: number;
}

/** How far one channel has got through the outbox, and when it may be tried again. */
export interface ChannelRow {
  readonly name: string;
  readonly sentThrough: number;
  readonly lease: string | null;
  readonly leasedUntil: number;
  readonly notBefore: number;
  readonly failures: number;
  readonly problem: string | null;
}

/** The tables, in camel case. They hold only text and numbers: libsql aborts on a boolean. */
export interface Tables {
  todos: Todo & { readonly wakeAt: number | null; readonly key?: string | null | undefined };
  events: TodoEvent;
  outbox: OutboxMessage;
  channels: ChannelRow;
  heartbeats: Heartbeat;
  posts: Post;
  spend: SpendRecord;
  flags: Flag;
  /** Approvals given by reply, until the machine that holds the request takes them. */
  approvals: { readonly request: string; readonly actor: string; readonly at: number };
  nights: Night;
  tasks: Task;
  migrations: { readonly version: number };
}

export type Db = Kysely<Tables>;

/** One database, behind the three ways in which the ledger uses it. */
export interface Storage {
  readonly kind: "sqlite" | "postgres";
  /** For single reads. */
  readonly db: Db;
  /** A transaction under the ledger's one write lock, so it can read, decide and then write. */
  write<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** Several reads of one moment. It blocks no writer. */
  snapshot<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** The newest migration applied, or 0. */
  version(db: Db): Promise<number>;
  /** Makes the place where the tables go. */
  prepare(db: Db): Promise<void>;
  close(): Promise<void>;
}

/** What every part of the ledger works with. */
export interface Context {
  readonly storage: Storage;
  readonly rules: Rules;
  readonly clock: () => number;
  /** The repository in use, where the ledger may serve several. */
  readonly repository: () => Promise<string | null>;
  readonly redactor?: (() => Redactor) | undefined;
}
