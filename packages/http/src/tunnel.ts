import { EnvHttpProxyAgent, fetch as undiciFetch } from "undici";
import { rootCause } from "./root-cause.js";

/** A `fetch` through a proxy. Node's own takes only a dispatcher of the undici that it was built with. */
export function openTunnel(proxy: string, noProxy: string): typeof fetch {
  const url = URL.parse(proxy.includes("://") ? proxy : `http://${proxy}`);
  // The value is not shown, as it may hold a password.
  if (url === null || !/^https?:$/.test(url.protocol))
    throw unreached("HTTPS_PROXY must look like http://HOST:PORT or https://HOST:PORT");
  const dispatcher: unknown = new EnvHttpProxyAgent({
    httpProxy: "",
    httpsProxy: url.href,
    noProxy,
  });
  return async (input, init) => {
    try {
      return await (undiciFetch as typeof fetch)(input, { ...init, dispatcher } as RequestInit);
    } catch (error) {
      if (!(error instanceof TypeError && error.cause)) throw error;
      throw unreached(`${rootCause(error)}, with HTTPS_PROXY set`);
    }
  };
}

/** As `fetch` fails when no answer came. */
function unreached(why: string): TypeError {
  return new TypeError("fetch failed", { cause: new Error(why) });
}
