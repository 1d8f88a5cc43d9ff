import { describeClock, nameTodo, type Rules, shortId, type Todo } from "@pawl/ledger";
import { escapeInvisible, plain, redact, table } from "@pawl/text";

/** A record as JSON shows it: keys in snake case, and times in ISO form. */
export function asJson(record: object): Record<string, unknown> {
  const entries = Object.entries(record).map(([key, value]) => {
    const name = key.replace(/[A-Z]|(?<=[a-z])\d/g, (letter) => `_${letter.toLowerCase()}`);
    const isTime = /(^|_)(at|since)$/.test(name) && typeof value === "number";
    return [name, isTime ? new Date(value).toISOString() : value];
  });
  return Object.fromEntries(entries);
}

/** Items in aligned columns. The title comes last, as it is the part that may be long. */
export function todoLines(todos: readonly Todo[], rules: Rules): string[] {
  const now = Date.now();
  return table(
    todos.map((todo) => {
      const [id = "", ...name] = nameTodo(todo).split(" ");
      const late = todo.completedAt === null && todo.expiresAt === null && todo.dueAt <= now;
      const clock = `${late ? "over" : ""}${describeClock(todo, rules)}`;
      return [id, todo.status, todo.owner, clock, name.join(" ")];
    }),
  );
}

/** Someone's text in full, on one line, with nothing in it that a terminal would obey. */
export function inFull(text: string): string {
  return plain(redact(text), { maxLength: 4000 });
}

/** All that an item asks for besides its title. What a prompt would hold is shown whole, with nothing hidden. */
export function taskLines({ body, gate, proof, after }: Todo): string[] {
  return [
    ...(body === null ? [] : block("Body:", body)),
    ...(gate === null ? [] : block("Its gate, which Pawl runs:", gate)),
    ...(proof === "waived"
      ? ["", "No proof is needed: any change that breaks nothing ships it."]
      : []),
    ...(after === null ? [] : ["", `It builds on ${after}.`]),
  ];
}

/** What a person takes on by putting an item in the queue, as an agent may have written it. */
export function adoptedLines(todo: Todo): string[] {
  return [
    ...block("The queue will ask for:", todo.title),
    ...taskLines(todo),
    "",
    `\`pawl todo update ${shortId(todo)}\` changes that, and \`pawl todo kill ${shortId(todo)}\` drops it.`,
  ];
}

/** Someone's text of several lines, set off from Pawl's own. */
export function bodyLines(text: string): string[] {
  return redact(text)
    .split(/\r?\n/)
    .map((line) => `│ ${escapeInvisible(line)}`.trimEnd());
}

function block(heading: string, text: string): string[] {
  return ["", heading, ...bodyLines(text)];
}
