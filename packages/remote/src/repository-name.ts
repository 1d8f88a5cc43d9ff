import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { findRepository, queryGit } from "@pawl/git";
import { outsideGit } from "@pawl/sandbox";
import type { ForgeSite } from "./forge/open-forge.js";
import { hostOfRemote } from "./forge/remote-url.js";

/**
 * A name that every clone of a repository has, such as `github.com/acme/shop`. It comes from the
 * remote, since a shallow clone lacks the first commit. With no remote, it is the repository's path.
 */
export function nameRepository({ root, env, config: { remote } }: ForgeSite): string {
  if (remote.repository !== undefined) return remote.repository.toLowerCase();
  const query = ["remote", "get-url", "--", remote.name];
  const url = queryGit(query, root, { env: outsideGit(env) })?.trim();
  const host = url ? hostOfRemote(url, root, env) : undefined;
  if (host === undefined) {
    const folder = resolve(
      root,
      url?.replace(/^file:\/\//, "") ?? findRepository(root)?.commonDir ?? "",
    );
    return withoutSuffix(existsSync(folder) ? realpathSync(folder) : folder);
  }
  // GitHub and GitLab take ssh on port 443 under these names.
  const hostname = (host.hostname ?? host.url.hostname).replace(/^(ssh|altssh|www)\./, "");
  return withoutSuffix(`${hostname}${host.url.pathname}`).toLowerCase();
}

function withoutSuffix(path: string): string {
  return path.replace(/\/?(\.git)?\/?$/, "");
}
