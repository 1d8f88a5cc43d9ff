import { PawlError } from "@pawl/core";
import { quote } from "@pawl/text";
import { FORMER_NAMES } from "../former-names.js";
import { checkChoice, checkName, optionalText } from "../input.js";
import { createPost } from "../posts.js";
import { type Rules, ttlOf } from "../rules.js";
import type { Post } from "../storage/schema.js";
import { parseWhen } from "../time/when.js";
import { checkOwner, createTodo } from "../todo/create.js";
import { readDefaultAction } from "../todo/default-action.js";
import { blocked } from "../todo/step.js";
import { isUnfinished, STATUSES, type Todo, type TodoEvent } from "../todo/todo.js";
import type { FileRecord } from "./records.js";
import { noRows, ROWS, type Rows } from "./rows.js";

/** Converts rows of loop-pilot's todo table and its posts table. */
export function fromLoopPilot(
  records: readonly FileRecord[],
  now: number,
  rules: Rules,
): { rows: Rows; ignored: number } {
  if (records.length === 0) throw new PawlError("The file has no rows.");
  const rows = noRows();
  let ignored = 0;
  for (const { place, fields } of records) {
    const row = readerOf(fields, now);
    try {
      if ("posted_url" in fields) rows.posts.push(postOf(row, now));
      else if ("tag" in fields && row.text("tag")?.toLowerCase() !== "loop") ignored++;
      else {
        const todo = todoOf(row, now, rules);
        const events = historyOf(todo, row.time("blocked_at") ?? todo.blockedAt);
        rows.todos.push({ ...todo, revision: events.length });
        rows.events.push(...events);
      }
    } catch (error) {
      throw error instanceof PawlError ? new PawlError(`${place}: ${error.message}`) : error;
    }
  }
  return { rows, ignored };
}

interface Reader {
  id(): string;
  text(column: string): string | undefined;
  needed(column: string): string;
  time(column: string): number | undefined;
  count(column: string): number | undefined;
}

function readerOf(fields: FileRecord["fields"], now: number): Reader {
  const invalid = (column: string, should: string): never => {
    throw new PawlError(`${column} is ${quote(String(fields[column]))}, and must be ${should}.`);
  };
  const row: Reader = {
    id: () =>
      ROWS.todos.shape.id.safeParse(row.needed("id").toLowerCase()).data ?? invalid("id", "a UUID"),
    text(column) {
      const value = String(fields[column] ?? "").trim();
      return /^(|null|NULL|\\N)$/.test(value) ? undefined : value;
    },
    needed(column) {
      const value = row.text(column);
      if (value !== undefined) return value;
      throw new PawlError(`The ${column} is missing. Export the whole table, with its header.`);
    },
    time(column) {
      const value = row.text(column);
      const looking = column === "due_at" ? "ahead" : "back";
      // Supabase keeps its times in UTC.
      return value === undefined ? value : parseWhen(value, { now, timeZone: "UTC", looking });
    },
    count(column) {
      const value = row.text(column);
      if (value === undefined) return undefined;
      return /^\d{1,15}(\.0)?$/.test(value) ? Number(value) : invalid(column, "a whole number");
    },
  };
  return row;
}

