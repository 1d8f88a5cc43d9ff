import { addedLines, type Edit, linesOf } from "../edit.js";
import { likeness, shareIn, type Traits, traitsOf } from "./likeness.js";
import type { Block } from "./outline.js";

/** A block, and the file that it is in. */
export interface Placed extends Block {
  readonly path: string;
}

/** What each block after a change was before it. */
export type Origins = ReadonlyMap<Placed, Placed>;

/** A test that the change wrote or edited, which may carry on the checks of a lost one. */
interface Heir {
  readonly block: Placed;
  readonly origin: Placed | undefined;
  /** A table takes a test's values out of their order, so only its words can be looked for. */
  readonly trait: "words" | "phrases";
  /** All that it says, with the new rows of its table. */
  readonly says: readonly ReadonlySet<string>[];
}

const RENAMED_FROM = 0.5;
const CARRIED_FROM = 0.85;
// Tests are compared each with each. Past these sizes none is, and a lost one counts as deleted.
const MAX_READ_CHARACTERS = 2_000_000;
const MAX_COMPARED_CHARACTERS = 30_000_000;

// A table of cases, a loop over some, or a title that is made from a row.
const TABLE =
  /\.(?:each|for)\b|\bparametrize\b|\bfor\b.{0,80}\b(?:of|in|range)\b|#\[(?:test_)?case\b|@ParameterizedTest|^[\w.]+\(\s*(?:[\w$]|`[^`]*\$\{|["'][^"']*["']\s*\+)/;

const knownTraits = new WeakMap<Placed, Traits>();

/** Pairs new blocks with lost ones that were both renamed and edited, the most alike first. */
export function pairAlike(
  lost: readonly Placed[],
  fresh: readonly Placed[],
  origins: Origins,
): Origins {
  const alike = new Map<Placed, Placed>();
  const neighbours = neighboursOf(lost, origins);
  if (lost.length === 0 || !isWorthComparing(fresh, [...lost, ...neighbours])) return alike;
  const pairs = fresh.flatMap((block) => {
    const scored = (others: readonly Placed[]) =>
      others
        .filter(({ isTest }) => isTest === block.isTest)
        .map((origin) => ({ block, origin, score: likeness(read(origin), read(block)) }));
    const close = scored(lost).filter(({ score }) => score >= RENAMED_FROM);
    // Tests of one file are much alike. One that is as like a test that stays is just a new case.
    const rivals = close.length === 0 ? [] : scored(neighbours);
    const bar = rivals.reduce((best, { score }) => Math.max(best, score), 0);
    return close.filter(({ score }) => score > bar);
  });
  const taken = new Set<Placed>();
  for (const { block, origin } of pairs.sort((a, b) => b.score - a.score)) {
    if (alike.has(block) || taken.has(origin)) continue;
    alike.set(block, origin);
    taken.add(origin);
  }
  return alike;
}

/** The lost tests whose checks live on: merged into another test or a table, or split up. */
export function findCarriedOn(
  lost: readonly Placed[],
  after: readonly Placed[],
  origins: Origins,
  edits: ReadonlyMap<string, Edit>,
): Set<Placed> {
  if (lost.length === 0) return new Set();
  const tests = after.filter(({ isTest }) => isTest);
  const changed = tests.filter((test) => isTable(test) || origins.get(test)?.body !== test.body);
  const neighbours = neighboursOf(lost, origins).filter(({ isTest }) => isTest);
  if (!isWorthComparing(lost, [...changed, ...neighbours])) return new Set();

  const rows = new Map<string, ReadonlySet<string>>();
  const heirs = changed.map((block): Heir => {
    const { path } = block;
    const { words, phrases } = read(block);
    const origin = origins.get(block);
    if (!isTable(block)) return { block, origin, trait: "phrases", says: [phrases] };
    const table = rows.get(path) ?? newRows(path, edits.get(path) ?? {}, tests);
    rows.set(path, table);
    return { block, origin, trait: "words", says: [words, table] };
  });
  return new Set(
    lost.filter((test) => {
      const running = heirs.filter(({ block }) => block.off <= test.off);
      const own = {
        words: ownOf(test, neighbours, "words"),
        phrases: ownOf(test, neighbours, "phrases"),
      };
      const parts = running.filter((heir) => isPartOf(test, heir)).flatMap(({ says }) => says);
      const isHeld = (trait: Heir["trait"], says: Heir["says"]): boolean =>
        [read(test)[trait], own[trait]].every((set) => shareIn(set, says) >= CARRIED_FROM);
      return (
        running.some((heir) => isHeld(heir.trait, heir.says) && hasGained(test, heir)) ||
        isHeld("phrases", parts)
      );
    }),
  );
}

/** What a test says and none of its neighbours does. Where that is nothing, all that it says. */
function ownOf(test: Placed, neighbours: readonly Placed[], trait: Heir["trait"]): Set<string> {
  const said = [...read(test)[trait]];
  const own = said.filter((item) => !neighbours.some((other) => read(other)[trait].has(item)));
  return new Set(own.length > 0 ? own : said);
}

/** Whether an heir says something of the test's that it did not say before. */
function hasGained(test: Placed, { origin, trait, says }: Heir): boolean {
  const said = origin && read(origin)[trait];
  const missing = [...read(test)[trait]].filter((item) => !said?.has(item));
  return shareIn(new Set(missing), says) >= CARRIED_FROM;
}

function isPartOf(test: Placed, { block, origin }: Heir): boolean {
  return origin === undefined && shareIn(read(block).phrases, [read(test).phrases]) >= CARRIED_FROM;
}

/** The words that a file has gained outside its tests, where a table often stands. */
function newRows(path: string, edit: Edit, tests: readonly Placed[]): ReadonlySet<string> {
  // A call's source ends before its closing bracket.
  const bare = (line: string): string => line.trim().replace(/\)?;?$/, "");
  const own = tests.filter((test) => test.path === path).flatMap(({ source }) => linesOf(source));
  const inTests = new Set(own.flatMap((line) => [line.trim(), bare(line)]));
  const rows = addedLines(edit).filter((line) => !inTests.has(bare(line)));
  return traitsOf(path, "", rows.join("\n")).words;
}

/** The blocks that stood in a file with a lost one, and are still there. */
function neighboursOf(lost: readonly Placed[], origins: Origins): Placed[] {
  const paths = new Set(lost.map(({ path }) => path));
  return [...origins.values()].filter(({ path, name }) => name !== "" && paths.has(path));
}

function isWorthComparing(some: readonly Placed[], others: readonly Placed[]): boolean {
  const size = (blocks: readonly Placed[]): number =>
    blocks.reduce((sum, { source }) => sum + source.length, 0);
  const compared = size(some) * others.length + size(others) * some.length;
  return compared <= MAX_COMPARED_CHARACTERS && size(some) + size(others) <= MAX_READ_CHARACTERS;
}

function isTable({ source }: Placed): boolean {
  return TABLE.test(source);
}

function read(block: Placed): Traits {
  const known = knownTraits.get(block);
  if (known !== undefined) return known;
  const { path, name, source, headLength } = block;
  // Its table is part of what it checks, and stands before its name.
  const table = source.slice(0, headLength).replace(name, "");
  const traits = traitsOf(path, name, table + source.slice(headLength));
  knownTraits.set(block, traits);
  return traits;
}
