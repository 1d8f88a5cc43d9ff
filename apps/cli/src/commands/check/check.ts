import { resolve } from "node:path";
import { PawlError } from "@pawl/core";
import { findRepository } from "@pawl/git";
import { type Diff, diffOfPaths, judgeDiff, readBranchDiff, readStagedDiff } from "@pawl/guard";
import type { Cli } from "../../area.js";
import type { JsonOption } from "../../output.js";
import { reportDecision } from "./decision.js";
import { parsePathList } from "./path-list.js";
import { policyRoot, requirePolicy } from "./policy-here.js";

/** The options of `pawl check`. */
interface CheckOptions extends JsonOption {
  readonly action?: "commit" | "merge" | "auto-merge";
  readonly paths?: string;
  readonly staged?: boolean;
  readonly base?: string;
  readonly gateFile?: string;
}

/** `pawl check`. */
export async function check(cli: Cli, options: CheckOptions): Promise<void> {
  const { root, diff } = await readChange(cli, options);
  const gateFile = options.gateFile === undefined ? undefined : resolve(cli.cwd, options.gateFile);
  const { config, ownFiles } = requirePolicy(root, gateFile);
  const verdict = judgeDiff(diff, config, { autoMerge: options.action === "auto-merge", ownFiles });
  reportDecision(verdict, [diff], options, cli.host.env);
}

async function readChange(cli: Cli, options: CheckOptions): Promise<{ root: string; diff: Diff }> {
  if (options.paths !== undefined) {
    // A script that forgot the action may have meant the strictest one.
    if (options.action === undefined) {
      throw new PawlError("With --paths, give --action: commit, merge or auto-merge.");
    }
    const root = policyRoot(cli.cwd);
    return { root, diff: diffOfPaths(root, parsePathList(options.paths)) };
  }
  if (!options.staged && options.base === undefined) {
    throw new PawlError("Say which change to check: --staged, --base REF, or --paths A,B.");
  }
  const repo = findRepository(cli.cwd);
  if (repo === undefined)
    throw new PawlError(`${cli.cwd} is not in a git repository. Use --paths.`);
  const diff =
    options.base === undefined
      ? await readStagedDiff(repo, cli.host.env)
      : await readBranchDiff(repo, options.base, { kind: "worktree" });
  return { root: repo.root, diff };
}
