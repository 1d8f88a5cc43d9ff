import { type Effect, expandHome, pathSet, pathWithin, secretFileKind } from "@pawl/core";
import { realPath } from "../project/disk.js";
import { clientLogins } from "../project/own-files.js";
import { homeOf } from "../project/place.js";
import type { Project } from "../project/project.js";
import type { Surroundings } from "./surroundings.js";

/** What the config and the clients say of a file: that it is a secret, that it is none, or nothing. */
export function secretPaths(project: Project): Surroundings["isSecretFile"] {
  const { host } = project;
  const isListed = listedSecrets(project);
  let logins: readonly string[] | undefined;
  const isLogin = (path: string): boolean => {
    logins ??= clientLogins(host);
    // One that its name gives away keeps its kind, by which it may be secret only in some lines.
    return (
      logins.some((login) => path === login || path.startsWith(`${login}/`)) &&
      secretFileKind(path, homeOf(host.env)) === undefined
    );
  };
  return (path) => isListed?.(path) ?? (isLogin(path) || undefined);
}

function listedSecrets({ config, host, root, repo }: Project): Surroundings["isSecretFile"] {
  const patterns = config.safety.secret_paths;
  if (patterns.length === 0) return undefined;
  const setOf = (frees: boolean) =>
    pathSet(
      patterns
        .filter((pattern) => pattern.startsWith("!") === frees)
        .map((pattern) => expandHome(pattern.slice(frees ? 1 : 0), homeOf(host.env))),
      repo,
    );
  const [named, freed] = [setOf(false), setOf(true)];
  return (path) => {
    const name = pathWithin(root, path, repo.ignoreCase) ?? path;
    return freed.has(name) ? false : named.has(name) || undefined;
  };
}

/** Whether a tool other than the shell may show a secret. One that moves or edits a file does not. */
export function mayReadSecret(
  { reads, writes, deletes }: Effect,
  { env, isSecretFile, copyAt }: Surroundings,
): boolean {
  const isSecret = (path: string): boolean =>
    isSecretFile?.(path) ?? (secretFileKind(path, homeOf(env)) ?? copyAt?.(path)) !== undefined;
  return (
    writes.length + deletes.length === 0 &&
    reads.some(({ path, namesOnly, search }) =>
      search ? search.shows !== "name" : !namesOnly && (isSecret(path) || isSecret(realPath(path))),
    )
  );
}
