import type { Rules } from "./rules.js";
import type { Db, Flag } from "./storage/schema.js";

/** Whom a configured name is for. */
export type Role = "agent" | "human";

/** loop-pilot's two names. They were the defaults for a ledger of version 1. */
export const FORMER_NAMES: Readonly<Record<Role, string>> = { agent: "bob", human: "alfred" };

const FLAG = "has-former-names";

/** The mark for a ledger of version 1 with these owners, if it needs one. */
export function markOfFormerNames(owners: readonly string[]): Flag[] {
  const isNeeded = Object.values(FORMER_NAMES).some((name) => owners.includes(name));
  return isNeeded ? [{ name: FLAG, state: "set", actor: "pawl", reason: null, at: 0 }] : [];
}

/** The former default names by role, if the ledger has items from their time. */
export async function readFormerNames(db: Db): Promise<[Role, string][]> {
  const mark = await db.selectFrom("flags").select("name").where("name", "=", FLAG).execute();
  return mark.length === 0 ? [] : (Object.entries(FORMER_NAMES) as [Role, string][]);
}

/** What a stored owner is called today. */
export function currentName(owner: string, rules: Rules): string {
  const role = (["agent", "human"] as const).find((each) => rules.aliases[each] === owner);
  return role === undefined ? owner : rules[role];
}

/** The names under which the agent's items are stored. */
export function agentNames({ agent, aliases }: Rules): string[] {
  return aliases.agent === undefined ? [agent] : [agent, aliases.agent];
}

/** Whether an agent of this name owns the item. A program may still give the former default as its own. */
export function isOwnedBy(todo: { readonly owner: string }, name: string, rules: Rules): boolean {
  const isDefault = name === FORMER_NAMES.agent && rules.agent === "agent";
  const owner = currentName(todo.owner, rules);
  return todo.owner === name || owner === name || (isDefault && owner === rules.agent);
}
