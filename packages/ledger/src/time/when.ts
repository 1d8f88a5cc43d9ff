import { PawlError } from "@pawl/core";
import { quote } from "@pawl/text";
import { DateTime } from "luxon";
import { inZone } from "./calendar.js";
import { readDuration } from "./duration.js";

/** What a typed date is read against. */
export interface WhenContext {
  readonly now: number;
  readonly timeZone: string;
  /** A deadline looks ahead and takes the end of a day. A record looks back and takes its start. */
  readonly looking: "ahead" | "back";
}

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const NEAR_DAYS = new Map(Object.entries({ yesterday: -1, today: 0, tonight: 0, tomorrow: 1 }));
const CLOCK = /(?:^| )(?:at )?(\d{1,2})(?::(\d\d)(?::(\d\d))? ?(am|pm)?| ?(am|pm))$/;
const YEAR_FIRST = ["yyyy-M-d", "yyyy/M/d", "yyyy.M.d", "yyyyMMdd"];
const NAMED_MONTH = ["d MMM", "d MMMM", "MMM d", "MMMM d"];

/**
 * Reads a date as people type it: `2027-01-05`, `5 Jan 17:00`, `tomorrow`, `friday`, `3d`.
 * Text with two readings, such as `01/02/2027`, is refused with both.
 */
export function parseWhen(text: string, context: WhenContext): number {
  const [first, ...others] = text.length > 80 ? [] : readings(text, context);
  if (first === undefined) {
    const near = context.looking === "ahead" ? "tomorrow" : "yesterday";
    throw new PawlError(
      `${quote(text.slice(0, 80))} is not a date. ` +
        `Write one like 2027-01-05, 2027-01-05 17:00, ${near}, friday or 3d.`,
    );
  }
  if (others.length === 0) return first.toMillis();
  const choices = [first, ...others].map(describe).join(" or ");
  throw new PawlError(`${quote(text)} could mean ${choices}. Write the one you mean that way.`);
}

function readings(text: string, context: WhenContext): DateTime[] {
  const now = inZone(context.now, context.timeZone);
  const sign = context.looking === "ahead" ? 1 : -1;
  const words = text.toLowerCase().replace(/,/g, " ").replace(/\s+/g, " ").trim();

  const relative = /^(?:in |\+)?(.*?)( ago)?$/.exec(words);
  const length = relative?.[1] ?? "";
  const direction = relative?.[2] ? -1 : sign;
  if (/^\d{1,3} ?m$/.test(length)) {
    const count = direction * Number.parseInt(length, 10);
    return [now.plus({ minutes: count }), now.plus({ months: count })];
  }
  const months = /^(\d{1,3}) ?(mo|months?)$/.exec(length);
  if (months) return [now.plus({ months: direction * Number(months[1]) })];
  const milliseconds = words === "now" ? 0 : readDuration(length);
  if (milliseconds !== undefined) return valid([now.plus(direction * milliseconds)]);

  const stamp = /^(\d{4}-\d\d-\d\d)[t ](\d\d:\d\d\S*?) ?(z|utc|[+-]\d\d(?::?\d\d)?)?$/.exec(words);
  if (stamp && !/[ap]m$/.test(words)) {
    const offset = stamp[3]?.replace(/z|utc/, "Z");
    const time = DateTime.fromISO(`${stamp[1]}T${stamp[2]}${offset ?? ""}`, { zone: now.zone });
    return valid([time]).flatMap((one) => (offset ? [one] : one.getPossibleOffsets()));
  }

  const clock = CLOCK.exec(words);
  const found = valid(days(clock ? words.slice(0, clock.index) || "today" : words, now, sign));
  if (clock) return found.flatMap((day) => atClock(day, clock));
  return found.map((day) => (sign > 0 ? day.endOf("day") : day.startOf("day")));
}

function days(words: string, now: DateTime, sign: number): DateTime[] {
  const near = NEAR_DAYS.get(words);
  if (near !== undefined) return [now.plus({ days: near })];

  const [, next, name = ""] = /^(next )?([a-z]{3,})$/.exec(words) ?? [];
  const weekday = name === "" ? 0 : WEEKDAYS.findIndex((day) => day.startsWith(name)) + 1;
  if (weekday > 0) {
    const away = (7 + sign * (weekday - now.weekday)) % 7;
    const nearest = now.plus({ days: sign * away });
    if (next && away === 0) return [nearest.plus({ weeks: 1 })];
    return next || away === 0 ? [nearest, nearest.plus({ weeks: sign })] : [nearest];
  }

  const read = (text: string, formats: readonly string[]): DateTime[] =>
    valid(formats.map((f) => DateTime.fromFormat(text, f, { zone: now.zone, locale: "en-US" })));
  if (/^\d\d?[/.-]\d\d?[/.-]\d{4}$/.test(words)) {
    return read(words.replace(/[.-]/g, "/"), ["d/M/yyyy", "M/d/yyyy"]);
  }
  if (/^\d{4}/.test(words)) return read(words, YEAR_FIRST);

  const named = words.replace(/(?<=\d)(st|nd|rd|th)\b/, "").replace(/-/g, " ");
  const withYear = NAMED_MONTH.map((format) => `${format} yyyy`);
  if (/\d{4}$/.test(named)) return read(named, withYear);
  return [now.year, now.year + sign]
    .flatMap((year) => read(`${named} ${year}`, withYear))
    .filter((day) => sign * (day.toMillis() - now.startOf("day").toMillis()) >= 0)
    .slice(0, 1);
}

function atClock(day: DateTime, match: RegExpExecArray): DateTime[] {
  const [hours = 0, minute = 0, second = 0] = match.slice(1, 4).map((part) => Number(part ?? 0));
  const half = match[4] ?? match[5];
  if (hours > (half ? 12 : 23) || minute > 59 || second > 59) return [];
  const hour = half ? (hours % 12) + (half === "pm" ? 12 : 0) : hours;
  // When the clocks go back, one local time happens twice.
  return day.set({ hour, minute, second, millisecond: 0 }).getPossibleOffsets();
}

/** The distinct times among them that exist and have a four-digit year. */
function valid(times: readonly DateTime[]): DateTime[] {
  const real = times.filter((time) => time.isValid && time.year >= 1970 && time.year <= 9999);
  return [...new Map(real.map((time) => [time.toMillis(), time])).values()];
}

function describe(time: DateTime): string {
  const wholeDay = time.equals(time.endOf("day")) || time.equals(time.startOf("day"));
  const form = time.toFormat(wholeDay ? "yyyy-MM-dd" : "yyyy-MM-dd'T'HH:mmZZ");
  return `${form} (${time.toFormat("cccc d MMMM")})`;
}
