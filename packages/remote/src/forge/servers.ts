import type { Env, RemoteHost } from "./remote-url.js";

/** A forge's API. */
export interface Server {
  readonly provider: "github" | "gitlab";
  readonly apiUrl: string;
}

// As gh and glab read them, and then as each forge's own CI sets them.
const HOST_VARIABLES = {
  github: ["GH_HOST", "GITHUB_SERVER_URL"],
  gitlab: ["GITLAB_HOST", "GITLAB_URI", "GL_HOST", "CI_SERVER_URL"],
} as const;

/** The forge that its maker runs under exactly this name, if there is one. */
export function publicServer(hostname: string): Server | undefined {
  if (/^((www|ssh|api)\.)?github\.com$/.test(hostname)) {
    return { provider: "github", apiUrl: "https://api.github.com" };
  }
  const tenant = /^(?:(?:ssh|api)\.)?([a-z\d-]+\.ghe\.com)$/.exec(hostname)?.[1];
  if (tenant !== undefined) return { provider: "github", apiUrl: `https://api.${tenant}` };
  if (!/^((www|altssh)\.)?gitlab\.com$/.test(hostname)) return undefined;
  return { provider: "gitlab", apiUrl: "https://gitlab.com/api/v4" };
}

/** The forge at a remote's host, if a variable such as `GH_HOST` says that one is there. */
export function namedServer({ url, hostname }: RemoteHost, env: Env): Server | undefined {
  for (const provider of ["github", "gitlab"] as const) {
    const web = HOST_VARIABLES[provider]
      .map((name) => webIn(env[name]))
      // An ssh port is not the web's.
      .find((each) =>
        url.protocol === "https:" ? each?.host === url.host : each && each.hostname === hostname,
      );
    if (web !== undefined) return ownServer(provider, web.href);
  }
  return undefined;
}

/** The API of a self-hosted forge whose pages are at `web`. */
export function ownServer(provider: Server["provider"], web: string): Server {
  return {
    provider,
    apiUrl: `${web.replace(/\/+$/, "")}/api/${provider === "github" ? "v3" : "v4"}`,
  };
}

/**
 * The variables whose token is for this server, in the order in which they are tried.
 *
 * @param isConfigured Whether the config gives the API's address, and so says where a token may go.
 */
export function tokenVariables(
  { provider, apiUrl }: Server,
  env: Env,
  isConfigured: boolean,
): string[] {
  const { hostname } = new URL(apiUrl);
  const isHere = (web: URL): boolean =>
    new URL(publicServer(web.hostname)?.apiUrl ?? web).hostname === hostname;
  // A token is for the server that the first of these variables names, and else for `otherwise`.
  const isFor = (variables: readonly string[], otherwise: boolean): boolean => {
    const web = variables.map((name) => webIn(env[name])).find(Boolean);
    return isConfigured || (web === undefined ? otherwise : isHere(web));
  };
  if (provider === "gitlab") {
    return isFor(HOST_VARIABLES.gitlab, true) ? ["GITLAB_TOKEN", "GITLAB_ACCESS_TOKEN"] : [];
  }
  const isPublic = publicServer(hostname) !== undefined;
  return [
    ...(!isPublic && isFor(["GH_HOST"], true)
      ? ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"]
      : []),
    ...(isFor([], isPublic) ? ["GH_TOKEN"] : []),
    // A workflow's own token is for the server that runs it.
    ...(isFor(["GITHUB_SERVER_URL"], isPublic) ? ["GITHUB_TOKEN"] : []),
  ];
}

// A variable holds a host's name or a whole URL.
function webIn(value: string | undefined): URL | undefined {
  const text = value?.trim() ?? "";
  const url = text.includes("://") ? text : `https://${text}`;
  return URL.canParse(url) ? new URL(url) : undefined;
}
