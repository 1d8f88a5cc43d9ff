import { describeClock, type Rules, shortId, type Todo } from "@pawl/ledger";
import { hasLedger, withLedger } from "@pawl/runtime";
import { quote } from "@pawl/text";
import type { Decision, TodoItem } from "../model.js";
import type { Sources } from "./sources.js";

interface Todos {
  readonly items: readonly TodoItem[];
  readonly decisions: readonly Decision[];
}

const DAY_MS = 86_400_000;
const NONE: Todos = { items: [], decisions: [] };

/** The items that are owed, then those that ended in the period. */
export async function readTodos({ project, period, failed }: Sources): Promise<Todos> {
  try {
    if (project === undefined || !hasLedger(project)) return NONE;
    return await withLedger(project, async (ledger) => {
      // The rest of the report is in the reader's zone, which need not be the ledger's.
      const rules = { ...ledger.rules, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
      const owed = await ledger.todos.list();
      const ended = await ledger.todos.endedAfter(Date.parse(period.from));
      const waiting = owed.filter(({ expiresAt, dueAt }) => expiresAt || dueAt < Date.now());
      return {
        items: [...owed, ...ended].map((todo) => itemOf(todo, rules)),
        decisions: waiting.map((todo) => decisionOf(todo, rules)),
      };
    });
  } catch (error) {
    return failed("The ledger", error) ?? NONE;
  }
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
