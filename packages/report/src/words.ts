import { listSome, localTime, quote } from "@pawl/text";

/** The first few of a list on one line. */
export function joinSome(items: readonly string[], separator = ", "): string {
  return listSome(items).join(separator);
}

/** A clause as a sentence. */
export function sentence(clause: string): string {
  const text = clause.trim();
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/(^|[.!?])$/.test(text) ? "" : "."}`;
}

/** A session by the start of its id: two groups of a UUID, whose first may be only a time. */
export function shortSession(session: string): string {
  return quote(session.slice(0, 13));
}

/** An ISO time as a local date and time, to the minute. */
export function localMinute(at: string): string {
  return localTime(at).slice(0, 16);
}

/** An ISO time as the local hour and minute. */
export function clockTime(at: string): string {
  return localMinute(at).slice(11);
}
