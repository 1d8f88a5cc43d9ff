import { isAncestor, queryGit } from "@pawl/git";
import { candidateOfCommit, candidateOfFolder, type Receipt } from "@pawl/oracle";
import { findAgentsWork, keepSuspects, setStart } from "../following/start.js";
import type { Place } from "../project/place.js";
import { hasGates, type Project } from "../project/project.js";
import { addItemStart, findItemStart } from "../records/item-starts.js";

/** A to-do item that is about to be shipped. */
export interface ShippedItem {
  readonly id: string;
  readonly addedAt: number;
  readonly byAgent: boolean;
}

/** Measures work from now, unless the item was started before. */
export function startItem(site: Place | Project, id: string, byAgent: boolean): void {
  if (findItemStart(site, id) !== undefined) return;
  const now = candidateOfFolder(site);
  addItemStart(site, { id, tree: now.tree, head: now.head, byAgent });
  if (!("freeze" in site) || !hasGates(site.config)) return;
  keepSuspects(site, findAgentsWork(site, now), now);
  setStart(site, now);
}

/** Whether a receipt is for work that was done since an item was started. */
export function receiptShowsWork(
  place: Place,
  item: ShippedItem,
  { tree, start, at }: Receipt,
): boolean {
  const started = findItemStart(place, item.id);
  if (started !== undefined) return tree !== started.tree;
  // A person may write down what they have already done.
  return !item.byAgent || (tree !== start && Date.parse(at) > item.addedAt);
}

/** Whether a commit holds work that was done since an item was started. */
export function commitShowsWork(place: Place, item: ShippedItem, commit: string): boolean {
  const { root } = place;
  const started = findItemStart(place, item.id);
  if (started === undefined && !item.byAgent) return true;
  const ask = (...args: string[]): string | undefined => queryGit(args, root)?.trim();
  const treeOf = (revision: string): string | undefined => ask("rev-parse", `${revision}^{tree}`);
  if (started?.head === undefined) {
    // A commit's time is in whole seconds.
    const isNewer =
      Number(ask("log", "-1", "--format=%ct", commit)) >= Math.floor(item.addedAt / 1000);
    return isNewer && treeOf(commit) !== treeOf(`${commit}^`);
  }
  const isAsStarted =
    treeOf(commit) === treeOf(started.head) ||
    candidateOfCommit(place, commit).tree === started.tree;
  return !isAncestor(root, commit, started.head) && !isAsStarted;
}
