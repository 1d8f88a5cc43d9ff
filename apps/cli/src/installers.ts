import { PawlError } from "@pawl/core";
import type { Installer } from "@pawl/guard";
import { builtIn } from "./clients.js";

/** The clients that `pawl init` can put hooks into. */
export const installers: readonly Installer[] = builtIn.map(({ installer }) => installer);

/** The installer of the client with this name. */
export function installerFor(name: string): Installer {
  const installer = installers.find(({ adapter }) => adapter.name === name);
  if (installer !== undefined) return installer;
  const known = installers.map(({ adapter }) => adapter.name).join(", ");
  throw new PawlError(`There is no client called "${name}". Choose from: ${known}.`);
}
