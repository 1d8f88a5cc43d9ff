import { changedBetween, isSameTreeFile, type Tree, type TreeFile, treeFileOf } from "@pawl/git";
import type { TestChange } from "@pawl/oracle";
import { type FileEdits, hasLargeFile, linesOf, pairOf } from "./agent-edits.js";
import { withoutHunks } from "./hunks.js";

/** How the tests differ from the frozen ones by a person's doing. */
export interface PersonsChanges {
  /** Each `own` is the frozen version with the person's patch on it. */
  readonly changes: readonly TestChange[];
  /** Files in which the person's lines cannot be parted from an agent's. */
  readonly mixed: readonly string[];
}

type Edits = ReadonlyMap<string, () => FileEdits>;

/** Compares two sets of tests, and leaves out all that agents are known to have written. */
export function findPersonsChanges(frozen: Tree, now: Tree, edits: Edits): PersonsChanges {
  const changes: TestChange[] = [];
  const mixed: string[] = [];
  const paths = changedBetween(frozen, now);
  for (const path of paths) {
    const [was, is] = [frozen.get(path), now.get(path)];
    const known = edits.get(path)?.();
    if (known?.pairs.includes(pairOf(was, is))) continue;
    if (is === undefined) {
      if (!known?.deleted) changes.push({ path, frozen: was, own: undefined });
      continue;
    }
    const origin =
      was === undefined && known === undefined ? movedFrom(is, frozen, now, edits) : path;
    const own = withoutEdits(is, frozen.get(origin ?? path), edits.get(origin ?? path)?.());
    if (own === "mixed") mixed.push(path);
    else if (!isSameTreeFile(own, was)) changes.push({ path, frozen: was, own });
  }
  // A test that is gone may have moved into a file that cannot be taken.
  const mayHaveMoved = mixed.some((path) => !frozen.has(path) && !edits.has(path));
  return { changes: changes.filter(({ own }) => own !== undefined || !mayHaveMoved), mixed };
}

function withoutEdits(
  file: TreeFile,
  frozen: TreeFile | undefined,
  known: FileEdits | undefined,
): TreeFile | "mixed" | undefined {
  if (known === undefined) return file;
  const lines = linesOf(file);
  const rest = withoutHunks(lines, linesOf(frozen), known.hunks, known.agreed);
  if (rest === undefined) return "mixed";
  if (rest === lines) return file;
  if (hasLargeFile(rest)) return `${rest}` === `${linesOf(frozen)}` ? frozen : "mixed";
  // What a person adds to an agent's own file cannot stand without the rest of it.
  if (frozen === undefined && known.created)
    return rest.join("").trim() === "" ? undefined : "mixed";
  return treeFileOf(Buffer.from(rest.join("\n"), "latin1"), frozen?.mode ?? file.mode);
}

/** The file that an agent has edited, that is gone, and that has most of this one's lines. */
function movedFrom(file: TreeFile, frozen: Tree, now: Tree, edits: Edits): string | undefined {
  const gone = [...edits].filter(([path]) => !now.has(path));
  const lines = gone.length === 0 ? [] : linesOf(file).filter((line) => /\w/.test(line));
  const shares = gone.map(([path, read]) => {
    const had = new Set([
      ...linesOf(frozen.get(path)),
      ...read().hunks.flatMap(({ added }) => added),
    ]);
    return { path, share: lines.filter((line) => had.has(line)).length / lines.length };
  });
  const [best] = shares.sort((a, b) => b.share - a.share);
  // Any two small test files share their imports.
  return best !== undefined && best.share > 0.75 ? best.path : undefined;
}
