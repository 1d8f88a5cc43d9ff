import { once } from "node:events";
import type { Server, Socket } from "node:net";
import { join } from "node:path";
import { throwAwayFolder } from "../folders.js";

/** Carries chosen loopback ports into a sandbox that has no network. */
export interface Relay {
  /** Goes before the command, inside the sandbox. */
  readonly argv: readonly string[];
  /** The folder of sockets that must be in reach inside. */
  readonly folder: string;
  close(): void;
}

// The inner half listens on each port, passes connections to a socket file, then runs the command.
const INNER = `
const net = require("node:net");
const [folder, ports, program, ...args] = process.argv.slice(1);
const listen = (port, host) => new Promise((ready) => {
  net.createServer({ allowHalfOpen: true }, (near) => {
    const far = net.connect({ path: folder + "/" + port, allowHalfOpen: true });
    near.on("error", () => far.destroy()).pipe(far).on("error", () => near.destroy()).pipe(near);
  }).on("error", ready).listen(Number(port), host, ready);
});
const hosts = ["127.0.0.1", "::1"];
Promise.all(ports.split(",").flatMap((port) => hosts.map((host) => listen(port, host)))).then(() => {
  require("node:child_process").spawn(program, args, { stdio: "inherit" })
    .on("exit", (code, signal) => process.exit(code ?? 128 + require("node:os").constants.signals[signal]));
});
`;

/** Starts the outer half: one socket file for each port, which leads to that port on this machine. */
export async function relayPorts(ports: readonly number[]): Promise<Relay> {
  const net = process.getBuiltinModule("node:net");
  // A socket's path is limited to about 100 bytes, which a long TMPDIR would use up.
  const folder = throwAwayFolder("/tmp");
  const open = new Set<Socket>();
  const serve = (port: number): Server =>
    net.createServer({ allowHalfOpen: true }, (near) => {
      const far = net.connect({ port, host: "localhost", allowHalfOpen: true });
      for (const [from, to] of [
        [near, far],
        [far, near],
      ] as const) {
        open.add(from);
        from.on("error", () => to.destroy()).on("close", () => open.delete(from));
        from.pipe(to);
      }
    });
  const servers = [...new Set(ports)].map((port) =>
    serve(port).listen(join(folder.path, `${port}`)),
  );
  await Promise.all(servers.map((server) => once(server, "listening")));
  return {
    argv: [process.execPath, "-e", INNER, "--", folder.path, ports.join(",")],
    folder: folder.path,
    close(): void {
      for (const server of servers) server.close();
      for (const socket of open) socket.destroy();
      folder.release();
    },
  };
}
