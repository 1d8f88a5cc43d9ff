import { parseSettings, type SettingsSyntax } from "./settings-file.js";

/** A test of the value for each setting, by its dotted name: `permissions.allow`. */
export type ValueChecks = Readonly<Record<string, (value: unknown) => boolean>>;

/**
 * Whether two versions of a JSON settings file differ only in the named settings, each of which is
 * now gone or passes its test. A missing file is `undefined`.
 */
export function changesOnly(
  checks: ValueChecks,
  before: string | undefined,
  after: string | undefined,
  syntax?: SettingsSyntax,
): boolean {
  try {
    const read = (text = "{}"): Map<string, unknown> =>
      new Map(flatten(parseSettings(text, syntax), "", Object.keys(checks)));
    const [old, now] = [read(before), read(after)];
    return [...old.keys(), ...now.keys()].every((key) => {
      if (JSON.stringify(old.get(key)) === JSON.stringify(now.get(key))) return true;
      return Object.hasOwn(checks, key) && (!now.has(key) || checks[key]?.(now.get(key)));
    });
  } catch {
    // A client discards a file that is not valid, and the hooks with it.
    return false;
  }
}

/** Opens up just those objects that hold a named setting. */
function flatten(object: object, prefix: string, names: readonly string[]): [string, unknown][] {
  return Object.entries(object).flatMap(([key, value]): [string, unknown][] => {
    const name = prefix + (key.includes(".") ? JSON.stringify(key) : key);
    const isParent = value?.constructor === Object && names.some((n) => n.startsWith(`${name}.`));
    return isParent ? flatten(value, `${name}.`, names) : [[name, value]];
  });
}
