import { runCommandLine } from "./command-line.js";
import { dropInArea } from "./commands/check/drop-ins.js";
import type { Installation } from "./host.js";

/** Runs `pawl check` or `pawl breaker`. Scripts call them in loops, so they load nothing else. */
export function main(args: readonly string[], installation: Installation): Promise<void> {
  const host = { env: process.env, build: installation.build };
  return runCommandLine(args, { ...installation, cwd: process.cwd(), host }, [dropInArea]);
}
