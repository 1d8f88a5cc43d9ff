import type { ProgramUse } from "./call.js";
import type { Syntax } from "./options.js";
import type { CommandSpec } from "./spec.js";

/** A built-in spec, which may use code for what a table cannot say. */
export interface Program extends CommandSpec {
  readonly syntax?: Syntax;
  /** No argument can make it write or run anything, so unknown arguments do not matter. */
  readonly inert?: boolean;
  /** Part of the shell, so `PATH` has no say in what runs. */
  readonly builtin?: boolean;
  readonly subcommands?: readonly Program[];
  /** Runs after the roles are applied. With `subcommands`, it runs if none of them is chosen. */
  readonly run?: (call: ProgramUse) => void;
  /** Runs before a subcommand, as for an option that changes folder. */
  readonly prepare?: (call: ProgramUse) => void;
}

/** The spec with this name. A hook looks up a name or two, so an index would cost more than it saves. */
export function findIn(specs: readonly Program[], name: string): Program | undefined {
  return specs.find((spec) => spec.name.includes(name) && spec.name.split(/\s+/).includes(name));
}
