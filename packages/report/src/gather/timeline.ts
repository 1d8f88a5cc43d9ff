import type { Entry } from "@pawl/journal";
import { formatDuration } from "@pawl/ledger";
import { counted, quote } from "@pawl/text";
import type { Chapter, Moment, Report } from "../model.js";
import { shortSession } from "../words.js";
import { diffsOf } from "./diffs.js";
import { momentOf } from "./moments.js";
import { type Sources, textOf } from "./sources.js";

interface Group {
  readonly title: string;
  readonly entries: Entry[];
  readonly moments: { moment: Moment; readonly entry: Entry }[];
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

function titleOf({ type, session, tick, branch }: Entry, open: Group | undefined): string {
  if (!session) return "Outside a session";
  if (type === "run-start") return `Run on ${quote(textOf(branch))}`;
  if (type === "tick-start") return `Tick ${textOf(tick)}`;
  return open?.title ?? (tick ? `Tick ${textOf(tick)}` : `Session ${shortSession(session)}`);
}

/** An agent that tries the same thing forty times gets one line. */
function add({ moments }: Group, moment: Moment, entry: Entry): void {
  const last = moments.at(-1);
  const isRepeat = (["label", "code", "text"] as const).every(
    (key) => last?.moment[key] === moment[key],
  );
  if (last && isRepeat && !["undone", "commit", "frozen"].includes(moment.label)) {
    last.moment = { ...last.moment, times: (last.moment.times ?? 1) + 1 };
  } else moments.push({ moment, entry });
}

function summarise(entries: readonly Entry[]): string {
  const calls = entries.filter(({ type }) => type === "call").length;
  const cost = entries
    .filter(({ type }) => type === "agent-end")
    .reduce((sum, { costUsd }) => sum + (Number(costUsd) || 0), 0);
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