function todoOf(row: Reader, now: number, rules: Rules): Todo {
  const createdAt = row.time("created_at") ?? now;
  const updatedAt = row.time("updated_at") ?? createdAt;
  const at = { actor: { kind: "pawl", name: "import" }, now: createdAt, rules } as const;
  const draft = {
    title: row.needed("title"),
    owner: renamed(row.text("owner") ?? rules.agent, rules),
    nextStep: row.text("next_step"),
    source: row.text("source"),
  };
  const stageName = row.text("stage")?.toLowerCase();
  const stage = stageName === undefined ? null : checkName("stage", stageName);
  const dueAt = row.time("due_at");
  const todo: Todo = {
    ...createTodo(row.id(), draft, at).todo,
    status: checkChoice("status", row.needed("status"), STATUSES),
    stage,
    stageEnteredAt: row.time("stage_entered_at") ?? createdAt,
    dueFrom: dueAt === undefined ? "stage" : "set",
    defaultAction: defaultOf(row.text("default_action")?.toLowerCase() ?? "kill", rules),
    snoozes: Math.min(row.count("snooze_count") ?? 0, 2),
    lastUpdate: optionalText("last update", row.text("last_update"), 100_000),
    updatedAt,
  };
  const dated = { ...todo, dueAt: dueAt ?? todo.stageEnteredAt + ttlOf(stage, rules) };
  if (!isUnfinished(todo)) {
    const completedAt = row.time("completed_at") ?? updatedAt;
    return { ...dated, completedAt, updatedAt: completedAt };
  }
  if (todo.status !== "blocked") return dated;
  // loop-pilot gives no expiry to an item that was blocked by hand. It gets a full one from now.
  const asked = blocked(dated, { ...at, now });
  const expiresAt = row.time("escalation_expires_at") ?? asked.expiresAt;
  const remindAt = expiresAt === asked.expiresAt ? asked.remindAt : null;
  return { ...asked, blockedAt: row.time("blocked_at") ?? updatedAt, remindAt, expiresAt };
}

/** loop-pilot's two fixed names become the configured ones. */
function renamed(owner: string, rules: Rules): string {
  const role = { [FORMER_NAMES.agent]: "agent", [FORMER_NAMES.human]: "human" };
  const name = owner.toLowerCase();
  return checkOwner(Object.hasOwn(role, name) ? (role[name] ?? name) : name, rules);
}

/** Its older free-text defaults always meant a kill. */
function defaultOf(text: string, rules: Rules): string {
  const action = readDefaultAction(text);
  if (action?.kind === "transfer") return `transfer-to-${renamed(action.to, rules)}`;
  return action === undefined ? "kill" : text;
}

/** The events that the row's columns vouch for, so that the metrics have something to read. */
function historyOf(todo: Todo, blockedAt: number | null): TodoEvent[] {
  const wasBlocked = blockedAt !== null && todo.status !== "open" && todo.status !== "in_progress";
  const facts: Pick<TodoEvent, "kind" | "status" | "at" | "note">[] = [
    { kind: "added", status: "open", at: todo.createdAt, note: null },
  ];
  for (let count = 0; count < todo.snoozes; count++) {
    facts.push({ kind: "snoozed", status: "open", at: todo.createdAt, note: null });
  }
  if (wasBlocked) facts.push({ kind: "blocked", status: "blocked", at: blockedAt, note: null });
  facts.push({ kind: "imported", status: todo.status, at: todo.updatedAt, note: todo.lastUpdate });
  const by = { actorKind: "agent", actor: "loop-pilot", session: null } as const;
  return facts.map((fact, index) => ({
    ...fact,
    ...by,
    todoId: todo.id,
    revision: index + 1,
    dueAt: todo.dueAt,
  }));
}

function postOf(row: Reader, now: number): Post {
  const createdAt = row.time("created_at") ?? now;
  const draft = {
    channel: row.needed("channel"),
    slug: row.needed("slug"),
    url: row.needed("posted_url"),
    postedAt: row.time("posted_at"),
    title: row.text("title"),
    body: row.text("body"),
    shipRef: row.text("ship_ref"),
    heroPath: row.text("hero_path"),
    // In CSV an array is `{a,b}` or `["a","b"]`.
    hashtags: row.text("hashtags")?.replace(/[[\]{}"]/g, ""),
    chars: row.count("chars"),
    source: row.text("source"),
    impressions: row.count("impressions"),
    engagement: row.count("engagement"),
    notes: row.text("notes"),
  };
  const post = createPost(row.id(), draft, createdAt);
  return { ...post, updatedAt: row.time("updated_at") ?? createdAt };
}
