import { openAdapters } from "./adapters.js";
import { emptyProgram, runCommandLine } from "./command-line.js";
import { addDropIns } from "./commands/check/drop-ins.js";
import { bundlePolicy, type Installation } from "./host.js";

/** Runs `pawl check` or `pawl breaker`. Scripts call them in loops, so they load nothing else. */
export async function main(args: readonly string[], installation: Installation): Promise<void> {
  const clients = (await openAdapters()).adapters.map(({ settings }) => settings);
  const host = { env: process.env, build: installation.build, clients, bundlePolicy };
  const cli = { ...installation, cwd: process.cwd(), host };
  const program = emptyProgram(cli);
  addDropIns(program, cli);
  return runCommandLine(program, args);
}
