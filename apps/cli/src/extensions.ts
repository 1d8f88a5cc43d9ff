import type { Extension } from "@pawl/guard/internal";
import { brakesExtension } from "./commands/brakes/extension.js";
import { ledgerExtension } from "./commands/ledger/extension.js";
import { gatesExtension } from "./commands/verify/extension.js";

/** The parts that have a say when a turn starts and ends. The ledger goes last, to send what they leave. */
export const extensions: readonly Extension[] = [brakesExtension, gatesExtension, ledgerExtension];
