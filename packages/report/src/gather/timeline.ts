import { formatDuration } from "@pawl/ledger";
import { counted, quote } from "@pawl/text";
import type { Chapter, Moment, Report } from "../model.js";
import { shortSession } from "../words.js";
import { diffsOf } from "./diffs.js";
import { type Fold, type Recorded, tickOf } from "./entries.js";
import { momentOf } from "./moments.js";
import type { Sources } from "./sources.js";

interface Group {
  readonly title: string;
  readonly from: string;
  readonly isTick: boolean;
  to: string;
  calls: number;
  costUsd: number;
  hasCommit: boolean;
  /** The moments that may yet be shown. */
  readonly moments: Told[];
  /** Its latest moment, even if that is not. */
  latest?: Told;
}

interface Told {
  moment: Moment;
  readonly entry: Recorded;
}

const MAX_MOMENTS = 400;

/** The period as chapters, oldest first. Calls that passed are counted, not listed. */
export function foldTimeline(
  sources: Sources,
  all = false,
): Fold<Pick<Report, "timeline" | "omitted">> {
  const most = all ? Infinity : MAX_MOMENTS;
  const groups: Group[] = [];
  // Sessions run side by side, so each keeps its chapter open until its title changes.
  const open = new Map<string | undefined, Group>();
  const dropped = new WeakSet<Group>();
  // The queue's runs go on side by side, so their ticks name their branches.
  const inQueue = new Map<string | undefined, string>();
  let [kept, omitted] = [0, 0];
  let frozen: string | undefined;

  /** A chapter with no moments goes with those around it. */
  const dropOldest = (): void => {
    for (
      let first = groups[0];
      first && (kept > most || first.moments.length === 0);
      first = groups[0]
    ) {
      if (first.moments.shift() === undefined) {
        dropped.add(first);
        groups.shift();
      } else [kept, omitted] = [kept - 1, omitted + 1];
    }
  };
  return {
    add(entry) {
      if (entry.type === "run-start" && entry.todo) inQueue.set(entry.session, entry.branch);
      // Each of a night's runs freezes the checkout, which is news only if that has changed.
      if (entry.type === "freeze" && sources.ledger?.night && entry.digest === frozen) return;
      if (entry.type === "freeze") frozen = entry.digest;
      const moment = momentOf(entry, sources);
      if (moment === undefined && !entry.session) return;
      const key = entry.session || undefined;
      let group = open.get(key);
      const title = titleOf(entry, group, inQueue.get(key));
      if (group?.title !== title || (key === undefined && group !== groups.at(-1))) {
        group = newGroup(title, entry);
        groups.push(group);
        open.set(key, group);
      }
      count(group, entry);
      if (moment === undefined || addRepeat(group, moment)) return;
      group.latest = { moment, entry };
      if (dropped.has(group)) omitted += 1;
      else {
        group.moments.push(group.latest);
        kept += 1;
        if (kept > most) dropOldest();
      }
    },
    result: () => ({ timeline: groups.flatMap((group) => chapterOf(sources, group)), omitted }),
  };
}

function chapterOf(sources: Sources, group: Group): Chapter[] {
  const summary = summarise(group);
  if (group.moments.length === 0 && summary === "") return [];
  const moments = group.moments.map(({ moment, entry }) => ({
    ...moment,
    diffs: diffsOf(sources, entry),
  }));
  return [{ title: group.title, at: group.from, summary, moments }];
}

function newGroup(title: string, { at, type }: Recorded): Group {
  const isTick = type === "tick-start";
  return { title, from: at, to: at, isTick, calls: 0, costUsd: 0, hasCommit: false, moments: [] };
}

function count(group: Group, entry: Recorded): void {
  group.to = entry.at;
  if (entry.type === "call") group.calls += 1;
  if (entry.type === "commit") group.hasCommit = true;
  if (entry.type === "agent-end" && entry.costUsd !== "unmetered") group.costUsd += entry.costUsd;
}

function titleOf(entry: Recorded, open: Group | undefined, branch: string | undefined): string {
  if (!entry.session) return "Outside a session";
  if (entry.type === "run-start") return `Run on ${quote(entry.branch)}`;
  if (entry.type === "tick-start")
    return `Tick ${entry.tick}${branch ? ` on ${quote(branch)}` : ""}`;
  const tick = tickOf(entry);
  return open?.title ?? (tick ? `Tick ${tick}` : `Session ${shortSession(entry.session)}`);
}

/** An agent that tries the same thing forty times gets one line. */
function addRepeat({ latest }: Group, moment: Moment): boolean {
  if (latest === undefined || ["undone", "commit", "frozen"].includes(moment.label)) return false;
  const keys = ["label", "code", "text"] as const;
  if (keys.some((key) => latest.moment[key] !== moment[key])) return false;
  latest.moment = { ...latest.moment, times: (latest.moment.times ?? 1) + 1 };
  return true;
}

function summarise({ from, to, isTick, calls, costUsd, hasCommit }: Group): string {
  return [
    ...(calls > 0 ? [counted(calls, "call")] : []),
    ...(costUsd > 0 ? [`$${costUsd.toFixed(2)}`] : []),
    ...(calls > 0 || isTick ? [formatDuration(Date.parse(to) - Date.parse(from))] : []),
    ...(isTick && !hasCommit ? ["no commit"] : []),
  ].join(", ");
}
