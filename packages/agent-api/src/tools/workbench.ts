import type { Host } from "@pawl/guard";
import type { CommandOptions, CommandResult } from "@pawl/sandbox";

/** What the tools work with. */
export interface Workbench {
  readonly root: string;
  readonly host: Host;
  readonly env: Readonly<Record<string, string>>;
  run(
    options: Pick<CommandOptions, "command" | "timeoutMs" | "input" | "maxOutput">,
  ): Promise<CommandResult>;
}
