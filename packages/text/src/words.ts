/** A number with its noun: `1 file`, `2 files`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A moment by this machine's clock, as in `2030-01-31 09:00:00`. */
export function localTime(at: string | number | Date): string {
  return new Date(at).toLocaleString("sv-SE");
}
