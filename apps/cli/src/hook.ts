import { type HookReply, runHook } from "@pawl/guard";
import { adapters } from "./adapters.js";
import { hostOf, type Installation } from "./host.js";
import { writeAll } from "./raw-io.js";

/** `pawl hook CLIENT`, with the payload that came on standard input. */
export async function main(
  client: string,
  input: string,
  installation: Installation,
): Promise<void> {
  const adapter = adapters.find(({ name }) => name === client);
  const reply = adapter ? await runHook(adapter, input, hostOf(installation)) : unknown(client);
  writeAll(1, reply.stdout);
  writeAll(2, reply.stderr);
  // Nothing is left to flush, and an orderly shutdown takes another millisecond or two.
  process.exit(reply.exitCode);
}

function unknown(client: string): HookReply {
  const known = adapters.map(({ name }) => name).join(", ");
  const stderr = `pawl: there is no hook for "${client}". Choose from: ${known}.\n`;
  return { exitCode: 2, stdout: "", stderr };
}
