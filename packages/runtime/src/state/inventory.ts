import { existsSync } from "node:fs";
import {
  describeHoldings,
  type Env,
  type Holdings,
  listStates,
  measureStateFolders,
  readHoldings,
  type StateFolder,
  withWorktrees,
} from "@pawl/guard";
import { type Ledger, openLedger } from "@pawl/ledger";
import { counted } from "@pawl/text";

/** One folder of state. For a repository, the size and what is held include its worktrees'. */
export interface StateSummary extends StateFolder {
  readonly bytes: number;
  /** `todos` counts the open items, and is `null` if the ledger cannot be read. */
  readonly holds: Holdings & { readonly todos: number | null };
}

/** All of this user's state. It is what `pawl state --json` prints. */
export async function summarizeStates(env: Env): Promise<StateSummary[]> {
  const all = listStates(env);
  const summaries: StateSummary[] = [];
  for (const folder of all) summaries.push(await summarize(folder, all));
  return summaries;
}

/** One folder's summary. */
export async function summarize(
  folder: StateFolder,
  all: readonly StateFolder[],
): Promise<StateSummary> {
  const folders = withWorktrees(folder, all);
  const todos = await inLedgerOf(folder, async (ledger) => (await ledger.todos.list()).length).then(
    (count) => count ?? 0,
    () => null,
  );
  const { rebuildable, kept } = measureStateFolders(folders.map(({ dir }) => dir));
  return { ...folder, bytes: rebuildable + kept, holds: { ...readHoldings(folders), todos } };
}

/** What a state holds that cannot be made again, in words. It is empty if there is nothing. */
export function describeHolds({ holds }: Pick<StateSummary, "holds">): string {
  const { todos } = holds;
  const items = todos === null ? "a ledger that cannot be read" : counted(todos, "open to-do item");
  return [...describeHoldings(holds), ...(todos === 0 ? [] : [items])].join(", ");
}

/** Opens the ledger that lies in a folder of state, if one does, for the length of `work`. */
export async function inLedgerOf<T>(
  { dir }: StateFolder,
  work: (ledger: Ledger) => Promise<T>,
): Promise<T | undefined> {
  const file = `${dir}/ledger.db`;
  if (!existsSync(file)) return undefined;
  const ledger = await openLedger({ location: { file } });
  try {
    return await work(ledger);
  } finally {
    await ledger.close();
  }
}
