import type { Copy, Effect } from "@pawl/core";
import type { StoredFormat } from "@pawl/state";
import { realPath } from "../project/disk.js";
import type { Place } from "../project/place.js";

const FORMAT: StoredFormat<{ readonly copies: readonly Copy[] }> = {
  version: 1,
  isValid: ({ copies }) => Array.isArray(copies),
  fix: "Delete it.",
};
const MAX_COPIES = 64;

/** The files in which earlier calls left a secret, or a download that has not been read since. */
export function readCopies({ state, dir }: Place): readonly Copy[] {
  return state.read(`${dir}/copies.json`, FORMAT)?.copies ?? [];
}

/** Brings that list into step with a call that is let through. */
export function noteCopies(place: Place, effect: Effect): void {
  const { reads, writes, deletes, copies = [] } = effect;
  if (reads.length + writes.length + deletes.length === 0) return;
  const old = readCopies(place);
  if (
    old.length + copies.length === 0 ||
    JSON.stringify(after(old, effect)) === JSON.stringify(old)
  )
    return;
  const { state, dir } = place;
  state.locked(() =>
    state.write(`${dir}/copies.json`, FORMAT, { copies: after(readCopies(place), effect) }),
  );
}

function after(old: readonly Copy[], effect: Effect): Copy[] {
  const { reads, writes, deletes, operations, copies = [] } = effect;
  const replaced = [
    ...deletes,
    ...writes.filter(({ fate, placement }) => fate !== "kept" && placement !== "end"),
  ];
  const gone = new Set([...replaced, ...copies].map(({ path }) => realPath(path)));
  // To run a download is not to read it, and the person who is asked may yet say no.
  const runs = operations.some(({ type }) => type === "run-download");
  const seen = new Set(
    reads.flatMap(({ path, namesOnly }) => (namesOnly || runs ? [] : realPath(path))),
  );
  return [...old.filter(({ path }) => !gone.has(path)), ...copies]
    .filter(({ path, kind }) => kind !== "download" || !seen.has(path))
    .slice(-MAX_COPIES);
}
