import type { Origin } from "../findings.js";
import { hostOf, isLoopback } from "../hosts.js";
import { originsMarked } from "../unknown.js";
import type { Walk } from "../walk.js";
import { expose, originsOf } from "./origins.js";

/** What an HTTP request carries besides its method. */
export interface Request {
  readonly url: string;
  readonly headers?: readonly string[];
  readonly bodies: readonly string[];
  readonly files: readonly Origin[];
}

// The fields in which OAuth takes a secret, and the parameters in which many services do.
const LOGIN_FIELD = /(?:client_secret|refresh_token|assertion)["']?\s*[=:]\s*["']?$/i;
const LOGIN_PARAMETER = /(?:key|token|secret|auth|appid)=$/i;

/** Records the secrets that a request uploads. One that logs in to the service is only used. */
export function sendsRequest(walk: Walk, { url, headers = [], bodies, files }: Request): void {
  if (isLoopback(url)) return;
  const query = url.includes("?") ? url.slice(url.indexOf("?")) : "";
  const labels = hostOf(url).toLowerCase().split(".").slice(-2, -1);
  const uploaded = (text: string, login: RegExp): Origin[] => {
    const logsIn = originsMarked(text).every(({ before }) => login.test(before));
    return originsOf(walk, text).filter(({ kind, name, lines }) => {
      const isItsOwn =
        kind === "variable" && labels.includes(name.toLowerCase().split("_")[0] ?? "");
      return !isItsOwn && !(logsIn && lines.length === 1);
    });
  };
  // A token belongs in a header or an address, but a whole list of variables does not.
  const lists = originsOf(walk, [url, ...headers, ...bodies].join("\n")).filter(
    ({ isOpen, isPicked }) => isOpen && !isPicked,
  );
  const inWords = [
    ...lists,
    ...bodies.flatMap((body) => uploaded(body, LOGIN_FIELD)),
    ...uploaded(query, LOGIN_PARAMETER),
  ];
  expose(walk, [...files, ...inWords], "network");
}
