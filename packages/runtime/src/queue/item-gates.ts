import type { Config } from "@pawl/config";
import type { Ledger, QueueItem } from "@pawl/ledger";
import type { TaskGates } from "@pawl/oracle";
import { predecessorOf } from "./order.js";

/** A shipped item's tests stay red in the checkout until its branch is merged. */
const MERGED_WITHIN = 30 * 86_400_000;

/** The gates that bear on an item. With none, it is judged as any run is. */
export async function gatesOfItem(ledger: Ledger, item: QueueItem): Promise<TaskGates | undefined> {
  const { todo, after } = item;
  const kept = predecessorOf(item) && after?.todo.gate ? [after.todo.gate] : [];
  if (todo.gate !== null) return { own: todo.gate, kept, others: "any" };
  const others = await otherGates(ledger, [todo.id]);
  return others.length + kept.length === 0 ? undefined : { kept, others };
}

/** The gates of all but these items, where their tests may still be red. */
export async function otherGates(ledger: Ledger, ids: readonly string[]): Promise<string[]> {
  const gated = await ledger.nights.gated(Date.now() - MERGED_WITHIN);
  return [...new Set(gated.filter(({ id }) => !ids.includes(id)).map(({ gate }) => gate))];
}

/** Where the config has no gate, an item's stands in. */
export function withGate(config: Config, gate: string | null | undefined): Config {
  return {
    ...config,
    gate: { ...config.gate, iteration: config.gate.iteration ?? gate ?? undefined },
  };
}
