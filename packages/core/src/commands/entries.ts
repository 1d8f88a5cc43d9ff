/** A command as a person lists it. A leading `!` makes it an exception to the rest of its list. */
export type CommandEntry = string | CommandRule;

/** A command, and what the agent is told when it is stopped. */
export interface CommandRule {
  readonly command: string;
  readonly reason?: string | undefined;
}

/** Parts a list into its rules and its exceptions. */
export function sortCommandEntries(entries: readonly CommandEntry[]): {
  readonly rules: CommandRule[];
  readonly exceptions: string[];
} {
  const all = entries.map((entry) => (typeof entry === "string" ? { command: entry } : entry));
  return {
    rules: all.filter(({ command }) => !command.startsWith("!")),
    exceptions: all.flatMap(({ command }) => (command.startsWith("!") ? command.slice(1) : [])),
  };
}
