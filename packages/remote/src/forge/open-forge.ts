import type { Config } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { queryGit } from "@pawl/git";
import { proxiedFetch } from "@pawl/http";
import { outsideGit } from "@pawl/sandbox";
import { addressOf } from "./address.js";
import type { Forge } from "./forge.js";
import { github } from "./github.js";
import { gitlab } from "./gitlab.js";
import { type Env, hostOfRemote } from "./remote-url.js";
import { restClient } from "./rest.js";

/** A checkout, with the settings and variables through which its remote is reached. */
export interface ForgeSite {
  readonly root: string;
  readonly config: Config;
  readonly env: Env;
  readonly signal?: AbortSignal | undefined;
}

const PROVIDERS = {
  github: {
    title: "GitHub",
    open: github,
    hostVariable: "GH_HOST",
    headers: { accept: "application/vnd.github+json", "x-github-api-version": "2022-11-28" },
  },
  gitlab: { title: "GitLab", open: gitlab, hostVariable: "GITLAB_HOST", headers: {} },
} as const;

/** The forge behind a checkout's remote. It makes no request. Only reading can do with no token. */
export function openForge(site: ForgeSite, access: "read" | "write"): Forge {
  const { root, config, env, signal } = site;
  const remote = hostOfRemote(remoteUrl(site), root, env);
  const { provider, apiUrl, repository, variables } = addressOf(remote, config.remote, env);
  const { title, open, hostVariable, headers } = PROVIDERS[provider];
  const { host } = new URL(apiUrl);
  const tokenVariable = variables.find((name) => env[name]?.trim()) ?? variables[0];
  if (tokenVariable === undefined) {
    throw new PawlError(
      `The remote is at ${host}, and the ${title} token here is for another host. ` +
        `Set ${hostVariable} to ${host}, with a token of its own.`,
    );
  }
  const token = env[tokenVariable]?.trim() || undefined;
  if (token === undefined && access === "write") {
    throw new PawlError(
      `A pull request needs a ${title} token. Set ${variables.join(" or ")} to one for ${host}.`,
    );
  }
  const account = { title, apiUrl, token, tokenVariable, headers, signal };
  return open(restClient({ ...account, fetch: proxiedFetch(env) }), repository);
}

/** Where the configured remote is pushed to, after git's `insteadOf` and `pushInsteadOf`. */
export function remoteUrl({ root, env, config: { remote } }: ForgeSite): string {
  const url = queryGit(["remote", "get-url", "--push", "--", remote.name], root, {
    env: outsideGit(env),
  })?.trim();
  if (url) return url;
  throw new PawlError(`There is no git remote "${remote.name}". Add it, or set \`remote.name\`.`);
}
