import { type PathSet, pathSet } from "../path-set.js";
import { DEFAULT_DENYLIST } from "../policies/denylist.js";

/** The keys of `[safety]` that make up the denylist. */
interface DenylistSettings {
  readonly denylist?: readonly string[] | undefined;
  readonly extra_denylist: readonly string[];
  readonly migration_loop: boolean;
  readonly test_paths?: readonly string[];
  readonly append_only_paths?: readonly string[];
}

type Options = { readonly ignoreCase: boolean };

/** The default entries that stand for code. A test of that code, in a folder named for it, is none. */
const CODE_FOLDERS = ["**/auth/**", "**/payments/**", "**/billing/**"];

/**
 * The denylist in force: the configured or the default list, and what `gate.yaml` adds.
 * A declared migration loop drops the entries for migration folders and keeps all others.
 */
export function denylistOf(settings: DenylistSettings, { ignoreCase = false } = {}): PathSet {
  const { denylist, extra_denylist: extra, test_paths = [], append_only_paths = [] } = settings;
  const options = { ignoreCase };
  const setOf = (list: readonly string[], excused?: Excused): PathSet =>
    listedSet(settings.migration_loop ? list.filter(isNoMigration) : list, options, excused);
  let tests: readonly PathSet[] | undefined;
  const isTestOfCode: Excused = (entry, path) => {
    tests ??= [test_paths, append_only_paths].map((patterns) => pathSet(patterns, options));
    return CODE_FOLDERS.includes(entry) && tests.some((set) => set.has(path));
  };
  // An exception in gate.yaml can narrow the default list, but not one that was written out.
  const own = denylist
    ? setOf(denylist)
    : setOf([...DEFAULT_DENYLIST, ...extra.filter(isException)], isTestOfCode);
  const sets = [own, setOf(extra)];
  return {
    get bases(): readonly string[] {
      return sets.flatMap(({ bases }) => bases);
    },
    has: (path: string): boolean => sets.some((set) => set.has(path)),
  };
}

type Excused = (entry: string, path: string) => boolean;

/** Each excuse holds against its own entry alone, so `auth/foreign_keys.py` is still caught by `auth`. */
function listedSet(list: readonly string[], options: Options, excused?: Excused): PathSet {
  const whole = pathSet(list, options);
  const entries = list.filter((entry) => !isException(entry));
  // Few paths get past the first test, so each entry's own set waits for one that does.
  let sets: readonly (readonly [string, PathSet])[] | undefined;
  return {
    get bases(): readonly string[] {
      return whole.bases;
    },
    has(path: string): boolean {
      if (!whole.has(path)) return false;
      sets ??= entries.map((entry) => [entry, pathSet([entry], options)]);
      return sets.some(
        ([entry, { has }]) =>
          has(path) && has(withoutAccidents(entry, path)) && !excused?.(entry, path),
      );
    },
  };
}

/** Three of the stock globs match some names by accident. This blots those names out. */
function withoutAccidents(entry: string, path: string): string {
  switch (entry.replace(/^\*\*\//, "")) {
    case ".env.*":
      return path.replace(/\.env(\.[\w-]+)*\.(example|sample|template|tmpl|dist)$/i, "x");
    case "*_key*":
      return path.replace(
        /(?<![a-z])(foreign|sort|cache|hot|partition|composite|unique|dict|i18n)_key|_key(board|word|map|bind|frame|press|code|down|up)/gi,
        "x",
      );
    case "*_secret*":
      return path.replace(/_secretar/gi, "x");
    default:
      return path;
  }
}

function isNoMigration(entry: string): boolean {
  return !/^(?!!)(.*\/)?(migrations|migrate)(\/|\/\*\*)?$/.test(entry);
}

function isException(entry: string): boolean {
  return entry.startsWith("!");
}
