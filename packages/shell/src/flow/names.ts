/** Whether a name is in a list that has a space before each, and a space or a newline after. */
export function isAmong(names: string, name: string): boolean {
  return name !== "" && (names.includes(` ${name} `) || names.includes(` ${name}\n`));
}
