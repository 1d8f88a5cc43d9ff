import { pathSet } from "@pawl/core";
import { contentsOf, LINK_MODE, type Tree } from "@pawl/git";
import { CODE, claimsOn, findTestSupport, type Loads, readLoads } from "@pawl/source";
import { readCache, statIfAny, writeCache } from "@pawl/state";
import type { GateSettings } from "../settings.js";

const FOREIGN = /(^|\/)(node_modules|site-packages|vendor|third_party|\.yarn)\//;
const SETS_UP = /(conftest|setup|teardown|check|verify)[^/]*$/i;
// What is larger was generated.
const MAX_BYTES = 1024 * 1024;

// A caller with no cache folder often asks about two trees that share most of their files.
let lastRead: ReadonlyMap<string, Loads> = new Map();

/**
 * Patterns for the fixtures, mocks and helpers that only the tests of a tree load. An exception in
 * the config, such as `!fixtures/prices.json`, holds for them too.
 *
 * @param cacheDir Where to keep what each file loads, so that it is parsed once.
 */
export function findSupportPatterns(
  tree: Tree,
  { gate, safety = {} }: GateSettings,
  gatePatterns: readonly string[],
  cacheDir?: string,
): readonly string[] {
  // Nothing would judge an edit to them.
  if (gate.iteration === undefined) return [];
  const files = [...tree].filter(([path, { mode }]) => mode !== LINK_MODE && !FOREIGN.test(path));
  const readable = files.filter(
    ([path, { from }]) =>
      (CODE.test(path) || /(\.html|Dockerfile|package\.json|go\.mod)$/.test(path)) &&
      !("path" in from && (statIfAny(from.path)?.size ?? 0) > MAX_BYTES),
  );
  const texts = new Map<string, Buffer>();
  for (const [path, , bytes] of contentsOf(readable))
    if (bytes.length <= MAX_BYTES) texts.set(path, bytes);
  const read = (path: string): string => new TextDecoder().decode(texts.get(path));

  const cachePath = cacheDir && `${cacheDir}/loads.json`;
  const known = new Map(cachePath ? readCache<[string, Loads][]>(cachePath) : []);
  const used = new Map<string, Loads>();
  const loadsOf = (path: string): Loads => {
    const key = `${tree.get(path)?.id} ${path}`;
    const loads = known.get(key) ?? lastRead.get(key) ?? readLoads(path, read(path));
    used.set(key, loads);
    return loads;
  };
  const paths = files.map(([path]) => path);
  const {
    test_paths = [],
    append_only_paths = [],
    protected_paths = [],
    holdout_paths = [],
  } = safety;
  const lists = [test_paths, append_only_paths, holdout_paths].map((list) => pathSet(list));
  // These hold other things too, such as code that is protected for its own sake.
  const mixed = [protected_paths, gatePatterns].map((list) => pathSet(list));
  const isTest = (path: string): boolean =>
    lists.some(({ has }) => has(path)) ||
    (mixed.some(({ has }) => has(path)) && (claimsOn(path).length > 0 || SETS_UP.test(path)));
  const { patterns } = findTestSupport({ paths, read, loadsOf }, isTest);
  lastRead = used;
  if (cachePath && [...used.keys()].some((key) => !known.has(key)))
    writeCache(cachePath, [...used]);
  const exceptions = [...test_paths, ...append_only_paths, ...protected_paths].filter((pattern) =>
    pattern.startsWith("!"),
  );
  return patterns.length === 0 ? [] : [...patterns, ...exceptions];
}
