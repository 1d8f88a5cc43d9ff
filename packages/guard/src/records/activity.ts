import type { Stats } from "node:fs";
import { basename } from "node:path";
import { type Effect, pathWithin } from "@pawl/core";
import type { Entry } from "@pawl/journal";
import type { GuardEntry } from "../entries.js";
import { realPath, statOf } from "../project/disk.js";
import type { Place } from "../project/place.js";
import { type OpenCall, readOpenCalls } from "./open-calls.js";

/** A stretch of time in which a session's calls may have changed files. */
export interface Span {
  readonly from: number;
  readonly to: number;
  /** The only files and folders that they could have changed, as absolute paths. */
  readonly paths?: readonly string[] | undefined;
}

/** When a file was made, last written, and last changed in any way, as by a move. */
export type FileTimes = Pick<Stats, "birthtimeMs" | "mtimeMs" | "ctimeMs">;

/** The disk's clock lags a little behind the system's. */
export const CLOCK_SLACK_MS = 20;
// Calls that run side by side are all announced before the first of them writes.
const WRITE_DELAY_MS = 5_000;
const MAX_NAMED = 20;
const TURN_ENDS: readonly string[] = ["stop", "unfinished", "session-end"];

/** The files that a call writes, for its entry in the journal. Too many are an empty list. */
export function namedWrites({ kind, writes }: Effect): string[] | undefined {
  if (kind !== "writes" || writes.length === 0) return undefined;
  if (writes.length > MAX_NAMED) return [];
  return [...new Set(writes.map(({ path, noFollow }) => realPath(path, !noFollow)))];
}

/** Records that a call has ended, if it may have written files that it does not name. */
export function noteActivity({ journal }: Place, { opaque, session, openedAt }: OpenCall): void {
  if (opaque)
    journal.append({ type: "session-activity", session, from: new Date(openedAt).toISOString() });
}

/**
 * When a session, or with none any agent, may have changed files. What changed at any other time is
 * somebody else's doing.
 *
 * @param isPrompted A person has just spoken, so all since the session's last step may be theirs.
 */
export function readActivity(
  place: Place,
  session: string | undefined,
  {
    since,
    isPrompted = false,
  }: { readonly since: string | undefined; readonly isPrompted?: boolean },
): Span[] {
  const isMeant = (each: { readonly session?: string | undefined }): boolean =>
    session === undefined || each.session === session;
  const entries = place.journal.read({ since }).entries.filter(isMeant);
  const steps = entries.filter(({ type }) => type === "call" || TURN_ENDS.includes(type));
  const end = isPrompted ? Date.parse(steps.at(-1)?.at ?? "") : Date.now();
  const open = readOpenCalls(place).filter((call) => isMeant(call) && call.opaque);
  return [
    ...entries.flatMap((entry) =>
      entry.type === "session-activity"
        ? { from: Date.parse(entry.from), to: Date.parse(entry.at) }
        : [],
    ),
    ...open.map(({ openedAt }) => ({ from: openedAt, to: end })),
    ...writingSpans(steps, end),
  ];
}

/** The end of a call that names its files is not recorded, so it is taken to last until the next step. */
function writingSpans(steps: readonly Entry<GuardEntry>[], end: number): Span[] {
  const spans: Span[] = [];
  let [next, turnEnd] = [end, Infinity];
  for (const step of steps.toReversed()) {
    const at = Date.parse(step.at);
    if (step.type !== "call") turnEnd = at;
    else if (step.writes !== undefined) {
      const paths = step.writes.length > 0 ? step.writes : undefined;
      spans.push({ from: at, to: Math.min(next + WRITE_DELAY_MS, turnEnd), paths });
    }
    next = at;
  }
  return spans;
}

/** Whether the session may have changed a path at this time. With no path, it may have run any program. */
export function wasActive(spans: readonly Span[], time: number, path?: string): boolean {
  const isRelated = (named: string): boolean =>
    path !== undefined && (pathWithin(named, path) ?? pathWithin(path, named)) !== undefined;
  // Git, and some disks, drop the fraction of the second.
  const latest = time + (time % 1000 === 0 ? 1000 : CLOCK_SLACK_MS);
  return spans.some(
    ({ from, to, paths }) => latest > from && time <= to + 1 && (paths?.some(isRelated) ?? true),
  );
}

/** Whether the session made a file or folder, whoever has written to it since. */
export function isMadeIn(spans: readonly Span[], path: string, times: FileTimes): boolean {
  return wasActiveOnFile(spans, times.birthtimeMs, path, times);
}

/** Whether the session was the last to write a file. A copy may keep an older time than its own. */
export function isWrittenIn(spans: readonly Span[], path: string, times: FileTimes): boolean {
  return wasActiveOnFile(spans, Math.max(times.mtimeMs, times.birthtimeMs), path, times);
}

/** A file keeps its times when it moves, so the call that wrote it may have known it by another name. */
function wasActiveOnFile(
  spans: readonly Span[],
  time: number,
  path: string,
  { ctimeMs }: FileTimes,
): boolean {
  if (wasActive(spans, time, path)) return true;
  // The move of a folder leaves no trace on the files in it.
  const wasMoved = ctimeMs > time && wasActive(spans, ctimeMs, path);
  const isOldName = (named: string): boolean =>
    (wasMoved || basename(named) === basename(path)) &&
    (statOf(named)?.birthtimeMs ?? Infinity) > time + CLOCK_SLACK_MS;
  return spans.some((span) =>
    span.paths?.some((named) => wasActive([span], time, named) && isOldName(named)),
  );
}
