import { PawlError } from "@pawl/core";
import { show } from "../show.js";
import type { Context, Db } from "../storage/schema.js";
import { dayAround } from "../time/calendar.js";
import { DAY, readDuration } from "../time/duration.js";
import { describeClock, nameTodo } from "../todo/describe.js";
import { applyMove, type Move } from "../todo/move.js";
import type { Moment } from "../todo/step.js";
import { findTodo, saveStep } from "../todo/store.js";
import type { Todo } from "../todo/todo.js";
import { enqueueIn, wasQueued } from "./outbox.js";

/** Text from a person whom the caller has already found to be allowed. */
interface Reply {
  /** A reply is applied once per key. */
  readonly key: string;
  readonly from: string;
  readonly text: string;
}

/** An approval given by reply, which the machine that holds the request has yet to grant. */
export interface RemoteApproval {
  readonly request: string;
  readonly actor: string;
}

/** Answers from a chat. Each is answered in turn, through the outbox. */
export interface Replies {
  /** Applies a reply and returns the answer. Undefined for chatter, and for one seen before. */
  apply(reply: Reply): Promise<string | undefined>;
  /**
   * Offers each waiting approval to `grant`, which returns what to tell the person, or undefined
   * when the request is not on this machine. One that no machine takes within a day lapses.
   */
  grantApprovals(grant: (approval: RemoteApproval) => string | undefined): Promise<string[]>;
}

const VERBS = new Map(
  Object.entries({ a: "ship", b: "kill", c: "extend", t: "transfer", approve: "approve" }).flatMap(
    ([letter, word]) => [[letter, word] as const, [word, word] as const],
  ),
);

// The id needs four characters and a digit, or all eight, so "a bad idea" is no command.
const COMMAND =
  /^\/?\[?([a-z]+)\]?(?:@\w+)?(?: today)? ((?=\S*\d)[\w-]{4,40}|[0-9a-f]{8})(?: (.*))?$/is;

export function repliesOf({ storage, rules, clock }: Context): Replies {
  return {
    async apply({ key, from, text }) {
      const [, word = "", id = "", rest = ""] =
        COMMAND.exec(text.trim().replace(/\s+/g, " ")) ?? [];
      const verb = VERBS.get(word.toLowerCase());
      if (verb === undefined) return undefined;
      return storage.write(async (db) => {
        // The answer is stored with the change, so it is also the proof that it was made.
        if (await wasQueued(db, `reply:${key}`)) return undefined;
        const at: Moment = { actor: { kind: "person", name: from }, now: clock(), rules };
        const answer = await (verb === "approve"
          ? approve(db, id.toLowerCase(), at)
          : decide(db, id, (todo) => moveOf(verb, rest, todo, at), at));
        await enqueueIn(db, { key: `reply:${key}`, kind: "reply", text: answer }, at.now);
        return answer;
      });
    },
    grantApprovals: (grant) =>
      storage.write(async (db) => {
        const answers: string[] = [];
        for (const { request, actor, at } of await db
          .selectFrom("approvals")
          .selectAll()
          .execute()) {
          const lapsed = `Not approved: no machine holds request ${request} any more.`;
          const text = clock() - at > DAY ? lapsed : grant({ request, actor });
          if (text === undefined) continue;
          await db.deleteFrom("approvals").where("request", "=", request).execute();
          await enqueueIn(db, { key: `approval:${request}:${at}`, kind: "reply", text }, clock());
          answers.push(text);
        }
        return answers;
      }),
  };
}

async function decide(
  db: Db,
  id: string,
  choose: (todo: Todo) => Move,
  at: Moment,
): Promise<string> {
  try {
    const todo = await findTodo(db, id);
    const result = applyMove(todo, choose(todo), at);
    if (result.kind === "refused") return `Not applied: ${nameTodo(todo)}\n${result.because}`;
    await saveStep(db, todo, result, at.rules);
    const outcome = `${result.todo.owner}, ${describeClock(result.todo, at.rules)}`;
    return `Applied: ${nameTodo(todo)}\n${outcome}`;
  } catch (error) {
    if (error instanceof PawlError) return `Not applied.\n${error.message}`;
    throw error;
  }
}

function moveOf(verb: string, rest: string, todo: Todo, { now, rules }: Moment): Move {
  if (verb === "kill") return { kind: "kill", reason: rest || "Killed by reply." };
  if (verb === "ship") {
    return { kind: "update", dueAt: dayAround(now, rules.timeZone).end, note: "Ship today." };
  }
  if (verb === "transfer") return { kind: "transfer", to: rest || rules.human };
  const length = readDuration(/^\d*$/.test(rest) ? `${rest || 3}d` : rest);
  if (length === undefined || length > 366 * DAY) {
    throw new PawlError(`${show(rest)} is not a number of days from 1 to 366.`);
  }
  return { kind: "update", dueAt: Math.max(now, todo.dueAt) + length, note: "Extended by reply." };
}

async function approve(db: Db, request: string, { actor, now }: Moment): Promise<string> {
  if (!(await wasQueued(db, `request:${request}`))) {
    return `Not applied: no request has the id ${show(request)}.`;
  }
  await db
    .insertInto("approvals")
    .values({ request, actor: actor.name, at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return `Received: approval of request ${request}.`;
}
