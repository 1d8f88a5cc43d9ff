import type { Rules } from "../rules.js";
import { checkOwner } from "./create.js";
import { readDefaultAction } from "./default-action.js";
import { step } from "./step.js";
import type { Step, Todo } from "./todo.js";

/** The item with its owner, and the one in its default action, renamed. Undefined if neither is. */
export function renameOwners(
  todo: Todo,
  names: ReadonlyMap<string, string>,
  now: number,
  rules: Rules,
): Step | undefined {
  const renamed = (name: string): string => {
    const to = names.get(name);
    return to === undefined ? name : checkOwner(to, rules);
  };
  const owner = renamed(todo.owner);
  const action = readDefaultAction(todo.defaultAction);
  const defaultAction =
    action?.kind === "transfer" ? `transfer-to-${renamed(action.to)}` : todo.defaultAction;
  if (owner === todo.owner && defaultAction === todo.defaultAction) return undefined;
  const at = { actor: { kind: "pawl", name: "rename" }, now, rules } as const;
  return step({ ...todo, owner, defaultAction }, "updated", null, at);
}
