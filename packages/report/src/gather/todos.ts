import { describeClock, type Rules, shortId, type Todo } from "@pawl/ledger";
import { quote } from "@pawl/text";
import type { Decision, TodoItem } from "../model.js";
import type { Sources } from "./sources.js";

const DAY_MS = 86_400_000;

/** The items that are owed, then those that ended in the period, but for those in the night's table. */
export function todoItems({ ledger }: Sources): TodoItem[] {
  if (ledger === undefined) return [];
  const { owed, ended, night, rules } = ledger;
  const inTable = new Set(night?.tasks.map(({ id }) => id));
  return [...owed, ...ended]
    .filter(({ id }) => !inTable.has(id))
    .map((todo) => itemOf(todo, rules));
}

/** What is to become of each blocked or overdue item that no other decision covers. */
export function todoDecisions({ ledger }: Sources, covered: ReadonlySet<string>): Decision[] {
  if (ledger === undefined) return [];
  return ledger.owed
    .filter(({ id, expiresAt, dueAt }) => !covered.has(id) && (expiresAt || dueAt < Date.now()))
    .map((todo) => decisionOf(todo, ledger.rules));
}

function itemOf(todo: Todo, rules: Rules): TodoItem {
  const { title, owner, status } = todo;
  const clock = describeClock(todo, rules).replace(`${status} `, "");
  return { id: shortId(todo), title, status: status.replace("_", " "), owner, clock };
}

function decisionOf(todo: Todo, rules: Rules): Decision {
  const id = shortId(todo);
  const why = todo.status === "blocked" ? "blocked" : "overdue";
  const note = todo.lastUpdate === null ? "" : `Last note: ${quote(todo.lastUpdate)}. `;
  const next = todo.expiresAt === null ? "It was" : "No answer means the";
  // Three more than it has. A snooze would do only once, and a second leaves the item blocked.
  const days = 3 + Math.max(0, Math.ceil((todo.dueAt - Date.now()) / DAY_MS));
  return {
    title: `What becomes of the ${why} todo ${quote(todo.title)}?`,
    detail: `${note}${next} ${describeClock(todo, rules)}.`,
    choices: [
      { label: "Give it time", command: `pawl todo update ${id} --due ${days}d` },
      { label: "Kill it", command: `pawl todo kill ${id} --reason 'no longer wanted'` },
    ],
  };
}
