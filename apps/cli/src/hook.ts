import { type HookReply, runHook } from "@pawl/guard";
import { adapters } from "./adapters.js";
import { hostOf, type Installation } from "./host.js";
import { writeAll } from "./raw-io.js";

/** `pawl hook CLIENT` or `pawl serve --once`, with the payload that came on standard input. */
export async function main(
  client: string,
  input: string,
  installation: Installation,
): Promise<void> {
  const host = hostOf(installation);
  const adapter = adapters.find(({ name }) => name === client);
  let reply: HookReply;
  if (client === "--once") reply = await (await import("./serve-once.js")).serveOnce(input, host);
  else reply = adapter ? await runHook(adapter, input, host, adapters) : unknown(client);
  writeAll(1, reply.stdout);
  writeAll(2, reply.stderr);
  end(reply.exitCode);
}

/**
 * Nothing is left to flush, and an orderly shutdown takes another millisecond or two. But from
 * Node 22 on, V8 compiles in the background, and `process.exit` can wait for that for ever:
 * https://github.com/nodejs/node/issues/54918
 */
function end(exitCode: number): void {
  if (Number.parseInt(process.versions.node, 10) < 22) {
    process.exit(exitCode);
  } else {
    process.exitCode = exitCode;
    // A connection that was left open must not keep the client waiting.
    setTimeout(() => process.exit(), 1000).unref();
  }
}

function unknown(client: string): HookReply {
  const known = adapters.map(({ name }) => name).join(", ");
  const stderr = `pawl: there is no hook for "${client}". Choose from: ${known}.\n`;
  return { exitCode: 2, stdout: "", stderr };
}
