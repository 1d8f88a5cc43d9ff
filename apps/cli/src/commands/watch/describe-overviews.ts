import { shortId } from "@pawl/ledger";
import type { Overview } from "@pawl/runtime";
import { counted, escapeInvisible, plain } from "@pawl/text";
import { describeActivity } from "./describe-activity.js";
import type { Canvas } from "./screen.js";

const SHOWN = 3;

/** A block for each repository. Those with work come first, as a short terminal loses the last. */
export function describeOverviews(
  all: readonly Overview[],
  canvas: Canvas,
  now?: number,
): string[] {
  if (all.length === 0) return ["Pawl knows no repository yet. Run `pawl init` in one."];
  const rank = ({ tasks, requests, blocked }: Overview): number =>
    tasks.length > 0 ? 0 : requests.length + blocked.length > 0 ? 1 : 2;
  const working = all.flatMap(({ tasks }) => tasks).filter(({ state }) => state === "working");
  const requests = all.flatMap((each) => each.requests);
  const blocked = new Set(all.flatMap((each) => each.blocked.map(({ id }) => id)));
  return [
    ...all.toSorted((a, b) => rank(a) - rank(b)).flatMap((each) => blockOf(each, canvas, now)),
    `In all: ${working.length} at work, ${counted(requests.length, "request")}, ${blocked.size} blocked`,
  ];
}

function blockOf(overview: Overview, { columns, paint }: Canvas, now?: number): string[] {
  const { root, requests, blocked } = overview;
  const name = paint.bold(escapeInvisible(root));
  const lines = [
    ...describeActivity(overview, { columns: columns - 2, paint }, now),
    ...some(
      requests.map(
        ({ id, attempt }) => `Request ${plain(id)}: ${plain(attempt, { maxLength: 80 })}`,
      ),
      "pawl approve",
    ),
    ...some(
      blocked.map((todo) => `Blocked ${shortId(todo)}: ${plain(todo.title, { maxLength: 80 })}`),
      "pawl todo list",
    ),
  ];
  if (lines.length === 0) return [`${name}  ${paint.dim("idle")}`];
  return [name, ...lines.map((line) => `  ${line}`)];
}

function some(lines: readonly string[], command: string): readonly string[] {
  if (lines.length <= SHOWN) return lines;
  return [...lines.slice(0, SHOWN), `and ${lines.length - SHOWN} more: \`${command}\``];
}
