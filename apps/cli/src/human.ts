import { findPlace, requirePerson } from "@pawl/guard";
import type { Cli } from "./area.js";

/** Refuses a command that an agent's call has started, however many scripts lie between. */
export function requireHuman({ cwd, host }: Pick<Cli, "cwd" | "host">, command: string): void {
  const place = findPlace(cwd, host);
  if (place !== undefined) requirePerson(place, command);
}
