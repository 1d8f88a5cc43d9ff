import type { Extension } from "@pawl/guard";
import { brakesExtension } from "./commands/brakes/extension.js";
import { ledgerExtension } from "./commands/ledger/extension.js";

/** The parts that have a say when a turn starts and ends. The ledger goes last, to send what they leave. */
export const extensions: readonly Extension[] = [brakesExtension, ledgerExtension];
