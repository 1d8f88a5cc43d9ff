import { PawlError } from "@pawl/core";
import colors from "picocolors";

/** A command that is understood and refused. It exits with 2. */
export class Refused extends PawlError {}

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

/** A number with its noun: `1 file`, `2 files`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A moment by this machine's clock, as in `2030-01-31 09:00:00`. */
export function localTime(at: string | number | Date): string {
  return new Date(at).toLocaleString("sv-SE");
}
