import { createHash } from "node:crypto";
import { PawlError } from "@pawl/core";
import type { ConfiguredPlace } from "@pawl/guard";
import {
  type Added,
  type KeyedDraft,
  type Ledger,
  nameTodo,
  type Rules,
  shortId,
} from "@pawl/ledger";
import { type FollowUp, type FollowUps, listLeftFollowUps, MAX_FOLLOW_UPS } from "@pawl/loop";
import { plain } from "@pawl/text";
import * as z from "zod";
import { withLedger } from "../ledger/with-ledger.js";

/** What `pawl todo` may read in the workspace of a run. */
export interface LentItems {
  /** What the agent's items get as their source. */
  readonly source: string;
  readonly rules: Rules;
  /** An export of the run's own item and its follow-ups. */
  readonly exported: string;
}

const text = z.string().optional();
const NOTE = z.object({
  ...{ title: z.string(), body: text, gate: text, proof: z.boolean().optional(), after: text },
  ...{ owner: text, stage: text, nextStep: text, defaultAction: text },
  dueAt: z.int().min(0).max(Date.UTC(10_000, 0)).optional(),
});

/** Joins `pawl todo` in a run's workspace to the repository's ledger. */
export function followUpsFor(site: ConfiguredPlace): FollowUps {
  return {
    lend: (origin) => withLedger(site, (ledger) => lend(ledger, origin)),
    record: (followUps) => withLedger(site, (ledger) => record(ledger, followUps)),
  };
}

/** Adds the items of runs that ended before they could, so that none waits for its run to resume. */
export async function collectFollowUps(site: ConfiguredPlace, ledger: Ledger): Promise<void> {
  await record(ledger, listLeftFollowUps(site));
}

/**
 * Adds the item that a note asks for, or finds it. Its id comes from its source and its words, so it
 * is the same in the workspace as in the ledger, and an agent that repeats itself adds nothing.
 */
export async function addFollowUp(
  { todos, rules }: Ledger,
  source: string,
  note: string,
  session?: string,
): Promise<Added> {
  const draft = draftOf(source, note);
  const isFull = (await todos.withSource(source)).length >= MAX_FOLLOW_UPS;
  if (isFull && (await todos.findKeyed(draft)) === undefined)
    throw new PawlError(`A task has ${MAX_FOLLOW_UPS} follow-up items at most.`);
  const [added] = await todos.addOnce([draft], { kind: "agent", name: rules.agent, session });
  return added as Added;
}

async function lend(ledger: Ledger, origin: Omit<FollowUp, "note">): Promise<string> {
  const source = sourceOf(origin);
  const ids = (await ledger.todos.withSource(source)).map(({ id }) => id);
  const lines: string[] = [];
  await ledger.export((each) => void lines.push(each), origin.todo ? [origin.todo, ...ids] : ids);
  const lent: LentItems = { source, rules: ledger.rules, exported: lines.join("") };
  return JSON.stringify(lent);
}

async function record(ledger: Ledger, followUps: readonly FollowUp[]): Promise<string[]> {
  const told: string[] = [];
  for (const { note, ...origin } of followUps) {
    try {
      const { todo, isNew } = await addFollowUp(ledger, sourceOf(origin), note, origin.run);
      const command = `pawl todo queue ${shortId(todo)}`;
      if (isNew) told.push(`The agent added ${nameTodo(todo)}. It waits for \`${command}\`.`);
    } catch (error) {
      if (!(error instanceof PawlError)) throw error;
      told.push(`An item that the agent left was not added: ${plain(error.message)}`);
    }
  }
  return told;
}

function sourceOf({ run, todo }: Omit<FollowUp, "note">): string {
  return todo === undefined ? `run:${run}` : `todo:${todo}`;
}

function draftOf(source: string, note: string): KeyedDraft {
  const draft = readNote(note);
  const words = [source, draft.title, draft.body, draft.gate];
  const hash = createHash("sha256").update(JSON.stringify(words)).digest("hex");
  const id = hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
  return { ...draft, source, id, key: `follow-up:${id}` };
}

function readNote(note: string): z.infer<typeof NOTE> {
  try {
    return NOTE.parse(JSON.parse(note));
  } catch {
    throw new PawlError("It is not as `pawl todo add` writes one.");
  }
}
