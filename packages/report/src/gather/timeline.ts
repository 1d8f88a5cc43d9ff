import { formatDuration } from "@pawl/ledger";
import { counted, quote } from "@pawl/text";
import type { Chapter, Moment, Report } from "../model.js";
import { shortSession } from "../words.js";
import { diffsOf } from "./diffs.js";
import { isOf, type Recorded, tickOf } from "./entries.js";
import { momentOf } from "./moments.js";
import type { Sources } from "./sources.js";

interface Group {
  readonly title: string;
  readonly entries: Recorded[];
  readonly moments: { moment: Moment; readonly entry: Recorded }[];
}

const MAX_MOMENTS = 400;

/** The period as chapters, oldest first. Calls that passed are counted, not listed. */
export function timelineOf(sources: Sources, all = false): Pick<Report, "timeline" | "omitted"> {
  const groups = groupEntries(sources);
  const moments = groups.flatMap((group) => group.moments);
  const kept = new Set(all ? moments : moments.slice(-MAX_MOMENTS));
  // A chapter with no moments goes with those around it.
  const first =
    kept.size < moments.length
      ? groups.findIndex((group) => group.moments.some((each) => kept.has(each)))
      : 0;
  const timeline = groups.slice(first).flatMap(({ title, entries, moments: own }): Chapter[] => {
    const shown = own.filter((each) => kept.has(each));
    const summary = summarise(entries);
    if (shown.length === 0 && (own.length > 0 || summary === "")) return [];
    const withDiffs = shown.map(({ moment, entry }) => ({
      ...moment,
      diffs: diffsOf(sources, entry),
    }));
    return [{ title, at: entries[0]?.at ?? "", summary, moments: withDiffs }];
  });
  return { timeline, omitted: moments.length - kept.size };
}

function groupEntries(sources: Sources): Group[] {
  const groups: Group[] = [];
  // Sessions run side by side, so each keeps its chapter open until its title changes.
  const open = new Map<string | undefined, Group>();
  for (const entry of sources.period.entries) {
    const moment = momentOf(entry, sources);
    if (moment === undefined && !entry.session) continue;
    const key = entry.session || undefined;
    let group = open.get(key);
    const title = titleOf(entry, group);
    if (group?.title !== title || (key === undefined && group !== groups.at(-1))) {
      group = { title, entries: [], moments: [] };
      groups.push(group);
      open.set(key, group);
    }
    group.entries.push(entry);
    if (moment !== undefined) add(group, moment, entry);
  }
  return groups;
}

function titleOf(entry: Recorded, open: Group | undefined): string {
  if (!entry.session) return "Outside a session";
  if (entry.type === "run-start") return `Run on ${quote(entry.branch)}`;
  if (entry.type === "tick-start") return `Tick ${entry.tick}`;
  const tick = tickOf(entry);
  return open?.title ?? (tick ? `Tick ${tick}` : `Session ${shortSession(entry.session)}`);
}

/** An agent that tries the same thing forty times gets one line. */
function add({ moments }: Group, moment: Moment, entry: Recorded): void {
  const last = moments.at(-1);
  const isRepeat = (["label", "code", "text"] as const).every(
    (key) => last?.moment[key] === moment[key],
  );
  if (last && isRepeat && !["undone", "commit", "frozen"].includes(moment.label)) {
    last.moment = { ...last.moment, times: (last.moment.times ?? 1) + 1 };
  } else moments.push({ moment, entry });
}

function summarise(entries: readonly Recorded[]): string {
  const calls = entries.filter(({ type }) => type === "call").length;
  const cost = entries
    .filter(isOf("agent-end"))
    .reduce((sum, { costUsd }) => sum + (costUsd === "unmetered" ? 0 : costUsd), 0);
  const lengthMs = Date.parse(entries.at(-1)?.at ?? "") - Date.parse(entries[0]?.at ?? "");
  const isTick = entries[0]?.type === "tick-start";
  const isWork = calls > 0 || isTick;
  return [
    ...(calls > 0 ? [counted(calls, "call")] : []),
    ...(cost > 0 ? [`$${cost.toFixed(2)}`] : []),
    ...(isWork ? [formatDuration(lengthMs)] : []),
    ...(isTick && !entries.some(({ type }) => type === "commit") ? ["no commit"] : []),
  ].join(", ");
}
