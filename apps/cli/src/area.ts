import type { ExtendedHost, Place, Project, Request } from "@pawl/guard";
import type { Check } from "@pawl/setup";
import type { Command } from "commander";
import type { Installation } from "./host.js";

/** What every command is given. */
export interface Cli extends Installation {
  readonly cwd: string;
  readonly host: ExtendedHost;
}

/**
 * A family of commands, with its share in the commands that speak for all of Pawl. Every command
 * line loads every area, so an area imports its actions only when they run.
 */
export interface Area {
  /** The heading of its commands in `pawl --help`. */
  readonly title: string;
  register(program: Command, cli: Cli): void;
  status?(project: Project): Promise<Section[]>;
  doctor?(project: Project, options: { readonly gate: boolean }): Promise<Check[]>;
  /** Runs after `pawl init` and `pawl freeze`. `tried` says that the iteration gate has just run. */
  afterFreeze?(project: Project, options: { readonly tried: boolean }): Promise<string[]>;
  /** Runs after `pawl approve`. Its lines replace the usual advice. */
  afterApprove?(place: Place, request: Request): Promise<string[]>;
  /** Runs before `pawl uninstall` removes anything. Gives lines for the person. */
  beforeUninstall?(place: Place): Promise<string[]>;
}

/** A part of `pawl status`. One with no lines is left out of the text. */
export interface Section {
  /** Where `data` goes in the JSON. */
  readonly key: string;
  readonly data: unknown;
  readonly title: string;
  readonly lines: readonly string[];
}
