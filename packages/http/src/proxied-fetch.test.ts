import { once } from "node:events";
import { createServer } from "node:http";
import { PROXIED_URL, startProxy } from "@pawl/testkit";
import { expect, onTestFinished, test } from "vitest";
import { proxiedFetch } from "./index.js";

async function setUp() {
  const server = createServer((_, response) => response.end("hello"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const { env, tunnels } = await startProxy(url);
  return { url, proxy: env.HTTPS_PROXY, tunnels };
}

const why = (env, url = PROXIED_URL) => proxiedFetch(env)(url).catch(({ cause }) => cause.message);

test.each([
  ["HTTPS_PROXY", (proxy) => ({ HTTPS_PROXY: proxy })],
  ["https_proxy before it", (proxy) => ({ https_proxy: proxy, HTTPS_PROXY: "socks5://unused" })],
  ["a value with no scheme", (proxy) => ({ HTTPS_PROXY: proxy.replace("http://", "") })],
  ["another host in NO_PROXY", (proxy) => ({ HTTPS_PROXY: proxy, NO_PROXY: "vice.invalid" })],
])("tunnels with %s, and still checks the certificate", async (_, envOf) => {
  const { proxy, tunnels } = await setUp();
  expect(await why(envOf(proxy))).toBe("self-signed certificate, with HTTPS_PROXY set");
  expect(tunnels).toEqual(["service.invalid:443"]);
});

test.each(["localhost", "other, localhost", "*"])("goes round it for %s", async (NO_PROXY) => {
  const { url, proxy, tunnels } = await setUp();
  const secure = url.replace("http://127.0.0.1", "https://localhost");
  expect(await why({ HTTPS_PROXY: proxy, NO_PROXY }, secure)).toMatch(/SSL routines/);
  expect(tunnels).toEqual([]);
});

test("never shows plain http to a proxy", async () => {
  const { url, proxy, tunnels } = await setUp();
  const response = await proxiedFetch({ HTTPS_PROXY: proxy, HTTP_PROXY: proxy })(url);
  expect([await response.text(), tunnels]).toEqual(["hello", []]);
});

test("names a refusal and a bad value, and never the password", async () => {
  const { proxy } = await setUp();
  expect(await why({ HTTPS_PROXY: proxy.replace("made-up", "wrong") })).toBe(
    "Proxy response (407) !== 200 when HTTP Tunneling, with HTTPS_PROXY set",
  );
  expect(await why({ HTTPS_PROXY: "socks5://me:secret@localhost:1080" })).toBe(
    "HTTPS_PROXY must look like http://HOST:PORT or https://HOST:PORT",
  );
});
