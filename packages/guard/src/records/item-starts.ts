import type { StoredFormat } from "@pawl/state";
import { z } from "zod";
import type { Place } from "../project/place.js";

/** Where the work stood when a to-do item was first started. */
export interface ItemStart {
  readonly id: string;
  readonly tree: string;
  readonly head: string | undefined;
  /** Whether an agent started it. A person's changes are then no part of its work. */
  readonly byAgent: boolean;
}

const FORMAT: StoredFormat<{ readonly items: readonly ItemStart[] }> = {
  version: 1,
  schema: z.object({
    items: z.array(
      z.object({
        id: z.string(),
        tree: z.string(),
        head: z.string().optional(),
        byAgent: z.boolean(),
      }),
    ),
  }),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};
const MAX_ITEMS = 500;

/** The starts of the repository's recent items. */
export function readItemStarts({ state, repoDir }: Place): readonly ItemStart[] {
  return state.read(`${repoDir}/item-starts.json`, FORMAT)?.items ?? [];
}

/** One item's start, if it has been started. */
export function findItemStart(place: Place, id: string): ItemStart | undefined {
  return readItemStarts(place).find((item) => item.id === id);
}

/** Adds an item's start. */
export function addItemStart(place: Place, item: ItemStart): void {
  place.state.locked(() => write(place, [...readItemStarts(place), item].slice(-MAX_ITEMS)));
}

/** An agent's item on which nothing was done before a person's changes has had nothing done after them. */
export function shiftItemStarts(place: Place, from: string, to: string): void {
  const items = readItemStarts(place);
  const isUntouched = ({ tree, byAgent }: ItemStart): boolean => byAgent && tree === from;
  if (items.some(isUntouched))
    write(
      place,
      items.map((item) => (isUntouched(item) ? { ...item, tree: to } : item)),
    );
}

function write({ state, repoDir }: Place, items: readonly ItemStart[]): void {
  state.write(`${repoDir}/item-starts.json`, FORMAT, { items });
}
