import { resolve } from "node:path";
import { PawlError, strictest } from "@pawl/core";
import { findRepository } from "@pawl/git";
import { judgeDiff } from "../decide/judge-diff.js";
import { type Diff, diffOfPaths } from "../facts/diff.js";
import { readBranchDiff, readStagedDiff } from "../facts/git-diffs.js";
import type { Env, Host } from "../host.js";
import { policyRoot, requirePolicy } from "./folder-policy.js";
import { judgeTestGaming } from "./test-gaming.js";
import { type ChangeDecision, decisionOn } from "./triggers.js";

/** Which change to judge: some paths, git's index, or all since the work branched from `ref`. */
export type ChangeSource =
  | { readonly kind: "paths"; readonly paths: readonly string[] }
  | { readonly kind: "staged"; readonly env: Env }
  | { readonly kind: "base"; readonly ref: string };

/** How a change is judged. */
export interface CheckChangeOptions {
  /** It is about to be merged with nobody looking, so the allowlist applies. */
  readonly autoMerge?: boolean | undefined;
  /** A file to read in place of `gate.yaml`. */
  readonly gateFile?: string | undefined;
  /** Its clients name their settings and instructions. Without it, those are known by their shape. */
  readonly host?: Host | undefined;
}

/** Judges a finished change by the policy files of a folder. It needs no freeze, and keeps no state. */
export async function checkChange(
  cwd: string,
  source: ChangeSource,
  { autoMerge = false, gateFile, host }: CheckChangeOptions = {},
): Promise<ChangeDecision> {
  const { root, diff } = await readSource(cwd, source);
  const { config, ownFiles } = requirePolicy(
    root,
    gateFile === undefined ? undefined : resolve(cwd, gateFile),
  );
  const base = source.kind === "base" ? source.ref : undefined;
  const mayHaveAny = base !== undefined || config.safety.policies.length > 0;
  const policyCode = mayHaveAny
    ? await (await import("./policy-code.js")).findPolicyCode({ root, host, diff, base }, config)
    : [];
  const verdict = strictest([
    judgeDiff(diff, config, { autoMerge, ownFiles, policyCode, place: host && { root, host } }),
    judgeTestGaming(root, diff, config),
  ]);
  return decisionOn(verdict, [diff]);
}

async function readSource(
  cwd: string,
  source: ChangeSource,
): Promise<{ root: string; diff: Diff }> {
  if (source.kind === "paths") {
    const root = policyRoot(cwd);
    return { root, diff: diffOfPaths(root, source.paths) };
  }
  const repo = findRepository(cwd);
  if (repo === undefined) throw new PawlError(`${cwd} is not in a git repository. Use --paths.`);
  const diff =
    source.kind === "staged"
      ? await readStagedDiff(repo, source.env)
      : await readBranchDiff(repo, source.ref, { kind: "worktree" });
  return { root: repo.root, diff };
}
