import { openAdapters } from "./adapters.js";
import { areas } from "./areas.js";
import { runCommandLine } from "./command-line.js";
import { hostOf, type Installation } from "./host.js";
import { buildProgram } from "./program.js";

/** Runs any command. */
export async function main(args: readonly string[], installation: Installation): Promise<void> {
  const { adapters } = await openAdapters();
  const cli = { ...installation, cwd: process.cwd(), host: hostOf(installation, adapters) };
  return runCommandLine(buildProgram(cli, areas), args);
}
