import type { Cursor } from "./cursor.js";
import type { Value } from "./values.js";

/**
 * Keeps track of which values are only likely. Such a value is good enough to name a file, where a
 * mistake lists one too many. It must not decide a condition, where a mistake hides a change.
 */
export class Doubts {
  /** Something that is only likely has been read since this was last cleared. */
  arose = false;

  /** Above zero in a branch that may or may not be taken. */
  branching = 0;

  private readonly names = new Set<string>();

  constructor(private readonly source: Cursor) {}

  /** Notes that variables are set from what has just been read. */
  passTo(names: readonly string[]): void {
    if (this.arose) for (const name of names) this.names.add(name);
  }

  /** Notes that a variable is read. One that is set in several places may be set out of sight. */
  read(name: string, value: Value): void {
    const isModule = value.type === "name" && !/^(?:true|false)$/i.test(value.name);
    this.arose ||= !isModule && (this.names.has(name) || this.source.timesSet(name) > 1);
  }
}
