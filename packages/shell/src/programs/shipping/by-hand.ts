import { isLoopback } from "../../hosts.js";
import type { ProgramUse } from "../../spec/call.js";
import { deploys } from "../tools.js";

// Vercel, Netlify, Render, Cloudflare Pages and Amplify start a deploy when such an address is called.
const DEPLOY_HOOK =
  /\/integrations\/deploy\/|\/build_hooks\/|api\.render\.com\/deploy\/|\/deploy_hooks\/|webhooks\.amplify\./;
const NAMED_HOOK = /\/(?:web)?hooks?\/[\w-]*deploy|\/deploy(?:ments?)?\/?(?:\?|$)/;
// Where a server keeps what it serves or runs.
const LIVE_FOLDER =
  /^\/(?:var\/www|srv|opt|etc|usr|app)(?:\/|$)|(?:^|\/)(?:public_html|htdocs|www|wwwroot)(?:\/|$)/;

/** Records a request that starts a deploy. */
export function deployRequest(call: ProgramUse, method: string, url: string): void {
  if (!/deploy|hooks/.test(url) || isLoopback(url)) return;
  if (DEPLOY_HOOK.test(url) || (method !== "GET" && NAMED_HOOK.test(url)))
    deploys(call, "deploy hook");
}

/** Records a copy to another machine that replaces what it serves, or deletes files there. */
export function deployCopy(call: ProgramUse, destination: string): void {
  const [, host = "", path = ""] = /^([^/:]*):(.*)/.exec(destination) ?? [];
  if (isLoopback(host) || /^\/(?:var\/)?tmp\//.test(path)) return;
  if (LIVE_FOLDER.test(path) || call.has("--delete")) deploys(call, `to ${host}`);
}
