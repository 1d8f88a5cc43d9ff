import * as z from "zod";
import { isName, storable } from "../input.js";
import { EVENT_KINDS, STATUSES } from "../todo/todo.js";

const text = z.string().transform(storable);
const name = z.string().refine(isName, "must be one word");
const id = z.string().regex(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, "must be a UUID");
const count = z.int().min(0);
const time = count.max(Date.UTC(10_000, 0));
const dollars = z.number().min(0);
const status = z.enum(STATUSES);

/** What an export holds, table by table, in the order in which it is written. */
export const ROWS = {
  todos: z.object({
    id,
    title: text,
    // Version 1 has none of these seven.
    key: text.nullish(),
    body: text.nullable().default(null),
    issue: count.nullable().default(null),
    after: id.nullable().default(null),
    gate: text.nullable().default(null),
    proof: z.enum(["required", "waived"]).default("required"),
    repository: text.nullable().default(null),
    status,
    owner: name,
    session: text.nullable(),
    stage: name.nullable(),
    stageEnteredAt: time,
    dueAt: time,
    dueFrom: z.enum(["stage", "set"]),
    nextStep: text.nullable(),
    defaultAction: z.string().regex(/^[\p{L}\p{M}\p{N}._@-]+$/u, "must be one word"),
    blockedAt: time.nullable(),
    remindAt: time.nullable(),
    expiresAt: time.nullable(),
    snoozes: count,
    extensions: count,
    transfers: count,
    lastUpdate: text.nullable(),
    evidence: text.nullable(),
    source: text.nullable(),
    createdAt: time,
    updatedAt: time,
    completedAt: time.nullable(),
    revision: count,
  }),
  events: z.object({
    todoId: id,
    revision: count,
    at: time,
    kind: z.enum(EVENT_KINDS),
    actorKind: z.enum(["agent", "person", "pawl"]),
    actor: text,
    session: text.nullable(),
    status,
    dueAt: time,
    note: text.nullable(),
  }),
  posts: z.object({
    id,
    channel: name,
    slug: text,
    url: text,
    postedAt: time,
    title: text.nullable(),
    body: text.nullable(),
    shipRef: text.nullable(),
    heroPath: text.nullable(),
    hashtags: text.nullable(),
    chars: count.nullable(),
    source: text,
    impressions: count.nullable(),
    engagement: count.nullable(),
    notes: text.nullable(),
    createdAt: time,
    updatedAt: time,
  }),
  spend: z.object({
    key: text,
    runId: text,
    kind: text,
    loop: text.nullable(),
    model: text.nullable(),
    inputTokens: count,
    outputTokens: count,
    cachedTokens: count,
    costUsd: dollars.nullable(),
    at: time,
  }),
  heartbeats: z.object({
    name: text,
    every: count.nullable(),
    lastAt: time.nullable(),
    watchedSince: time,
    state: z.enum(["ok", "missing"]),
  }),
  flags: z.object({
    name,
    state: z.enum(["set", "clear"]),
    actor: text,
    reason: text.nullable(),
    at: time,
  }),
  outbox: z.object({
    key: text,
    seq: count,
    kind: text,
    text,
    topic: text.nullable(),
    state: z.enum(["waiting", "sent", "rejected", "dismissed"]),
    problem: text.nullable(),
    createdAt: time,
  }),
  nights: z.object({
    id,
    repository: text.nullable(),
    budgetUsd: dollars,
    startedAt: time,
    activeAt: time,
    endedAt: time.nullable(),
    pausedUntil: time,
    fit: text.nullable(),
    halt: text.nullable(),
  }),
  tasks: z.object({
    nightId: id,
    todoId: id,
    branch: text,
    worker: text,
    reason: text.nullable(),
    result: text.nullable(),
    heldUsd: dollars,
    spentUsd: dollars,
    dearestUsd: dollars,
    openCall: text.nullable(),
    base: text.nullable(),
    deaths: count,
    startedAt: time,
    updatedAt: time,
  }),
};

export type TableName = keyof typeof ROWS;

export const TABLE_NAMES = Object.keys(ROWS) as TableName[];

/** Checked rows that are ready to be stored. */
export type Rows = { [Name in TableName]: z.output<(typeof ROWS)[Name]>[] };

export function noRows(): Rows {
  return {
    todos: [],
    events: [],
    posts: [],
    spend: [],
    heartbeats: [],
    flags: [],
    outbox: [],
    nights: [],
    tasks: [],
  };
}

/** What is wrong with a row, in a few words. */
export function firstProblem({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
}
