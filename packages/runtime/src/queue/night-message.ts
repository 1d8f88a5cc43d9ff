import { counted, inert } from "@pawl/text";
import { resumeCommand } from "./ending.js";
import type { NightReport, NightTask } from "./night-report.js";
import { type NightRow, type NightTable, tableOfNight } from "./night-table.js";

// One section of Slack holds 3,000 characters, and one message of Telegram 4,096 with 90 code spans.
const MOST_CHARACTERS = 2900;
const MOST_SPANS = 90;
const MOST_ROWS = 20;
const URGENCY: readonly NightRow["tone"][] = ["warn", "bad", "good", "plain"];

/**
 * A night as one message that no channel has to split. A phone has no room for columns, so a task
 * takes a few short lines. Those that need a person come first, and the rest make way.
 *
 * @param deadline What happens first if nobody answers.
 */
export function messageOfNight(night: NightReport, repository: string, deadline?: string): string {
  const table = tableOfNight(night);
  const tasks = table.rows
    .map((row, index) => ({ row, lines: linesOf(row, night.tasks[index]) }))
    .sort((a, b) => URGENCY.indexOf(a.row.tone) - URGENCY.indexOf(b.row.tone));
  const { length: proposed } = night.proposed;
  const write = (shown: number, notes: number): string =>
    [
      [`Night in ${inert(repository, { maxLength: 60 })}: ${table.headline}, ${table.total.cost}`],
      ...tasks.slice(0, shown).map(({ lines }) => lines),
      leftOut(tasks.slice(shown).map(({ row }) => row)),
      [
        `Total: ${factsOf(table.total)}`,
        ...table.notes.slice(0, notes).map(({ text }) => text),
        ...(proposed > 0 ? [`${counted(proposed, "follow-up")} to queue or kill.`] : []),
        ...(deadline ? [`No answer means the ${deadline}.`] : []),
        "`pawl report` has the rest, with the diffs.",
      ],
    ]
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join("\n"))
      .join("\n\n");
  let [shown, notes] = [Math.min(tasks.length, MOST_ROWS), table.notes.length];
  while (notes > 0 && !fits(write(Math.min(shown, 1), notes))) notes -= 1;
  while (shown > 0 && !fits(write(shown, notes))) shown -= 1;
  return write(shown, notes);
}

function linesOf(row: NightRow, task: NightTask | undefined): string[] {
  const where = row.pullRequest ?? row.branch;
  const problem = task?.publication?.problem;
  const machine = task?.host ? `On ${inert(task.host, { maxLength: 60 })}: ` : "";
  const next = task?.status === "blocked" && inert(resumeCommand(task, task.reason, task));
  return [
    `${row.verdict}: ${inert(row.title, { maxLength: 80 })}`,
    factsOf(row),
    where && inert(where),
    problem && inert(problem, { maxLength: 120 }),
    next && task.reason !== "needs_approval" && inert(task.detail, { maxLength: 120 }),
    next && `${machine}${next}`,
  ].filter((line): line is string => Boolean(line));
}

function factsOf({ failToPass, amendments, cost }: NightTable["total"]): string {
  const amended = amendments.replace(/^\d+/, (count) => counted(Number(count), "amendment"));
  return [failToPass > 0 && `${failToPass} fail-to-pass`, amended, cost].filter(Boolean).join(", ");
}

function leftOut(rows: readonly NightRow[]): string[] {
  const counts = new Map<string, number>();
  for (const { verdict } of rows) counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
  const parts = Array.from(counts, ([verdict, count]) => `${count} ${verdict.toLowerCase()}`);
  return rows.length === 0 ? [] : [`And ${rows.length} more: ${parts.join(", ")}.`];
}

/** Both services write `&`, `<` and `>` in up to five characters. */
function fits(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return text.length + 4 * count(/[&<>]/g) <= MOST_CHARACTERS && count(/`+/g) <= 2 * MOST_SPANS;
}
