import { parseDuration, parseWhen, type Rules } from "@pawl/ledger";
import { moveTodo, type OfferedEvidence, type TodoMove } from "@pawl/runtime";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import { inLedger, inTodos } from "./open-site.js";
import { adoptedLines, asJson, todoLines } from "./render.js";

interface Details extends JsonOption {
  readonly body?: string;
  readonly gate?: string;
  readonly proof?: boolean;
  readonly stage?: string;
  readonly due?: string;
  readonly nextStep?: string;
  readonly defaultAction?: string;
}

/** `pawl todo add`. */
export function add(
  cli: Cli,
  title: string,
  options: Details & { readonly after?: string; readonly owner?: string; readonly source?: string },
): Promise<void> {
  return inTodos(cli, async ({ rules, ...todos }) => {
    const { json: _, due, ...details } = options;
    const todo = await todos.add({ ...details, title, dueAt: dueAtOf(due, rules) });
    report(options, asJson(todo), todoLines([todo], rules));
  });
}

/** `pawl todo update`. */
export function update(
  cli: Cli,
  id: string,
  options: Details & { readonly title?: string; readonly note?: string },
): Promise<void> {
  const { json: _, due, ...details } = options;
  return move(cli, id, options, (rules) => ({
    ...details,
    kind: "update",
    dueAt: dueAtOf(due, rules),
  }));
}

/** `pawl todo snooze`. */
export function snooze(
  cli: Cli,
  id: string,
  options: JsonOption & { readonly reason: string; readonly for?: string },
): Promise<void> {
  const length = options.for === undefined ? undefined : parseDuration(options.for);
  return move(cli, id, options, { kind: "snooze", reason: options.reason, length });
}

/** `pawl todo ship`. */
export function ship(
  cli: Cli,
  id: string,
  options: JsonOption & OfferedEvidence & { readonly note?: string },
): Promise<void> {
  const { commit, url, note } = options;
  return move(cli, id, options, { kind: "ship", commit, url, note });
}

/** Makes a move as whoever started this process, and prints the item. */
export function move(
  cli: Cli,
  id: string,
  options: JsonOption,
  choice: TodoMove | ((rules: Rules) => TodoMove),
): Promise<void> {
  return inLedger(cli, async (ledger, site) => {
    const chosen = typeof choice === "function" ? choice(ledger.rules) : choice;
    const result = await moveTodo(site, ledger, id, chosen);
    const blocked = result.event.kind === "snooze-refused";
    const why = blocked
      ? ["It was snoozed before, so it is now blocked and a person is asked."]
      : [];
    const adopted = chosen.kind === "queue" ? adoptedLines(result.todo) : [];
    const lines = [...todoLines([result.todo], ledger.rules), ...why, ...adopted];
    report(options, asJson(result.todo), lines);
  });
}

function dueAtOf(text: string | undefined, { timeZone }: Rules): number | undefined {
  if (text === undefined) return undefined;
  return parseWhen(text, { now: Date.now(), timeZone, looking: "ahead" });
}
