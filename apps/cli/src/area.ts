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
  /** The heading of its commands in `pawl help --all`. */
  readonly title: string;
  /** `areas` is every area, for the commands that speak for all of them. */
  register(program: Command, cli: Cli, areas: readonly Area[]): void;
  status?(project: Project): Promise<Section[]>;
  doctor?(project: Project, options: { readonly gate: boolean }): Promise<Check[]>;
  /** Runs after `pawl approve`. Its lines replace the usual advice. */
  afterApprove?(cli: Cli, place: Place, request: Request): Promise<string[]>;
}

/** A part of `pawl status`. One with no lines is left out of the text. */
export interface Section {
  /** Where `data` goes in the JSON. */
  readonly key: string;
  readonly data: unknown;
  readonly title: string;
  readonly lines: readonly string[];
}
