import { PawlError } from "@pawl/core";
import {
  currentName,
  describeClock,
  formatTime,
  type Rules,
  STATUSES,
  type Status,
  shortId,
  type Todo,
} from "@pawl/ledger";
import { inert, quote, redact, table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import { inTodos } from "./open-site.js";
import { asJson, inFull, taskLines, todoLines } from "./render.js";

interface ListOptions extends JsonOption {
  readonly owner?: string;
  readonly stage?: string;
  readonly status?: string;
  readonly all?: boolean;
}

/** `pawl todo list`. */
export function list(cli: Cli, options: ListOptions): Promise<void> {
  const statuses = options.status?.split(",").map(statusOf) ?? (options.all ? STATUSES : undefined);
  return inTodos(cli, async ({ rules, ...todos }) => {
    const items = await todos.list({ statuses, owner: options.owner, stage: options.stage });
    const filtered = (options.owner ?? options.stage ?? options.status) !== undefined;
    const none = filtered ? "No item matches." : 'No items. Add one with `pawl todo add "TITLE"`.';
    const lines = items.length === 0 ? [none] : options.json ? [] : todoLines(items, rules);
    report(options, items.map(asJson), lines);
  });
}

/** `pawl todo show`. */
export function show(cli: Cli, id: string, options: JsonOption): Promise<void> {
  return inTodos(cli, async ({ rules, ...todos }) => {
    const todo = await todos.find(id);
    const events = await todos.events(todo.id);
    const history = events.map(({ at, kind, actor, actorKind, note }) => [
      formatTime(at, rules.timeZone),
      kind,
      `${inFull(actor)} (${actorKind})`,
      untrusted(note) ?? "",
    ]);
    const lines = [
      ...details(todo, rules),
      ...taskLines(todo),
      "",
      ...table(history),
      ...decisions(todo, rules),
    ];
    report(options, { ...asJson(todo), events: events.map(asJson) }, lines);
  });
}

function details(todo: Todo, rules: Rules): string[] {
  const time = (at: number): string => `${formatTime(at, rules.timeZone)} (${rules.timeZone})`;
  const fields = {
    Id: todo.id,
    Title: untrusted(todo.title),
    Status: todo.expiresAt === null ? todo.status : `${todo.status}, ${describeClock(todo, rules)}`,
    Owner: todo.owner,
    Stage: todo.stage && `${todo.stage}, since ${time(todo.stageEnteredAt)}`,
    Due: time(todo.dueAt),
    "Next step": untrusted(todo.nextStep),
    Default: todo.defaultAction,
    Evidence: untrusted(todo.evidence),
    Source: untrusted(todo.source),
  };
  return table(Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

function decisions(todo: Todo, rules: Rules): string[] {
  const { human, agent } = rules;
  if (todo.expiresAt === null) return [];
  const id = shortId(todo);
  const choices = [
    ["Work it", `pawl run --todo ${id}`],
    ["Ship today", `pawl todo update ${id} --due today`],
    ["Kill", `pawl todo kill ${id} --reason "…"`],
    ["Extend", `pawl todo update ${id} --due 3d`],
    [
      "Transfer",
      `pawl todo transfer ${id} ${currentName(todo.owner, rules) === human ? agent : human}`,
    ],
  ];
  return ["", "A person can decide:", ...table(choices, { indent: 2 })];
}

function untrusted(text: string | null): string | null {
  return text === null ? null : inert(redact(text), { maxLength: 4000 });
}

function statusOf(text: string): Status {
  const status = STATUSES.find((one) => one === text.trim().toLowerCase().replace("-", "_"));
  if (status !== undefined) return status;
  throw new PawlError(`There is no status ${quote(text)}. Choose from: ${STATUSES.join(", ")}.`);
}
