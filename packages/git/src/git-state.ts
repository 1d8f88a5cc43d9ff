import { join } from "node:path";
import type { GitState, Head, RemoteBranch } from "@pawl/core";
import { readConfig } from "./config.js";
import type { GitConfigEntry } from "./config-syntax.js";
import { defaultBranchNames, type RemoteDefault, readRemoteDefaults } from "./default-branches.js";
import { kindOf } from "./files.js";
import { readRef, readSymbolicRef } from "./refs.js";
import type { Repository } from "./repository.js";

const BRANCHES = "refs/heads/";

/**
 * Reads what the policies need to know about a worktree. `env` locates the user's git config.
 * Starts a process only in a reftable repository.
 */
export function readGitState(repo: Repository, env: NodeJS.ProcessEnv = process.env): GitState {
  const head = readHead(repo);
  const config = readConfig({ repo, env, branch: head.kind === "branch" ? head.name : undefined });
  const inProgress = readOperation(repo);
  const defaults = readRemoteDefaults(repo);
  const defaultBranch = upstreamDefault(repo, defaults);
  const defaultBranches = defaultBranchNames(defaults);
  return {
    head,
    ...(inProgress && { inProgress }),
    upstreams: upstreamsIn(config),
    pushDefault: config.findLast(({ key }) => key === "push.default")?.value ?? "simple",
    pushRefspecs: settings(config, "remote", "push").map(([, refspec]) => refspec),
    ...(defaultBranch && { defaultBranch }),
    ...(defaultBranches.length > 0 && { defaultBranches }),
  };
}

function readHead(repo: Repository): Head {
  const target = readSymbolicRef(repo, "HEAD");
  const commit = readRef(repo, "HEAD");
  if (target?.startsWith(BRANCHES)) {
    return { kind: "branch", name: target.slice(BRANCHES.length), ...(commit && { commit }) };
  }
  if (commit !== undefined) return { kind: "detached", commit };
  return { kind: "unreadable", problem: `${join(repo.gitDir, "HEAD")} names no branch or commit` };
}

function readOperation(repo: Repository): GitState["inProgress"] {
  const has = (name: string): boolean => kindOf(join(repo.gitDir, name)) !== undefined;
  // A rebase merges and picks as it goes, so it is asked about first.
  if (has("rebase-apply")) return has("rebase-apply/applying") ? "am" : "rebase";
  if (has("rebase-merge")) return "rebase";
  if (has("MERGE_HEAD")) return "merge";
  if (readRef(repo, "CHERRY_PICK_HEAD")) return "cherry-pick";
  if (readRef(repo, "REVERT_HEAD")) return "revert";
  return has("BISECT_LOG") ? "bisect" : undefined;
}

function upstreamsIn(config: readonly GitConfigEntry[]): Record<string, RemoteBranch> {
  const remotes = new Map(settings(config, "branch", "remote"));
  return Object.fromEntries(
    settings(config, "branch", "merge").flatMap(([name, ref]) => {
      const remote = remotes.get(name);
      const branch = ref.replace(/^refs\/heads\//, "");
      return remote === undefined ? [] : [[name, { remote, branch }]];
    }),
  );
}

/** What this branch holds is trusted, so of the guesses only `main` and `master` count. */
function upstreamDefault(
  repo: Repository,
  defaults: readonly RemoteDefault[],
): RemoteBranch | undefined {
  for (const { remote, branches, source } of defaults) {
    const branch = [...(source === "guess" ? [] : branches), "main", "master"].find((name) =>
      readRef(repo, `refs/remotes/${remote}/${name}`),
    );
    if (branch !== undefined) return { remote, branch };
  }
  return undefined;
}

/** Each `<section>.<subsection>.<name>`, as its subsection and value. */
function settings(
  config: readonly GitConfigEntry[],
  section: string,
  name: string,
): [string, string][] {
  return config
    .filter(({ key }) => key.startsWith(`${section}.`) && key.endsWith(`.${name}`))
    .map(({ key, value }) => [key.slice(section.length + 1, -name.length - 1), value]);
}
