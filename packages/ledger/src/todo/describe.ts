import { currentName, isOwnedBy } from "../former-names.js";
import type { Notice } from "../outbox/outbox.js";
import type { Rules } from "../rules.js";
import { show } from "../show.js";
import { formatTime } from "../time/calendar.js";
import { formatDuration } from "../time/duration.js";
import { actionAtExpiry, describeAction } from "./default-action.js";
import { isUnfinished, type Step, shortId, type Todo } from "./todo.js";

/** An item on one line: id, stage and title, with the title inert. */
export function nameTodo(todo: Todo): string {
  return `${shortId(todo)} ${todo.stage === null ? "" : `[${todo.stage}] `}${show(todo.title)}`;
}

/** What the clock holds for an item: its due date, or the default that is about to fire. */
export function describeClock(todo: Todo, rules: Rules): string {
  const time = (at: number): string => formatTime(at, rules.timeZone);
  if (!isUnfinished(todo)) return `${todo.status} ${time(todo.completedAt ?? todo.updatedAt)}`;
  if (todo.expiresAt === null) return `due ${time(todo.dueAt)}`;
  return `default at ${time(todo.expiresAt)}: ${describeAction(actionAtExpiry(todo, rules))}`;
}

/** The message that a person gets about a transition, if any. */
export function noticeOf(
  before: Todo,
  { todo, event }: Step,
  rules: Rules,
  fromPerson: boolean,
): Notice | undefined {
  const notice = (kind: string, ...lines: string[]): Notice => ({
    key: `todo:${todo.id}:${event.revision}`,
    kind,
    text: lines.join("\n"),
    // A question that still waits to be sent is moot once its outcome is known.
    topic: `todo:${todo.id}`,
  });
  if (event.kind === "reminded") {
    const left = formatDuration((todo.expiresAt ?? event.at) - event.at);
    return notice(
      "reminder",
      `🚨 STILL WAITING, ${left} LEFT: ${nameTodo(todo)}`,
      ...ask(todo, rules),
    );
  }
  // The person may have been asked already, but has not heard this reason.
  const hasNewReason =
    event.kind === "blocked" &&
    event.actorKind === "agent" &&
    (fromPerson || !isOwnedBy(todo, event.actor, rules)) &&
    event.note !== before.lastUpdate;
  if (hasNewReason || (before.expiresAt === null && todo.expiresAt !== null)) {
    const heading = event.kind === "escalated" ? "Overdue" : `Blocked by ${event.actor}`;
    const why = event.note === null ? [] : [`Reason: ${show(event.note)}`];
    return notice("ask", `${heading}: ${nameTodo(todo)}`, ...why, ...ask(todo, rules));
  }
  if (event.actorKind === "pawl" && event.kind !== "updated") {
    return notice("default", `Expired: ${nameTodo(todo)}`, event.note ?? "");
  }
  // A receipt and a commit are checked. A URL is only the agent's word.
  const isChecked = /^(receipt|commit):/.test(todo.evidence ?? "");
  if (event.kind === "shipped" && event.actorKind === "agent" && fromPerson && !isChecked) {
    const heading = `Shipped by ${event.actor}, unchecked: ${nameTodo(todo)}`;
    return notice("shipped", heading, `Its evidence is ${show(todo.evidence ?? "")}.`);
  }
  if (event.kind === "transferred" && event.actorKind === "agent") {
    const heading = `Transferred to ${todo.owner}: ${nameTodo(todo)}`;
    return notice("transfer", heading, show(event.note ?? ""), describeClock(todo, rules));
  }
  return undefined;
}

function ask(todo: Todo, rules: Rules): string[] {
  const id = shortId(todo);
  const other = currentName(todo.owner, rules) === rules.human ? rules.agent : rules.human;
  const replies =
    `Reply in Telegram: \`A ${id}\` ship today, \`B ${id}\` kill, ` +
    `\`C ${id} 3\` extend by days, \`T ${id} @${other}\` transfer.`;
  return [
    `Owner: ${todo.owner}. Due ${formatTime(todo.dueAt, rules.timeZone)} (${rules.timeZone}).`,
    ...(todo.nextStep === null ? [] : [`Next step: ${show(todo.nextStep)}`]),
    `No answer means the ${describeClock(todo, rules)}.`,
    ...(rules.takesReplies ? [replies] : []),
    `In a terminal: \`pawl todo show ${id}\``,
  ];
}
