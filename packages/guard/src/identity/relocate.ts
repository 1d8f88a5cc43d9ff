import { readTextIfAny } from "@pawl/git";
import { namesIn, writeAtomically } from "@pawl/state";
import { OWNER_FILE } from "./owner.js";

/** Where a folder was, and where it is. They may be the same. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

/** A value in which each absolute path, as a string or a key, has followed the innermost folder that holds it. */
export function relocate<T>(value: T, moves: readonly Move[]): T {
  const innermostFirst = moves.toSorted((a, b) => b.from.length - a.from.length);
  const follow = (text: string): string => {
    const move = innermostFirst.find(
      ({ from }) => from !== "" && `${text}/`.startsWith(`${from}/`),
    );
    return move === undefined ? text : move.to + text.slice(move.from.length);
  };
  const visit = (each: unknown): unknown => {
    if (typeof each === "string") return follow(each);
    if (Array.isArray(each)) return each.map(visit);
    if (typeof each !== "object" || each === null) return each;
    return Object.fromEntries(
      Object.entries(each).map(([key, item]) => [follow(key), visit(item)]),
    );
  };
  return visit(value) as T;
}

/** Has the paths in a state folder's records follow. The journal and receipts say what was, and stay. */
export function relocateRecords(dir: string, moves: readonly Move[]): void {
  if (moves.every(({ from, to }) => from === to)) return;
  const below = (name: string): string[] =>
    namesIn(`${dir}/${name}`).map((each) => `${dir}/${name}/${each}`);
  for (const folder of [dir, `${dir}/gates`, ...below("set-aside"), ...below("runs")]) {
    for (const name of namesIn(folder)) {
      if (name.endsWith(".json") && name !== OWNER_FILE) relocateFile(`${folder}/${name}`, moves);
    }
  }
}

function relocateFile(path: string, moves: readonly Move[]): void {
  const text = readTextIfAny(path) ?? "";
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch {
    // Its own reader reports the damage.
    return;
  }
  const moved = JSON.stringify(relocate(record, moves));
  if (moved !== text) writeAtomically(path, moved);
}
