import { dirname, join, resolve } from "node:path";
import { expandHome, pathSet } from "@pawl/core";
import { type GitConfigEntry, parseGitConfig } from "./config-syntax.js";
import { readTextIfAny } from "./files.js";
import { isOwnInclude } from "./own-config.js";
import type { Repository } from "./repository.js";

/** What decides which config files apply. */
export interface ConfigScope {
  readonly repo: Repository;
  readonly branch: string | undefined;
  readonly env: NodeJS.ProcessEnv;
}

// Git's own limit, which also ends a cycle.
const MAX_INCLUDE_DEPTH = 10;

/** Every setting of the user's that applies, from the system's file to the worktree's. The last one wins. */
export function readConfig(scope: ConfigScope): GitConfigEntry[] {
  const { repo, env } = scope;
  const files = [
    ...(env.GIT_CONFIG_NOSYSTEM ? [] : [env.GIT_CONFIG_SYSTEM ?? "/etc/gitconfig"]),
    ...globalFiles(env),
    join(repo.commonDir, "config"),
    join(repo.gitDir, "config.worktree"),
  ];
  return files.flatMap((file) => readWithIncludes(file, scope, 0));
}

function globalFiles({ GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME, HOME }: NodeJS.ProcessEnv): string[] {
  if (GIT_CONFIG_GLOBAL !== undefined) return [GIT_CONFIG_GLOBAL];
  if (!HOME) return [];
  return [join(XDG_CONFIG_HOME || join(HOME, ".config"), "git/config"), join(HOME, ".gitconfig")];
}

function readWithIncludes(file: string, scope: ConfigScope, depth: number): GitConfigEntry[] {
  if (depth > MAX_INCLUDE_DEPTH) return [];
  return parseGitConfig(readTextIfAny(file) ?? "").flatMap((entry) => {
    if (isOwnInclude(entry)) return [];
    if (!includes(entry.key, file, scope)) return [entry];
    const included = resolve(dirname(file), expandHome(entry.value, scope.env.HOME ?? "~"));
    return readWithIncludes(included, scope, depth + 1);
  });
}

// https://git-scm.com/docs/git-config#_conditional_includes
function includes(key: string, file: string, { repo, branch, env }: ConfigScope): boolean {
  if (!key.startsWith("include")) return false;
  if (key === "include.path") return true;
  const [, test, pattern] = /^includeif\.(gitdir|gitdir\/i|onbranch):(.+)\.path$/.exec(key) ?? [];
  if (pattern === undefined) return false;
  if (test === "onbranch") return branch !== undefined && pathSet([pattern]).has(branch);

  const glob = expandHome(pattern, env.HOME ?? "~").replace(/^\.\//, () => `${dirname(file)}/`);
  const absolute = glob.startsWith("/") ? glob : `/**/${glob}`;
  return pathSet([absolute], { ignoreCase: test === "gitdir/i" }).has(repo.gitDir);
}
