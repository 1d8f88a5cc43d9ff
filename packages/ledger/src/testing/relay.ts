import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import type { Cluster } from "./postgres.js";

/** One machine's way to a server, which a test can cut. */
export interface Relay {
  readonly url: string;
  cut(): void;
  mend(): void;
}

export async function startRelay({ url, port }: Cluster): Promise<Relay> {
  const sockets: Socket[] = [];
  let isCut = false;
  const server = createServer((client) => {
    if (isCut) return void client.destroy();
    const upstream = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      sockets.push(from.on("error", () => to.destroy()));
      from.pipe(to);
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return {
    url: url.replace(`:${port}/`, `:${(server.address() as AddressInfo).port}/`),
    cut() {
      isCut = true;
      for (const socket of sockets.splice(0)) socket.destroy();
    },
    mend() {
      isCut = false;
    },
  };
}
