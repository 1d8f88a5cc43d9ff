import { basename, dirname, resolve } from "node:path";
import {
  escapePattern,
  expandHome,
  HOME_CACHES,
  isByProduct,
  isCache,
  type OutsideChange,
  pathSet,
  pathWithin,
  SYSTEM_SCRATCH,
  type Target,
} from "@pawl/core";
import { findRepository } from "@pawl/git";
import { namesIn } from "@pawl/state";
import { realPath, statOf } from "../project/disk.js";
import { homeOf } from "../project/place.js";
import type { Project } from "../project/project.js";

/** Tells whether a real path outside the project is in a place whose files an agent may destroy. */
export function scratchCheck({ root, repo, host, config }: Project): (path: string) => boolean {
  const { env } = host;
  const home = realPath(homeOf(env));
  const real = (paths: readonly (string | undefined)[]): string[] =>
    paths.flatMap((path) => (path ? realPath(resolve(root, expandHome(path, home))) : []));
  const temporary = real([...SYSTEM_SCRATCH, env.TMPDIR, env.RUNNER_TEMP]);
  const caches = real([env.XDG_CACHE_HOME, ...HOME_CACHES.map((name) => `~/${name}`)]);
  const opened = real([
    ...config.safety.outside_paths,
    ...config.agent.writable,
    ...config.workspace.writable,
  ]);
  const notes = pathSet(
    (host.clients ?? []).flatMap((client) => client.notes?.({ ...env, HOME: home }) ?? []),
  );
  const holds = (folder: string, path: string): boolean => pathWithin(folder, path) !== undefined;

  return (path) => {
    if ([root, repo.commonDir, home].some((each) => holds(path, each))) return false;
    // A home folder is somebody's own, even where it lies in a temporary one.
    const isTemporary = temporary.some(
      (folder) => holds(folder, path) && !(holds(folder, home) && holds(home, path)),
    );
    return (
      isTemporary ||
      isCache(pathWithin(home, path) ?? path) ||
      notes.has(path) ||
      [...caches, ...opened].some((folder) => holds(folder, path))
    );
  };
}

/** What a call deletes or overwrites at a real path outside the project. A new file is neither. */
export function changesAt(target: Target, access: OutsideChange["access"]): OutsideChange[] {
  const { fate, placement, filter } = target;
  const isHarmless = fate === "kept" || placement === "end" || filter?.include?.every(isByProduct);
  if (isHarmless || /^\/(?:proc|sys)\//.test(target.path)) return [];
  const paths = access === "delete" ? possiblePaths(target.path) : [target.path];
  return paths.flatMap((path) => {
    const stats = statOf(path);
    const holdsData = stats?.isDirectory()
      ? target.tree && namesIn(path).length > 0
      : stats?.isFile()
        ? stats.size > 0
        : stats?.isBlockDevice() || stats?.isSymbolicLink();
    if (!holdsData) return [];
    const isEdit = access === "write" && fate === undefined && !target.tree;
    const repository = isEdit ? findRepository(dirname(path))?.root : undefined;
    return { access, path, repository };
  });
}

/** The files that a path could name. A classifier puts `*` for a part that it does not know. */
export function possiblePaths(path: string): string[] {
  if (statOf(path) !== undefined) return [path];
  if (!path.includes("*")) return [];
  const name = basename(path);
  const matches = pathSet([name.split("*").map(escapePattern).join("*")]).has;
  return possiblePaths(dirname(path)).flatMap((folder) => {
    return namesIn(folder)
      .filter(matches)
      .map((each) => resolve(folder, each));
  });
}
