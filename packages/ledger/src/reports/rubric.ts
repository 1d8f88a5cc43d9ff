import { table } from "@pawl/text";
import { groupBy } from "../group-by.js";
import { DAY, HOUR } from "../time/duration.js";
import { isUnfinished, type TodoEvent } from "../todo/todo.js";

export const WINDOW_DAYS = 7;

/** A metric with nothing to measure is `watch`. */
type Grade = "pass" | "watch" | "fail";

/** One graded figure. Its `key` is loop-pilot's name for it. */
export interface Metric {
  readonly key: string;
  readonly label: string;
  readonly value: number | null;
  readonly unit: string;
  readonly grade: Grade;
}

/** The five metrics over the last seven days. */
export interface Rubric {
  readonly metrics: readonly Metric[];
  readonly snoozedOnce: number;
}

type History = readonly TodoEvent[];

/** Grades the loop. `events` holds the whole history, in order, of each item that may count. */
export function gradeEvents(events: History, now: number): Rubric {
  const items = [...groupBy(events, ({ todoId }) => todoId).values()];
  const recent = (time: number): boolean => time > now - WINDOW_DAYS * DAY && time <= now;
  const lastOf = (item: History): TodoEvent => item.at(-1) as TodoEvent;
  const settled = (item: History): boolean => {
    const last = lastOf(item);
    return last.status === "blocked" || !isUnfinished(last);
  };

  const due = items.filter((item) => recent(lastOf(item).dueAt));
  const resolved = items.filter((item) => settled(item) && recent(lastOf(item).at));
  const explained = (item: History): boolean =>
    item.some(({ actorKind, note }) => actorKind !== "pawl" && note !== null);
  const decayed = items.filter(
    (item) => lastOf(item).status === "blocked" && now - (blockedAt(item) ?? now) > 48 * HOUR,
  );
  const snoozes = items
    .map((item) => item.filter(({ kind }) => kind === "snoozed" || kind === "snooze-refused"))
    .filter((tries) => tries.some(({ at }) => recent(at)));
  const hours = resolved
    .filter((item) => !isUnfinished(lastOf(item)))
    .flatMap((item) => {
      const since = blockedAt(item);
      return since === undefined ? [] : [(lastOf(item).at - since) / HOUR];
    })
    .sort((a, b) => a - b);
  const twice = snoozes.filter((tries) => tries.length > 1).length;

  const values = {
    ttl_hit_rate_pct: share(due, settled),
    state_compliance_pct: share(resolved, explained),
    blocked_decay_count: decayed.length,
    snooze_attempts: twice,
    median_resolution_hours: hours[Math.floor(hours.length / 2)] ?? null,
  };
  const metrics = SCALES.map(({ key, label, unit, passes, fails }): Metric => {
    const value = values[key];
    if (value === null) return { key, label, unit, value, grade: "watch" };
    const grade = passes(value) ? "pass" : fails(value) ? "fail" : "watch";
    return { key, label, unit, value: Number(value.toFixed(1)), grade };
  });
  return { metrics, snoozedOnce: snoozes.length - twice };
}

/** A metric as a line of text. */
export function describeMetric({ grade, label, value, unit }: Metric): string {
  const reading = `${label}: ${value === null ? "no data" : `${value}${unit}`}`;
  return table([[grade, reading]], { widths: ["watch".length], gap: 1 }).join("\n");
}

const SCALES = [
  {
    key: "ttl_hit_rate_pct",
    label: "Due items that were settled",
    unit: "%",
    passes: (value: number) => value >= 80,
    fails: (value: number) => value < 50,
  },
  {
    key: "state_compliance_pct",
    label: "Settled items with a word from someone",
    unit: "%",
    passes: (value: number) => value >= 90,
    fails: (value: number) => value < 70,
  },
  {
    key: "blocked_decay_count",
    label: "Blocked for over 48 hours",
    unit: "",
    passes: (value: number) => value === 0,
    fails: (value: number) => value > 2,
  },
  {
    key: "snooze_attempts",
    label: "Snoozed twice or more",
    unit: "",
    passes: (value: number) => value === 0,
    fails: (value: number) => value >= 1,
  },
  {
    key: "median_resolution_hours",
    label: "Median time from blocked to finished",
    unit: "h",
    passes: (value: number) => value < 4,
    fails: (value: number) => value > 24,
  },
] as const;

/** When the item last became blocked. */
function blockedAt(item: History): number | undefined {
  return item.findLast(
    ({ status }, index) => status === "blocked" && item[index - 1]?.status !== "blocked",
  )?.at;
}

function share(items: readonly History[], counts: (item: History) => boolean): number | null {
  return items.length === 0 ? null : (100 * items.filter(counts).length) / items.length;
}
