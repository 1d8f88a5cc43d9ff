import type { HookFormat, Installer } from "./installer.js";
import { groupedHooks } from "./json-hooks.js";

/** How a client's file holds its hooks. */
export function formatOf(installer: Installer): HookFormat {
  return installer.format ?? groupedHooks(installer);
}
