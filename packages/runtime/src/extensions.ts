import type { Extension } from "@pawl/guard";
import { brakesExtension } from "./brakes/extension.js";
import { ledgerExtension } from "./ledger/extension.js";

/**
 * What the runtime adds to a guard as a turn starts and ends: the shared pause and budget, the
 * to-do hold and notifications. The ledger goes last, to send what the others leave.
 *
 * @example runHook(adapter, payload, { env: process.env, extensions: async () => extensions })
 */
export const extensions: readonly Extension[] = [brakesExtension, ledgerExtension];
