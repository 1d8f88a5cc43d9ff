import type { Area } from "./area.js";
import { brakesArea } from "./commands/brakes/index.js";
import { checkArea } from "./commands/check/index.js";
import { guardArea } from "./commands/guard/index.js";
import { ledgerArea } from "./commands/ledger/index.js";
import { proxyArea } from "./commands/proxy/index.js";
import { referenceArea } from "./commands/reference/index.js";
import { reportArea } from "./commands/report/index.js";
import { runArea } from "./commands/run/index.js";
import { sandboxArea } from "./commands/sandbox/index.js";
import { stateArea } from "./commands/state/index.js";
import { verifyArea } from "./commands/verify/index.js";

/** Every family of commands, in the order of `pawl help --all`. */
export const areas: readonly Area[] = [
  guardArea,
  reportArea,
  verifyArea,
  runArea,
  brakesArea,
  ledgerArea,
  checkArea,
  sandboxArea,
  proxyArea,
  stateArea,
  referenceArea,
];
