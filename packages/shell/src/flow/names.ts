import { baseName } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
/** Whether a name is in a list that has a space before each, and a space or a newline after. */
export function isAmong(names: string, name: string): boolean {
  return name !== "" && (names.includes(` ${name} `) || names.includes(` ${name}\n`));
}

/** Whether the command line spells out a file's name, or for an env file the start of it. */
export function isNamed({ walk }: ProgramUse, path: string): boolean {
  return walk.line?.includes(baseName(path).replace(/^\.env.*/, ".env")) ?? true;
}
