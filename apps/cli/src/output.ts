import colors from "picocolors";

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
  const text = json ? JSON.stringify(data, undefined, 2) : lines.join("\n");
  if (text !== "") process.stdout.write(`${text}\n`);
}

/** Shows a person at a terminal what is under way, in place of the last such line. */
export function showStep(line: string): void {
  // A line that wraps cannot be drawn over.
  const fitted = line.slice(0, (process.stderr.columns || 80) - 1);
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${fitted}`);
}
