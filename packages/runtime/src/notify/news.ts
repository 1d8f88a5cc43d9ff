import { basename } from "node:path";
import { spendDay } from "@pawl/core";
import { readTextIfAny } from "@pawl/git";
import {
  type ConfiguredPlace,
  type EntryOf,
  type GuardEntry,
  type Place,
  readWaiting,
} from "@pawl/guard";
import type { Entry, Filter } from "@pawl/journal";
import type { Ledger, Notice } from "@pawl/ledger";
import { type StoredFormat, writeAtomically } from "@pawl/state";
import { inert, listSome } from "@pawl/text";
import { takesReplies } from "./takes-replies.js";

const BUDGET_RULES = ["budget", "report-only"];
const NEWS: readonly Filter[] = [
  { type: ["unfinished", "work-lost", "incident", "request", "approval", "declined"] },
  { type: "call", rule: BUDGET_RULES },
];
// A guard in memory has a journal of its own, so it must not move the bookmark in the repository's.
const IN_MEMORY: StoredFormat<{ readonly lastEntry: string }> = {
  version: 1,
  isValid: ({ lastEntry }) => typeof lastEntry === "string",
  fix: "Start a new guard.",
};

/** What the journal has gained, since the last pick-up, that bears on the outbox. */
export interface News {
  readonly notices: readonly Notice[];
  /** The topics of requests that have since been answered. */
  readonly answered: readonly string[];
  readonly lastEntry: string | undefined;
}

/** The guard never opens the database. It writes to the journal, and this reads what it wrote. */
export function readNews(place: ConfiguredPlace): News {
  // What is added between the two readings is only picked up twice.
  const lastEntry = place.journal.read({ last: 1 }).entries[0]?.id;
  const entries = newsAfter(place, readBookmark(place));
  const waiting = new Set(readWaiting(place).map(({ id }) => id));
  const where = inert(basename(place.root));
  const notices = entries.flatMap((entry): Notice[] => {
    if (entry.type === "unfinished") return [unfinishedNotice(entry, where)];
    if (entry.type === "work-lost") return [lostWorkNotice(entry, where)];
    if (entry.type === "incident") return [incidentNotice(entry, where)];
    if (entry.type === "call" && BUDGET_RULES.includes(entry.rule ?? ""))
      return [budgetNotice(entry, where)];
    // In an attended session the person is already looking at the client's own prompt.
    const asks = entry.type === "request" && !entry.attended;
    return asks && waiting.has(entry.request) && !isOfNight(place, entry)
      ? [requestNotice(entry, where, takesReplies(place.config))]
      : [];
  });
  const approvals = entries.filter(
    (entry) => entry.type === "approval" || entry.type === "declined",
  );
  const answered = approvals.map(({ request }) => `request:${request}`);
  return { notices, answered, lastEntry };
}

/** Queues the news, and only then moves the bookmark. Reading it twice queues nothing twice. */
export async function queueNews(place: Place, ledger: Ledger, news: News): Promise<number> {
  const queued = await ledger.outbox.enqueue(...news.notices);
  for (const topic of news.answered) await ledger.outbox.dismiss(topic);
  markRead(place, news);
  return queued;
}

/** Moves the bookmark past this news. */
export function markRead(place: Place, { lastEntry }: News): void {
  if (lastEntry === undefined) return;
  if (place.inMemory) place.state.write(bookmarkOf(place), IN_MEMORY, { lastEntry });
  else writeAtomically(bookmarkOf(place), `v1 ${lastEntry}`);
}

function readBookmark(place: Place): string | undefined {
  return place.inMemory
    ? place.state.read(bookmarkOf(place), IN_MEMORY)?.lastEntry
    : readTextIfAny(bookmarkOf(place))?.split(" ")[1];
}

/** A lost or damaged bookmark costs only a longer read. */
function bookmarkOf({ repoDir }: Place): string {
  return `${repoDir}/outbox-bookmark`;
}

function newsAfter({ journal }: Place, id: string | undefined): Entry<GuardEntry>[] {
  const news: Entry<GuardEntry>[] = [];
  const where = id === undefined ? NEWS : [{ id }, ...NEWS];
  for (const entry of journal.search({ where, newestFirst: true })) {
    if (entry.id === id) break;
    news.push(entry);
  }
  return news.reverse();
}

/** The night's one message tells of what its tasks have asked. */
function isOfNight({ journal }: Place, { session }: EntryOf<"request">): boolean {
  if (session === undefined) return false;
  const [start] = journal.search({ where: { type: "run-start", run: session } });
  return start !== undefined && "todo" in start && typeof start.todo === "string";
}

function requestNotice(
  { request, attempt, because, rule, proposal }: EntryOf<"request">,
  where: string,
  mayReply: boolean,
): Notice {
  const key = `request:${request}`;
  const lines = [
    `Approval needed in ${where}: ${inert(attempt, { maxLength: 500 })}`,
    `Why: ${inert(because, { maxLength: 500 })} (rule ${rule})`,
    proposal
      ? `Read the diff with \`pawl approve\`, then run \`pawl approve ${request}\`.`
      : `${mayReply ? `Reply \`approve ${request}\` in Telegram, or run` : "Run"} \`pawl approve ${request}\`.`,
  ];
  return { key, topic: key, kind: "request", text: lines.join("\n") };
}

function unfinishedNotice({ id, at, reason }: EntryOf<"unfinished">, where: string): Notice {
  const text = `Unfinished work in ${where}: ${inert(reason, { maxLength: 1000 })}`;
  return { key: `unfinished:${at}:${id}`, kind: "unfinished", text };
}

function lostWorkNotice({ id, paths, setAside }: EntryOf<"work-lost">, where: string): Notice {
  const files = inert(listSome(paths).join(", "));
  const text = `Uncommitted work in ${where} is gone: ${files}\nRun \`pawl restore ${setAside}\` to bring it back.`;
  return { key: `work-lost:${id}`, kind: "incident", text };
}

function incidentNotice({ id, reason, branch }: EntryOf<"incident">, where: string): Notice {
  const text = `Incident in ${where}: ${inert(reason)}\nAgents were paused. The record is on ${inert(branch)}.`;
  return { key: `incident:${id}`, kind: "incident", text };
}

/** One a day for each limit, however many calls run into it. */
function budgetNotice({ at, because = "" }: EntryOf<"call">, where: string): Notice {
  const key = `budget:${spendDay(Date.parse(at))}:${where}:${because.replace(/\d+/g, "")}`;
  return {
    key,
    kind: "budget",
    text: `Budget in ${where}: an agent was told ${inert(because)}`,
  };
}
