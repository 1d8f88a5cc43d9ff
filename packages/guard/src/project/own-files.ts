import { basename } from "node:path";
import { type Config, hasForeignGateFile, isGatePolicy, POLICY_FILES } from "@pawl/config";
import { absolutePath, resolvePath } from "@pawl/core";
import { findMainCheckout, ownGitFolder, parseGitConfig, readTextIfAny } from "@pawl/git";
import type { Host } from "../host.js";
import { pointerPath } from "../identity/pointer.js";
import { readLink, realPath, statOf } from "./disk.js";
import { homeOf, type Place, stateFolders } from "./place.js";

/** The guard's own files that Repair puts back: config, client settings, git's hooks and config. */
export function watchedOwnFiles(place: Place): string[] {
  const hooks = hooksFolder(place);
  return [
    ...POLICY_FILES.map((name) => `${place.root}/${name}`),
    ...withTargets(clientFiles(place)),
    ...gitConfigFiles(place),
    `${place.repo.commonDir}/hooks`,
    ...(hooks === undefined ? [] : [hooks]),
  ];
}

/** Leaves out another tool's `gate.yaml`. One that the policy was read from stays, whatever it holds now. */
export function withoutForeign(
  { root }: Place,
  config: Config,
  paths: readonly string[],
): readonly string[] {
  const isForeign = config.safety.gate_file === undefined && hasForeignGateFile(root);
  return isForeign ? paths.filter((path) => path !== `${root}/gate.yaml`) : paths;
}

/** Whether a change to `gate.yaml` has nothing to do with policy, before or after. */
export function isForeignEdit({ safety }: Config, ...texts: (string | undefined)[]): boolean {
  return safety.gate_file === undefined && !texts.some((text) => isGatePolicy(text ?? ""));
}

/** Those that Pawl or git changes in the course of ordinary work, and that no tool call may. */
export function unwatchedOwnFiles({ root, repo, host }: Place): string[] {
  const shared = ["refs", "packed-refs", "logs/refs/remotes", "info/attributes"];
  const perWorktree = ["HEAD", "MERGE_HEAD", "commondir"];
  return [
    ...withTargets([...stateFolders(host), ...(host.installDirs ?? [])]),
    // These differ from one session to the next, so they cannot be in the shared baseline.
    // In a linked worktree, a client may also read the settings of the main checkout.
    ...(host.clients ?? []).flatMap(({ files, variables }) =>
      [variables?.project && host.env[variables.project], findMainCheckout(repo)].flatMap(
        (folder) => (folder && folder !== root ? withTargets(files(folder, host.env)) : []),
      ),
    ),
    ...shared.map((name) => `${repo.commonDir}/${name}`),
    ownGitFolder(repo),
    ...[repo.commonDir, repo.gitDir].map(pointerPath),
    ...perWorktree.map((name) => `${repo.gitDir}/${name}`),
    ...(repo.gitDir === `${root}/.git` ? [] : [`${root}/.git`]),
  ];
}

/** The settings files of every client that the guard can be installed in. */
export function clientFiles({ root, host }: Pick<Place, "root" | "host">): string[] {
  return (host.clients ?? []).flatMap(({ files }) => files(root, host.env));
}

/** Whether a path in the worktree is of a file in a client's folder that the client does not load. */
export function isPassedOver({ root, host }: Pick<Place, "root" | "host">, path: string): boolean {
  if (path.startsWith("/") || path.endsWith("/")) return false;
  const file = `${root}/${path}`;
  const readers = (host.clients ?? []).filter(({ files }) =>
    withTargets(files(root, host.env)).some((folder) => file.startsWith(`${folder}/`)),
  );
  return (
    readers.length > 0 &&
    readers.every(({ loads }) => loads?.(basename(path)) === false) &&
    // A link may come to lead to a folder, which can hold any file.
    statOf(file)?.isFile() !== false
  );
}

/** The files and folders that hold those clients' logins. */
export function clientLogins({ clients = [], env }: Host): string[] {
  return clients.flatMap(({ logins }) => logins?.(env) ?? []);
}

/** The git config files that apply here and that a user can write. */
export function gitConfigFiles({ repo, host }: Place): string[] {
  const home = homeOf(host.env);
  const xdg = host.env.XDG_CONFIG_HOME || `${home}/.config`;
  const global = withTargets([`${home}/.gitconfig`, `${xdg}/git/config`]);
  return [`${repo.commonDir}/config`, `${repo.gitDir}/config.worktree`, ...global];
}

/** A settings file is often a link into a dotfiles repository. Both ends are guarded. */
export function withTargets(paths: readonly string[]): string[] {
  // They share most of their folders, so each is looked at once.
  const links = new Map<string, string | undefined>();
  const linkAt = (path: string): string | undefined => {
    if (!links.has(path)) links.set(path, readLink(path));
    return links.get(path);
  };
  return paths.flatMap((path) => {
    const named = resolvePath(path, linkAt, false);
    return linkAt(named) === undefined ? [named] : [named, realPath(named)];
  });
}

function hooksFolder({ root, repo }: Place): string | undefined {
  const text = readTextIfAny(`${repo.commonDir}/config`) ?? "";
  if (!/hookspath/i.test(text)) return undefined;
  const value = parseGitConfig(text).findLast(({ key }) => key === "core.hookspath")?.value;
  if (!value || value === "/dev/null") return undefined;
  // Husky points git at generated stubs in `_`; the hooks themselves are one folder up.
  const folder = realPath(absolutePath(value, root)).replace(/(\/\.husky)\/_$/, "$1");
  return `${root}/`.startsWith(`${folder}/`) ? undefined : folder;
}
