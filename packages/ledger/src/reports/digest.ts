import { listSome } from "@pawl/text";
import { agentNames } from "../former-names.js";
import { groupBy } from "../group-by.js";
import type { Rules } from "../rules.js";
import { dayAround, dayOf, lastTimeAt } from "../time/calendar.js";
import { DAY } from "../time/duration.js";
import { describeClock, nameTodo } from "../todo/describe.js";
import { isUnfinished, type Todo } from "../todo/todo.js";
import { describeMetric, type Rubric } from "./rubric.js";

export type DigestName = "morning" | "evening";

/** What a digest is written from: the unfinished items, and those that finished on its day. */
export interface DigestFacts {
  readonly todos: readonly Todo[];
  /** A time on the day that the digest is about. */
  readonly day: number;
  readonly now: number;
  readonly rules: Rules;
}

const SECTION_LIMIT = 15;

/** The latest digest whose time has come. After downtime, the ones before it are stale. */
export function latestDigest(
  now: number,
  rules: Rules,
): { name: DigestName; at: number } | undefined {
  const times = [
    ["morning", rules.morningDigest],
    ["evening", rules.eveningDigest],
  ] as const;
  return times
    .flatMap(([name, clock]) =>
      clock === null ? [] : [{ name, at: lastTimeAt(clock, now, rules.timeZone) }],
    )
    .sort((a, b) => b.at - a.at)[0];
}

export function morningDigest({ todos, day, now, rules }: DigestFacts): string {
  const open = todos.filter(isUnfinished);
  const active = open.filter(({ expiresAt }) => expiresAt === null);
  const tonight = dayAround(day, rules.timeZone).end;
  const due = active.filter(
    (todo) => agentNames(rules).includes(todo.owner) && todo.dueAt <= tonight,
  );
  // Staleness runs from entering the stage, so touching an item does not hide it.
  const stale = active
    .filter((todo) => now - todo.stageEnteredAt > 2 * DAY)
    .sort((a, b) => a.stageEnteredAt - b.stageEnteredAt);
  const counts = [...groupBy(open, ({ stage }) => stage ?? "no stage")].map(
    ([stage, items]) => `${stage} ${items.length}`,
  );
  return [
    `Morning digest, ${dayOf(day, rules.timeZone)}`,
    ...section(`Due by tonight for ${rules.agent}`, due, rules),
    ...section("Decisions owed", owed(open), rules),
    ...section("Stale", stale, rules, 5),
    "",
    `Open items: ${counts.join(", ") || "none"}`,
  ].join("\n");
}

export function eveningDigest({ todos, day, now, rules }: DigestFacts, rubric: Rubric): string {
  const today = dayAround(day, rules.timeZone);
  const tomorrow = dayAround(today.end + 1, rules.timeZone);
  const within = (time: number | null, { start, end }: typeof today): boolean =>
    time !== null && time >= start && time <= end;
  const ended = todos.filter(({ completedAt }) => within(completedAt, today));
  const open = todos.filter(isUnfinished);
  const sections = {
    "Shipped today": ended.filter(({ status }) => status === "shipped"),
    Slipped: open.filter(({ dueAt }) => dueAt <= now),
    "Due tomorrow": open.filter(({ dueAt }) => within(dueAt, tomorrow)),
    "Killed today": ended.filter(({ status }) => status === "killed"),
    "Open decisions": owed(open),
  };
  return [
    `Evening digest, ${dayOf(day, rules.timeZone)}`,
    ...Object.entries(sections).flatMap(([heading, items]) => section(heading, items, rules)),
    "",
    "Last 7 days:",
    ...rubric.metrics.map(describeMetric),
  ].join("\n");
}

function owed(todos: readonly Todo[]): Todo[] {
  return todos.filter(({ expiresAt }) => expiresAt !== null);
}

function section(
  heading: string,
  todos: readonly Todo[],
  rules: Rules,
  limit = SECTION_LIMIT,
): string[] {
  if (todos.length === 0) return [];
  const lines = todos.map((todo) => `• ${nameTodo(todo)}, ${describeClock(todo, rules)}`);
  return ["", `${heading} (${todos.length}):`, ...listSome(lines, limit)];
}
