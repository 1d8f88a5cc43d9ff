import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Duplex } from "node:stream";
import { TLSSocket } from "node:tls";
import { onTestFinished } from "vitest";
import { scratchDir } from "./scratch.js";

/** A proxy on loopback, behind which one made-up host is served over TLS. */
export interface Proxy {
  /** Sends a program through it, and has it trust the host's certificate. */
  readonly env: { readonly HTTPS_PROXY: string; readonly NODE_EXTRA_CA_CERTS: string };
  /** The host and port of each tunnel that was asked for. */
  readonly tunnels: string[];
}

/** The only host that the proxy reaches. No resolver knows it. */
export const PROXIED_URL = "https://service.invalid";

const LOGIN = "me:p@ss-made-up";

/** Starts a proxy that wants a password, and hands what is sent to `PROXIED_URL` to a plain server on loopback. */
export async function startProxy(target: string): Promise<Proxy> {
  const dir = scratchDir();
  const { hostname } = new URL(PROXIED_URL);
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert -subj /CN=${hostname}`;
  execFileSync("openssl", request.split(" "), { cwd: dir, stdio: "ignore" });
  const identity = { key: readFileSync(`${dir}/key`), cert: readFileSync(`${dir}/cert`) };
  const tunnels: string[] = [];
  const server = createServer().on("connect", ({ url = "", headers }, socket: Duplex) => {
    tunnels.push(url);
    if (headers["proxy-authorization"] !== `Basic ${btoa(LOGIN)}`)
      return void socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const outer = new TLSSocket(socket, { isServer: true, ...identity });
    const inner = connect(Number(new URL(target).port), "127.0.0.1");
    for (const end of [outer, inner]) end.on("error", () => socket.destroy());
    outer.pipe(inner).pipe(outer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  const HTTPS_PROXY = `http://${LOGIN.replace("@", "%40")}@127.0.0.1:${port}`;
  return { env: { HTTPS_PROXY, NODE_EXTRA_CA_CERTS: `${dir}/cert` }, tunnels };
}
