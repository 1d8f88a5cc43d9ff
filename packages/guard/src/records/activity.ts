import type { Stats } from "node:fs";
import { basename } from "node:path";
import { type Effect, pathWithin } from "@pawl/core";
import type { Filter } from "@pawl/journal";
import { realPath, statOf } from "../project/disk.js";
import type { Place } from "../project/place.js";
import { LONGEST_CALL_MS, type OpenCall, readOpenCalls } from "./open-calls.js";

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
const SECOND_MS = 1000;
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
 * When a session may have changed files. What changed at any other time is somebody else's doing.
 *
 * @param isPrompted A person has just spoken, so all since the session's last step may be theirs.
 */
export function readActivity(
  place: Place,
  session: string,
  {
    since,
    isPrompted = false,
  }: { readonly since: string | undefined; readonly isPrompted?: boolean },
): Span[] {
  const meant = { session, at: { from: since } };
  const where = { ...meant, type: ["call", ...TURN_ENDS] };
  const [last] = isPrompted ? place.journal.search({ where, newestFirst: true }) : [];
  const end = isPrompted ? Date.parse(last?.at ?? "") : Date.now();
  return [
    ...openSpans(place, session, end),
    ...recordedSpans(place, { steps: meant, opaque: meant }, end),
  ];
}

/** When any agent may have changed files, from a file's last write to its last change of any kind. */
export function readActivityAround(place: Place, times: FileTimes): Span[] {
  const iso = (time: number): string => new Date(time).toISOString();
  const from = iso(times.mtimeMs - LONGEST_CALL_MS);
  const to = iso(Math.max(times.mtimeMs, times.birthtimeMs, times.ctimeMs) + SECOND_MS);
  const meant = { steps: { at: { from, to } }, opaque: { at: { from }, from: { to } } };
  const now = Date.now();
  return [...openSpans(place, undefined, now), ...recordedSpans(place, meant, now)];
}

function openSpans(place: Place, session: string | undefined, end: number): Span[] {
  return readOpenCalls(place)
    .filter((call) => call.opaque && call.session === (session ?? call.session))
    .map(({ openedAt }) => ({ from: openedAt, to: end }));
}

/** The end of a call that names its files is not recorded, so it is taken to last until the next step. */
function recordedSpans(
  { journal }: Place,
  { steps, opaque }: { readonly steps: Filter; readonly opaque: Filter },
  end: number,
): Span[] {
  const spans: Span[] = [];
  let ofTurn: Span[] = [];
  let writing: Omit<Span, "to"> | undefined;
  const endWriting = (next: number): void => {
    if (writing !== undefined) ofTurn.push({ ...writing, to: next + WRITE_DELAY_MS });
    writing = undefined;
  };
  const where: Filter[] = [
    // Most calls matter only as the step after one that writes.
    { ...steps, type: "call", effect: (effect) => effect === "writes" || writing !== undefined },
    { ...steps, type: TURN_ENDS },
    { ...opaque, type: "session-activity" },
  ];
  for (const entry of journal.search({ where })) {
    const at = Date.parse(entry.at);
    if (entry.type === "session-activity") {
      spans.push({ from: Date.parse(entry.from), to: at });
      continue;
    }
    endWriting(at);
    if (entry.type !== "call") {
      for (const span of ofTurn) spans.push({ ...span, to: Math.min(span.to, at) });
      ofTurn = [];
    } else if (entry.writes !== undefined) {
      writing = { from: at, paths: entry.writes.length > 0 ? entry.writes : undefined };
    }
  }
  endWriting(end);
  return [...spans, ...ofTurn];
}

/** Whether the session may have changed a path at this time. With no path, it may have run any program. */
export function wasActive(spans: readonly Span[], time: number, path?: string): boolean {
  const isRelated = (named: string): boolean =>
    path !== undefined && (pathWithin(named, path) ?? pathWithin(path, named)) !== undefined;
  // Git, and some disks, drop the fraction of the second.
  const latest = time + (time % SECOND_MS === 0 ? SECOND_MS : CLOCK_SLACK_MS);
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
