import type { Origin } from "../findings.js";
import { originsMarked } from "../unknown.js";
import type { Walk } from "../walk.js";
import { hostOf, isLoopback } from "./downloads.js";
import { expose, originsOf } from "./origins.js";

/** What an HTTP request carries besides its headers, where a token belongs. */
export interface Request {
  readonly url: string;
  readonly bodies: readonly string[];
  readonly files: readonly Origin[];
}

// The fields in which OAuth takes a secret, and the parameters in which many services do.
const LOGIN_FIELD = /(?:client_secret|refresh_token|assertion)["']?\s*[=:]\s*["']?$/i;
const LOGIN_PARAMETER = /(?:key|token|secret|auth|appid)=$/i;

/** Records the secrets that a request uploads. One that logs in to the service is only used. */
export function sendsRequest(walk: Walk, { url, bodies, files }: Request): void {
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
  const inWords = [
    ...bodies.flatMap((body) => uploaded(body, LOGIN_FIELD)),
    ...uploaded(query, LOGIN_PARAMETER),
  ];
  expose(walk, [...files, ...inWords], "network");
}
