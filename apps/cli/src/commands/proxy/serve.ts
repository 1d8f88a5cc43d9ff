import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { resolve } from "node:path";
import type { Readable, Writable } from "node:stream";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ErrorCode, type JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { messageOf, PawlError } from "@pawl/core";
import type { Host } from "@pawl/guard";
import { openProxyGuard } from "./proxy-guard.js";
import { Relay } from "./relay.js";
import { ServerFacts } from "./server-facts.js";

/** The options of `pawl mcp-proxy`. */
export interface ProxyOptions {
  readonly name?: string;
  readonly project: string;
}

const MAX_MESSAGE_MIB = 64;

/** Runs a server behind the guard until it exits, and gives its exit code. */
export async function serve(
  argv: readonly string[],
  options: ProxyOptions,
  host: Host,
): Promise<number> {
  const guard = await openProxyGuard(resolve(options.project), host);
  const [program = "", ...args] = argv;
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  await once(child, "spawn").catch((error: unknown) => {
    throw new PawlError(
      `The server did not start: ${messageOf(error)}. Check the command after \`--\`.`,
    );
  });
  const closed = once(child, "close");
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => child.kill(signal));
  // Writing to a server that has gone fails, and its exit is what gets reported.
  child.stdin.on("error", () => {});

  const client = transport(process.stdin, process.stdout);
  const server = transport(child.stdout, child.stdin);
  const relay = new Relay({ client, server, guard, facts: new ServerFacts(argv, options.name) });
  const clientHandled = await listen(client, (message) => relay.fromClient(message));
  const serverHandled = await listen(server, (message) => relay.fromServer(message));
  client.onerror = () => {
    const message = `Pawl dropped a line that is not one JSON-RPC message of at most ${MAX_MESSAGE_MIB} MiB.`;
    void client.send({ jsonrpc: "2.0", error: { code: ErrorCode.ParseError, message } });
  };
  server.onerror = () => {
    process.stderr.write(
      `pawl: dropped a line from the server that is not one JSON-RPC message of at most ${MAX_MESSAGE_MIB} MiB.\n`,
    );
  };
  // A transport closes itself on a message that is too long.
  client.onclose = server.onclose = () => child.kill();
  process.stdout.on("error", () => child.kill());
  process.stdin.on("end", () => void clientHandled().then(() => child.stdin.end()));

  const [code, signal] = (await closed) as [number | null, NodeJS.Signals];
  process.stdin.destroy();
  await serverHandled();
  await guard.close();
  return code ?? 128 + constants.signals[signal];
}

// The SDK's client transport hides the exit code and most of the environment, so both ends use this.
function transport(input: Readable, output: Writable): Transport {
  return new StdioServerTransport(input, output, { maxBufferSize: MAX_MESSAGE_MIB * 2 ** 20 });
}

/** Handles messages strictly in order. The result waits for all that have arrived. */
async function listen(
  source: Transport,
  handle: (message: JSONRPCMessage) => Promise<void>,
): Promise<() => Promise<void>> {
  let queue = Promise.resolve();
  source.onmessage = (message) => {
    queue = queue.then(() => handle(message));
  };
  await source.start();
  return () => queue;
}
