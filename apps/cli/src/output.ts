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
