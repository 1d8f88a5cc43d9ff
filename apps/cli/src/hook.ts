import { type Compile, type HookReply, type KnownAdapters, runHook } from "@pawl/guard";
import { openAdapters } from "./adapters.js";
import { cannotRun } from "./cannot-run.js";
import { hostOf, type Installation } from "./host.js";
import { writeAll } from "./raw-io.js";

/** `pawl hook CLIENT` or `pawl serve --once`, with the payload that came on standard input. */
export async function main(
  client: string,
  input: string,
  installation: Installation,
  compile?: Compile,
): Promise<void> {
  const reply = await answer(client, input, await openAdapters(compile), installation);
  writeAll(1, reply.stdout);
  writeAll(2, reply.stderr);
  end(reply.exitCode);
}

async function answer(
  client: string,
  input: string,
  known: KnownAdapters,
  installation: Installation,
): Promise<HookReply> {
  const { adapters } = known;
  const host = hostOf(installation, adapters);
  if (client === "--once") return (await import("./serve-once.js")).serveOnce(input, host);
  const adapter = adapters.find(({ name }) => name === client);
  return runHook(adapter ?? cannotRun(whyNot(client, known), input), input, host, adapters);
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
    // What a user's policy has left running must not change an answer that is given.
    process.on("uncaughtException", () => undefined);
    // A connection that was left open must not keep the client waiting.
    setTimeout(() => process.exit(), 1000).unref();
  }
}

function whyNot(client: string, { adapters, problems }: KnownAdapters): string {
  const known = adapters.map(({ name }) => name).join(", ");
  const cause = problems.has(client)
    ? `the adapter "${client}" does not load (${problems.get(client)})`
    : `there is no hook for "${client}", only for ${known}`;
  return `${cause}: a person must install that client's adapter`;
}
