/** Environment variables, such as `process.env`. */
export type Env = Readonly<Record<string, string | undefined>>;

/**
 * A `fetch` that tunnels https requests through `HTTPS_PROXY`, except to the hosts in `NO_PROXY`.
 * As with curl, the lower-case names come first. Plain http is never proxied, as the proxy could
 * read its tokens.
 */
export function proxiedFetch(env: Env): typeof fetch {
  const proxy = (env.https_proxy || env.HTTPS_PROXY)?.trim();
  const noProxy = env.no_proxy || env.NO_PROXY || "";
  let tunnel: typeof fetch | undefined;
  return async (input, init) => {
    const isSecure = /^https:/i.test(input instanceof Request ? input.url : `${input}`);
    if (!proxy || !isSecure) return fetch(input, init);
    tunnel ??= (await import("./tunnel.js")).openTunnel(proxy, noProxy);
    return tunnel(input, init);
  };
}
