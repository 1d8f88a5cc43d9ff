import { addedLines, type Edit, linesOf } from "../edit.js";
import { likeness, shareIn, type Traits, traitsOf } from "./likeness.js";
import type { Block } from "./outline.js";

/** A block, and the file that it is in. */
export interface Placed extends Block {
  readonly path: string;
}

/** What each block after a change was before it. */
export type Origins = ReadonlyMap<Placed, Placed>;

const RENAMED_FROM = 0.5;
const CARRIED_FROM = 0.85;
// Each lost test is compared with each new one. Past these sizes none is, and it counts as deleted.
const MAX_READ_CHARACTERS = 2_000_000;
const MAX_COMPARED_CHARACTERS = 50_000_000;

// A table of cases, a loop over some, or a title that is made from a row.
const TABLE =
  /\.(?:each|for)\b|\bparametrize\b|\bfor\b.{0,80}\b(?:of|in|range)\b|#\[(?:test_)?case\b|@ParameterizedTest|^[\w.]+\(\s*(?:[\w$]|`[^`]*\$\{|["'][^"']*["']\s*\+)/;

/** Pairs new blocks with lost ones that were both renamed and edited, the most alike first. */
export function pairAlike(lost: readonly Placed[], fresh: readonly Placed[]): Origins {
  const origins = new Map<Placed, Placed>();
  if (!isWorthComparing(lost, fresh)) return origins;
  const candidates = fresh.map((block) => ({ block, traits: read(block) }));
  const pairs = lost.flatMap((origin) => {
    const was = read(origin);
    return candidates
      .filter(({ block }) => block.isTest === origin.isTest)
      .map(({ block, traits }) => ({ block, origin, score: likeness(was, traits) }))
      .filter(({ score }) => score >= RENAMED_FROM);
  });
  const taken = new Set<Placed>();
  for (const { block, origin } of pairs.sort((a, b) => b.score - a.score)) {
    if (origins.has(block) || taken.has(origin)) continue;
    origins.set(block, origin);
    taken.add(origin);
  }
  return origins;
}

/** A test that the change wrote or edited, which may carry on the work of a lost one. */
interface Heir {
  readonly block: Placed;
  /** All that it says, with its table if it has one. */
  readonly says: ReadonlySet<string>[];
  readonly said: ReadonlySet<string> | undefined;
  /** A table takes a test's values out of their order, so only its words can be looked for. */
  readonly trait: "words" | "phrases";
  readonly phrases: ReadonlySet<string>;
}

/** The lost tests whose checks live on: merged into another test or a table, or split up. */
export function findCarriedOn(
  lost: readonly Placed[],
  after: readonly Placed[],
  origins: Origins,
  edits: ReadonlyMap<string, Edit>,
): Set<Placed> {
  const isTable = ({ source }: Placed): boolean => TABLE.test(source);
  const tests = lost.length === 0 ? [] : after.filter(({ isTest }) => isTest);
  const changed = tests.filter(
    (test) => isTable(test) || origins.get(test)?.source !== test.source,
  );
  if (!isWorthComparing(lost, changed)) return new Set();

  const rows = new Map(
    [...new Set(changed.filter(isTable).map(({ path }) => path))].map((path) => {
      return [path, newRows(path, edits.get(path) ?? {}, tests)];
    }),
  );
  const heirs = changed.map((block): Heir => {
    const trait = isTable(block) ? "words" : "phrases";
    const whole = ({ path, source }: Placed): Traits => traitsOf(path, "", source);
    const origin = origins.get(block);
    const table = trait === "words" ? rows.get(block.path) : undefined;
    const says = [whole(block)[trait], ...(table ? [table] : [])];
    return {
      block,
      says,
      said: origin && whole(origin)[trait],
      trait,
      phrases: read(block).phrases,
    };
  });
  return new Set(
    lost.filter((test) => {
      const was = read(test);
      const running = heirs.filter(({ block }) => block.off <= test.off);
      return running.some((heir) => isMergedInto(heir, was)) || isSplitAmong(running, was);
    }),
  );
}

function isMergedInto({ says, said, trait }: Heir, was: Traits): boolean {
  if (shareIn(was[trait], ...says) < CARRIED_FROM) return false;
  // Neighbours say much the same. What only the lost test said must be what the heir has gained.
  const own = new Set([...was[trait]].filter((item) => !said?.has(item)));
  return shareIn(own, ...says) >= CARRIED_FROM;
}

function isSplitAmong(heirs: readonly Heir[], { phrases }: Traits): boolean {
  const parts = heirs
    .filter((heir) => heir.said === undefined && shareIn(heir.phrases, phrases) >= CARRIED_FROM)
    .map((heir) => heir.phrases);
  return shareIn(phrases, ...parts) >= CARRIED_FROM;
}

/** The words that a file has gained outside its tests, where a table often stands. */
function newRows(path: string, edit: Edit, tests: readonly Placed[]): ReadonlySet<string> {
  const own = tests.filter((test) => test.path === path).flatMap(({ source }) => linesOf(source));
  // A call's span ends before its closing bracket.
  const bare = (line: string): string => line.trim().replace(/\);?$/, "");
  const inTests = new Set(own.flatMap((line) => [line.trim(), bare(line)]));
  const rows = addedLines(edit).filter((line) => !inTests.has(bare(line)));
  return traitsOf(path, "", rows.join("\n")).words;
}

function isWorthComparing(lost: readonly Placed[], others: readonly Placed[]): boolean {
  const size = (blocks: readonly Placed[]): number =>
    blocks.reduce((sum, { source }) => sum + source.length, 0);
  const compared = size(lost) * others.length + size(others) * lost.length;
  const isSmall = size(lost) + size(others) <= MAX_READ_CHARACTERS;
  return compared > 0 && compared <= MAX_COMPARED_CHARACTERS && isSmall;
}

function read({ path, name, source, headLength }: Placed): Traits {
  return traitsOf(path, name, source.slice(headLength));
}
