import { diffArrays } from "diff";

/** Neighbouring lines that an agent put in a file, and those that they replaced. */
export interface Hunk {
  readonly added: readonly string[];
  readonly removed: readonly string[];
  /** The lines on either side. There is none at the start or the end of the file. */
  readonly above?: string | undefined;
  readonly below?: string | undefined;
}

type Lines = readonly string[];
type Spelling = (line: string) => string;

// Past this a file counts as replaced whole, which keeps the comparison quick.
const MAX_EDITS = 2_000;
// A shorter line, such as `});` or `else:`, is nobody's own.
const MIN_TELLING = 8;

const exactly: Spelling = (line) => line;
/** A line without what a formatter changes. */
export const bare: Spelling = (line) => line.replace(/[\s;,"']/g, "");

/** The hunks that lead from one version of a file to another. */
export function hunksBetween(before: Lines, after: Lines): Hunk[] {
  const parts = diffArrays([...before], [...after], { maxEditLength: MAX_EDITS });
  if (parts === undefined) return [{ added: after, removed: before }];
  const hunks: { added: string[]; removed: string[]; above?: string; below?: string }[] = [];
  let open: (typeof hunks)[number] | undefined;
  let above: string | undefined;
  for (const [index, { value, added, removed }] of parts.entries()) {
    // A blank line or a bracket that two changes happen to share does not part them.
    const isGap = open && index < parts.length - 1 && value.every((line) => !/\w/.test(line));
    if (added || removed || isGap) {
      if (open === undefined) hunks.push({ added: [], removed: [], above });
      open = hunks.at(-1);
      if (open && !removed) open.added = open.added.concat(value);
      if (open && !added) open.removed = open.removed.concat(value);
      continue;
    }
    if (open !== undefined) open.below = value[0];
    open = undefined;
    above = value.at(-1);
  }
  return hunks;
}

/** Whether a version of a file has a hunk that `frozen` has not. */
export function hasHunk(lines: Lines, { added, removed }: Hunk, frozen: Lines): boolean {
  const gain = (block: Lines): number =>
    placesOf(block, lines, exactly).length - placesOf(block, frozen, exactly).length;
  return added.length > 0 ? gain(added) > 0 : gain(removed) < 0;
}

/** Whether a version of a file is as a hunk would leave it. */
export function agreesWith(lines: Lines, { added, removed }: Hunk): boolean {
  const has = (block: Lines): boolean => placesOf(block, lines, exactly).length > 0;
  return added.length > 0 ? has(added) : !has(removed);
}

/**
 * A file without the hunks that an agent made in it, however they came to be there. There is no
 * result where some of the agent's lines are left and cannot be told from the person's.
 *
 * @param hunks The oldest first.
 * @param agreed Lines of those hunks that a person has accepted, spelt `bare`.
 */
export function withoutHunks(
  lines: Lines,
  frozen: Lines,
  hunks: readonly Hunk[],
  agreed: Lines = [],
): Lines | undefined {
  let result = lines;
  const settled = new Set(agreed);
  const left: Hunk[] = [];
  for (const hunk of hunks.toReversed()) {
    const undone = undo(result, hunk, frozen);
    if (undone === undefined) left.push(hunk);
    else for (const line of hunk.added) settled.add(bare(line));
    result = undone ?? result;
  }
  return left.some((hunk) => leavesTrace(result, hunk, frozen, settled)) ? undefined : result;
}

function undo(lines: Lines, hunk: Hunk, frozen: Lines): Lines | undefined {
  const { added, removed } = hunk;
  const onlyLaysOut = added.map(bare).join("") === removed.map(bare).join("");
  for (const spell of onlyLaysOut ? [exactly] : [exactly, bare]) {
    const fit = (at: number): number =>
      Number(spell(lines[at - 1] ?? "") === spell(hunk.above ?? "")) +
      Number(spell(lines[at + added.length] ?? "") === spell(hunk.below ?? ""));
    const count = (block: Lines, within: Lines): number => placesOf(block, within, spell).length;
    const lacksRemoved = removed.length === 0 || count(removed, lines) < count(removed, frozen);
    const places = placesOf(added, lines, spell).sort((a, b) => fit(b) - fit(a));
    const [at] = places;
    if (at === undefined) continue;
    const isGained = added.length > 0 && places.length > count(added, frozen);
    // Short lines turn up by chance, so they must also stand where the agent put them.
    const isThere = added.some(isTelling)
      ? isGained
      : fit(at) === 2 && (isGained || (removed.length > 0 && lacksRemoved));
    if (isThere) return lines.slice(0, at).concat(removed, lines.slice(at + added.length));
  }
  return undefined;
}

/** A formatter may have wrapped the agent's lines, so they are looked for in the text as a whole. */
function leavesTrace(
  lines: Lines,
  hunk: Hunk,
  frozen: Lines,
  settled: ReadonlySet<string>,
): boolean {
  const [now, was] = [lines.map(bare).join(""), frozen.map(bare).join("")];
  const gain = (line: string): number => now.split(line).length - was.split(line).length;
  const [added, removed] = [hunk.added.map(bare), hunk.removed.map(bare)];
  const replaced = removed.join("");
  const isOwn = (line: string): boolean =>
    isTelling(line) && !settled.has(line) && !replaced.includes(line);
  if (added.some((line) => isOwn(line) && gain(line) > 0)) return true;
  // Lines that the agent took out are still gone, and what stood around them is not.
  const isPlaceKept = [hunk.above, hunk.below].every((line) => now.includes(bare(line ?? "")));
  const isCut =
    added.join("").length < replaced.length &&
    added.length < removed.length &&
    added.every((line) => now.includes(line));
  return isCut && isPlaceKept && removed.some((line) => isTelling(line) && gain(line) < 0);
}

function isTelling(line: string): boolean {
  return bare(line).length >= MIN_TELLING;
}

function placesOf(block: Lines, lines: Lines, spell: Spelling): number[] {
  const [wanted, spelt] = [block.map(spell), lines.map(spell)];
  const places: number[] = [];
  for (let at = 0; at + wanted.length <= spelt.length; at += 1) {
    if (wanted.every((line, offset) => spelt[at + offset] === line)) places.push(at);
  }
  return places;
}
