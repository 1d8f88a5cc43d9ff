/** As `toISOString`, which first looks up the time zone, and so costs a hook a third of a millisecond. */
export function isoTime(date: Date): string {
  const digits = (value: number, count = 2): string => `${value}`.padStart(count, "0");
  const day = `${date.getUTCFullYear()}-${digits(date.getUTCMonth() + 1)}-${digits(date.getUTCDate())}`;
  const minute = `${digits(date.getUTCHours())}:${digits(date.getUTCMinutes())}`;
  return `${day}T${minute}:${digits(date.getUTCSeconds())}.${digits(date.getUTCMilliseconds(), 3)}Z`;
}
