import { RefusedError } from "@pawl/core";
import { type ConfiguredPlace, callingSession, startItem } from "@pawl/guard";
import {
  type Actor,
  type Ledger,
  type Move,
  nameTodo,
  parseDuration,
  parseWhen,
  type Rules,
} from "@pawl/ledger";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import type { EvidenceOptions } from "./evidence.js";
import { inLedger } from "./open-site.js";
import { asJson, todoLines } from "./render.js";

interface Details extends JsonOption {
  readonly stage?: string;
  readonly due?: string;
  readonly nextStep?: string;
  readonly defaultAction?: string;
}

/** `pawl todo add`. */
export function add(
  cli: Cli,
  title: string,
  options: Details & { readonly owner?: string; readonly source?: string },
): Promise<void> {
  return inLedger(cli, async ({ todos, rules }, site) => {
    const { json: _, due, ...details } = options;
    const todo = await todos.add({ ...details, title, dueAt: dueAtOf(due, rules) }, actorOf(site));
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
  return move(cli, id, options, ({ rules }) => ({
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
  options: JsonOption & EvidenceOptions & { readonly note?: string },
): Promise<void> {
  return move(cli, id, options, async ({ todos }, site) => {
    const { findEvidence } = await import("./evidence.js");
    const todo = await todos.find(id);
    const item = { id: todo.id, addedAt: todo.createdAt, byAgent: actorOf(site).kind === "agent" };
    const evidence = findEvidence(site, item, options);
    return { kind: "ship", evidence, note: options.note };
  });
}

/** Makes a move as whoever started this process, and prints the item. */
export function move(
  cli: Cli,
  id: string,
  options: JsonOption,
  choice: Move | ((ledger: Ledger, site: ConfiguredPlace) => Move | Promise<Move>),
): Promise<void> {
  return inLedger(cli, async (ledger, site) => {
    const chosen = typeof choice === "function" ? await choice(ledger, site) : choice;
    const actor = actorOf(site);
    const result = await ledger.todos.move(id, chosen, actor);
    if (result.kind === "refused") {
      const held = chosen.kind === "start" && /another session/.test(result.because);
      const hint = held ? " If that session has ended, add --take-over." : "";
      throw new RefusedError(
        `Cannot ${chosen.kind} ${nameTodo(result.todo)}. ${result.because}${hint}`,
      );
    }
    if (chosen.kind === "start") startItem(site, result.todo.id, actor.kind === "agent");
    const blocked = result.event.kind === "snooze-refused";
    const why = blocked
      ? ["It was snoozed before, so it is now blocked and a person is asked."]
      : [];
    report(options, asJson(result.todo), [...todoLines([result.todo], ledger.rules), ...why]);
  });
}

function actorOf(site: ConfiguredPlace): Actor {
  const { agent, human } = site.config.ledger;
  const session = callingSession(site);
  if (session !== undefined) return { kind: "agent", name: agent, session };
  // On a shared ledger, the login says more than the one configured name.
  return { kind: "person", name: site.host.env.USER || human };
}

function dueAtOf(text: string | undefined, { timeZone }: Rules): number | undefined {
  if (text === undefined) return undefined;
  return parseWhen(text, { now: Date.now(), timeZone, looking: "ahead" });
}
