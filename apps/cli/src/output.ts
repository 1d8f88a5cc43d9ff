import { escapeInvisible, withoutCiCommands } from "@pawl/text";
import colors from "picocolors";

const BATCH_CHARS = 64 * 1024;

/** The option of every command that reports. */
export interface JsonOption {
  readonly json?: boolean | undefined;
}

/** Colours for a terminal. They are off in a pipe and under `NO_COLOR`. */
export const style: ReturnType<typeof colors.createColors> = colors.createColors(
  process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb",
);

/** Prints a command's result: the data with `--json`, otherwise the lines. */
export function report({ json }: JsonOption, data: unknown, lines: readonly string[]): void {
  const text = json ? inertJson(data) : withoutCiCommands(lines.join("\n"));
  if (text !== "") process.stdout.write(`${text}\n`);
}

/** `report`, for a list that may be too long to hold. It ends when its reader does, as with `| head`. */
export async function reportEach<T>(
  { json }: JsonOption,
  items: Iterable<T>,
  linesOf: (item: T) => readonly string[],
  nothing: string,
): Promise<void> {
  const wrote = (text: string): Promise<boolean> =>
    new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
  let [text, isEmpty] = ["", true];
  for (const item of items) {
    // Within a list of its own, an item is indented as it would be among the others.
    if (json) text += (isEmpty ? "[" : ",") + inertJson([item]).slice(1, -2);
    else text += `${withoutCiCommands(linesOf(item).join("\n"))}\n`;
    isEmpty = false;
    if (text.length < BATCH_CHARS) continue;
    if (!(await wrote(text))) return;
    text = "";
  }
  if (isEmpty) report({ json }, [], [nothing]);
  else await wrote(json ? `${text}\n]\n` : text);
}

/** A command's output, behind a bar, so that no line of it can pass for Pawl's or move the cursor. */
export function quotedLines(lines: readonly string[]): string[] {
  return lines.map((line) =>
    `${style.dim("│")} ${escapeInvisible(line.replace(/\r$/, ""))}`.trimEnd(),
  );
}

/** JSON goes to terminals and logs too. These escapes leave its values as they are. */
export function inertJson(data: unknown, indent = 2): string {
  return (JSON.stringify(data, undefined, indent) ?? "").replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#(vso)?\[)/gi,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Shows a person at a terminal what is under way, in place of the last such line. */
export function showStep(line: string): void {
  // A line that wraps cannot be drawn over.
  const fitted = line.slice(0, (process.stderr.columns || 80) - 1);
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${fitted}`);
}
