import { isIP } from "node:net";
import type { Config } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { quote } from "@pawl/text";
import type { Env, RemoteHost } from "./remote-url.js";
import { namedServer, ownServer, publicServer, type Server, tokenVariables } from "./servers.js";

/** Where a repository's API is, and which tokens are for it. */
export interface Address extends Server {
  readonly repository: string;
  readonly variables: readonly string[];
}

type Settings = Pick<Config["remote"], "name" | "provider" | "api_url" | "repository">;

/** Works out the forge behind a remote. What the config says comes first, and no host is guessed. */
export function addressOf(remote: RemoteHost | undefined, settings: Settings, env: Env): Address {
  const missing = (what: string, fix: string): never => {
    throw new PawlError(`The URL of the remote "${settings.name}" does not tell ${what}. ${fix}.`);
  };
  const configured = settings.api_url?.replace(/\/+$/, "");
  const behindRemote = remote && knownServer(remote, env);
  const known =
    configured === undefined ? behindRemote : publicServer(new URL(configured).hostname);
  const evident = known?.provider ?? providerOfApi(configured) ?? behindRemote?.provider;
  const provider =
    (settings.provider === "auto" ? evident : settings.provider) ??
    missing(
      "GitHub from GitLab",
      "Name its host in GH_HOST or GITLAB_HOST, pass --provider, or set `remote.provider`",
    );
  if (known !== undefined && known.provider !== provider) {
    throw new PawlError(
      `${quote(known.apiUrl)} is ${known.provider}, not ${provider}. Leave the provider out.`,
    );
  }
  const web = remote && webOf(remote);
  const apiUrl =
    configured ??
    known?.apiUrl ??
    (web && ownServer(provider, web).apiUrl) ??
    missing("where the API is", "Set `remote.api_url`");
  const repository =
    settings.repository ??
    (remote && repositoryOf(remote.url, apiUrl)) ??
    missing("the repository's name", "Set `remote.repository`");
  const { protocol, hostname } = new URL(apiUrl);
  if (protocol !== "https:" && !["localhost", "127.0.0.1", "[::1]"].includes(hostname)) {
    throw new PawlError(
      `${apiUrl} would get the token unencrypted. Give \`remote.api_url\` an https address.`,
    );
  }
  const variables = tokenVariables({ provider, apiUrl }, env, configured !== undefined);
  return { provider, apiUrl, repository, variables };
}

function knownServer({ url, hostname }: RemoteHost, env: Env): Server | undefined {
  // People send a forge's own name through a tunnel, or to a fixed address.
  const isRerouted = hostname === undefined || hostname === "localhost" || isIP(hostname) !== 0;
  const name = isRerouted ? url.hostname.toLowerCase() : hostname;
  return publicServer(name) ?? namedServer({ url, hostname: name }, env);
}

function providerOfApi(apiUrl = ""): Server["provider"] | undefined {
  if (apiUrl.endsWith("/api/v3")) return "github";
  return apiUrl.endsWith("/api/v4") ? "gitlab" : undefined;
}

/** Where the pages of a self-hosted forge are, given that the user says there is one. */
function webOf({ url, hostname = "" }: RemoteHost): string | undefined {
  if (url.protocol === "https:") return url.origin;
  // Such names are ssh aliases that this machine has no entry for. Anyone may own `github.com.work`.
  const isAlias = !/\.[a-z]+$/.test(hostname) || /^git(hub|lab)\.com\b/.test(hostname);
  return isAlias ? undefined : `https://${hostname}`;
}

function repositoryOf({ protocol, pathname }: URL, apiUrl: string): string | undefined {
  // A forge under a subpath has it in its web addresses, and not in those for ssh.
  const subpath = /^(.*)\/api\/v\d$/.exec(new URL(apiUrl).pathname)?.[1] ?? "";
  const isUnder = protocol.startsWith("http") && pathname.startsWith(`${subpath}/`);
  const path = isUnder ? pathname.slice(subpath.length) : pathname;
  return /^\/([\w.-]+(?:\/[\w.-]+?)+?)(?:\.git)?\/?$/.exec(path)?.[1];
}
