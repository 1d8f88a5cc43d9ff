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

/** A server, and the client that is to reach it. */
export interface ProxyOptions {
  /** The server's program and its arguments. */
  readonly command: readonly string[];
  /** A folder of the repository whose policy applies. */
  readonly root: string;
  /** What the client sends. It is destroyed when the server exits. */
  readonly input: Readable;
  /** Where the client reads. */
  readonly output: Writable;
  /** The server's name in `[connectors]`. By default, the one that it reports. */
  readonly name?: string | undefined;
  /** Where the server starts. By default, in `root`. */
  readonly cwd?: string | undefined;
  /** The guard's host. The server gets its `env`, which by default is `process.env`. */
  readonly host?: Host | undefined;
  /** What becomes of the server's standard error. By default it is ignored. */
  readonly stderr?: "inherit" | "ignore" | undefined;
  /** Told of a line from the server that was dropped. */
  readonly onWarning?: ((text: string) => void) | undefined;
}

/** A server that is running behind the guard. */
export interface RunningProxy {
  /** The exit code that a shell would give for the server, once its session is closed. */
  readonly exited: Promise<number>;
  /** Sends the server a signal. */
  kill(signal?: NodeJS.Signals): void;
}

const MAX_MESSAGE_MIB = 64;
const NOT_A_MESSAGE = `is not one JSON-RPC message of at most ${MAX_MESSAGE_MIB} MiB.`;

/** Starts the server, and relays messages until it exits. */
export async function serve(options: ProxyOptions): Promise<RunningProxy> {
  const { command, input, output, host = { env: process.env }, stderr = "ignore" } = options;
  const cwd = resolve(options.cwd ?? options.root);
  const guard = await openProxyGuard(resolve(options.root), host);
  const [program = "", ...args] = command;
  const child = spawn(program, args, { cwd, env: host.env, stdio: ["pipe", "pipe", stderr] });
  await once(child, "spawn").catch((error: unknown) => {
    throw new PawlError(
      `The server did not start: ${messageOf(error)}. Check the command after \`--\`.`,
    );
  });
  const closed = once(child, "close");
  // Writing to a server that has gone fails, and its exit is what gets reported.
  child.stdin.on("error", () => {});

  const client = transport(input, output);
  const server = transport(child.stdout, child.stdin);
  const facts = new ServerFacts(command, cwd, options.name);
  const relay = new Relay({ client, server, guard, facts });
  const clientHandled = await listen(client, (message) => relay.fromClient(message));
  const serverHandled = await listen(server, (message) => relay.fromServer(message));
  client.onerror = () => {
    const message = `Pawl dropped a line that ${NOT_A_MESSAGE}`;
    void client.send({ jsonrpc: "2.0", error: { code: ErrorCode.ParseError, message } });
  };
  server.onerror = () =>
    options.onWarning?.(`dropped a line from the server that ${NOT_A_MESSAGE}`);
  // A transport closes itself on a message that is too long.
  client.onclose = server.onclose = () => child.kill();
  output.on("error", () => child.kill());
  input.on("end", () => void clientHandled().then(() => child.stdin.end()));

  const finish = async (): Promise<number> => {
    const [code, signal] = (await closed) as [number | null, NodeJS.Signals];
    input.destroy();
    await serverHandled();
    await guard.close();
    return code ?? 128 + constants.signals[signal];
  };
  return { exited: finish(), kill: (signal) => void child.kill(signal) };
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
