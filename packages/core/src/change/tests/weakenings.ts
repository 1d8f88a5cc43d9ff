import type { Edit } from "../edit.js";
import { languageOf } from "../source/language.js";
import { dialectOf } from "./dialects.js";
import { type Mark, outline } from "./outline.js";
import { findCarriedOn, type Origins, type Placed, pairAlike } from "./reworked.js";

/** One way in which a change makes the tests ask for less. An empty `test` is the whole file. */
export interface Weakening {
  readonly kind: "delete" | "skip" | "focus" | "timeout";
  readonly path: string;
  readonly test: string;
}

// Jest and Vitest allow this long unless told otherwise, so a first timeout above it is a raise.
const JAVASCRIPT_DEFAULT_MS = 5000;

/** Compares the tests on both sides of a change. One that was moved, renamed, split or merged is not lost. */
export function findWeakenings(edits: ReadonlyMap<string, Edit>): Weakening[] {
  const blocks = (side: keyof Edit): Placed[] =>
    [...edits].flatMap(([path, { [side]: text }]) => {
      const dialect = dialectOf(path);
      if (dialect === undefined || text === undefined) return [];
      return outline(path, text, dialect).map((block) => ({ ...block, path }));
    });
  const [before, after] = [blocks("before"), blocks("after")];
  const origins = pairUp(before, after);
  const kept = new Set(origins.values());
  const lost = before.filter((block) => block.isTest && !kept.has(block));
  const carriedOn = findCarriedOn(lost, after, origins, edits);
  return [
    ...lost.filter((block) => !carriedOn.has(block)).map((block) => found("delete", block)),
    ...compareAll(after, origins),
  ];
}

/** Finds what each block was before, by the surest sign first. */
function pairUp(before: readonly Placed[], after: readonly Placed[]): Origins {
  const signs = [
    ({ path, name, body }: Placed) => [path, name, body],
    ({ path, name }: Placed) => [path, name],
    ({ name, body }: Placed) => [name, body],
    ({ name }: Placed) => [name],
    ({ body }: Placed) => [body],
  ];
  const origins = new Map<Placed, Placed>();
  for (const sign of signs) {
    const keyOf = (block: Placed): string => [block.isTest, ...sign(block)].join("\0");
    const taken = new Set(origins.values());
    const waiting = new Map<string, Placed[]>();
    for (const block of before.filter((candidate) => !taken.has(candidate))) {
      const key = keyOf(block);
      if (!waiting.get(key)?.push(block)) waiting.set(key, [block]);
    }
    for (const block of after.filter((candidate) => !origins.has(candidate))) {
      const origin = waiting.get(keyOf(block))?.shift();
      if (origin !== undefined) origins.set(block, origin);
    }
  }
  const taken = new Set(origins.values());
  const alike = pairAlike(
    before.filter((block) => block.name !== "" && !taken.has(block)),
    after.filter((block) => block.name !== "" && !origins.has(block)),
    origins,
  );
  return new Map([...origins, ...alike]);
}

function compareAll(after: readonly Placed[], origins: Origins): Weakening[] {
  // For each block of the file at hand, whether a skip of it or of its suite has been reported.
  let reported: boolean[] = [];
  return after.flatMap((block, at) => {
    if (block.path !== after[at - 1]?.path) reported = [];
    const origin = origins.get(block);
    const own = compare(origin, block);
    const isKnown = reported[block.parent] === true || own.some(({ kind }) => kind === "skip");
    // A test is also skipped by being moved into a suite that is.
    const isMovedOff = !isKnown && origin !== undefined && block.off > origin.off;
    reported.push(isKnown || isMovedOff);
    return isMovedOff ? [found("skip", block), ...own] : own;
  });
}

function compare(origin: Placed | undefined, block: Placed): Weakening[] {
  const count = (of: Placed | undefined, mark: Mark): number =>
    of?.marks.filter((candidate) => candidate === mark).length ?? 0;
  const gains = (mark: Mark): boolean => count(block, mark) > count(origin, mark);
  const skips = gains("skip") || (origin !== undefined && gains("conditionalSkip"));
  return [
    ...(skips ? [found("skip", block)] : []),
    ...(gains("focus") ? [found("focus", block)] : []),
    ...(origin !== undefined && waitsLonger(origin, block) ? [found("timeout", block)] : []),
  ];
}

function waitsLonger(origin: Placed, block: Placed): boolean {
  const longestFirst = ({ timeouts }: Placed): number[] => timeouts.toSorted((a, b) => b - a);
  const [was, is] = [longestFirst(origin), longestFirst(block)];
  // Other runners wait for ever unless told, so there a new timeout only tightens.
  const unset = languageOf(block.path) === "javascript" ? JAVASCRIPT_DEFAULT_MS : Infinity;
  if (is.length > was.length && unset === Infinity) return was.some((old) => !is.includes(old));
  return is.some((timeout, rank) => timeout > (was[rank] ?? unset));
}

function found(kind: Weakening["kind"], { path, name }: Placed): Weakening {
  return { kind, path, test: name };
}
