import type { Config } from "@pawl/config";
import { PawlError, pathSet } from "@pawl/core";
import { mergeBase, readGitState } from "@pawl/git";
import type { Place } from "@pawl/guard";
import { oracleOfCommit, sandboxFor } from "@pawl/oracle";
import { throwAwayFolder } from "@pawl/sandbox";
import { quote } from "@pawl/text";
import type { AgentResult } from "../agents/agent.js";
import { callIn } from "../agents/call.js";
import { readAnchors } from "../prompt/anchors.js";
import { commitCheckout, uncommittedPaths } from "../run/checkout.js";
import { budgetOf } from "../run/options.js";
import { openBareRepository } from "../workspace/bare-repository.js";
import { agentVariables } from "../workspace/launch.js";
import { commitTree, pruneTree } from "../workspace/trees.js";
import type { Review } from "./judge-prompt.js";
import { REVIEW_TIMEOUT_MS, type ReviewRequest, readCriteria, reviewChange } from "./review.js";

/** How to review a checkout. */
export interface ReviewOptions {
  readonly place: Place;
  readonly config: Config;
  readonly reviewer: ReviewRequest["reviewer"];
  /** By default, the default branch. With nothing new since that, the commit before the last. */
  readonly base?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Reviews what a checkout has changed since it left `base`, committed or not. */
export async function reviewCheckout(
  options: ReviewOptions,
): Promise<Review & { readonly base: string; readonly call?: AgentResult }> {
  const { place, config, reviewer, signal = new AbortController().signal } = options;
  const criteria = readCriteria(place.root, config.review.criteria);
  const { env } = place.host;
  const ready =
    reviewer.kind === "judge"
      ? await reviewer.agent.check(agentVariables(options, reviewer.agent.access?.(env)))
      : undefined;
  if (ready?.problems.length) throw new PawlError(ready.problems.join("\n"));
  const folder = throwAwayFolder(`${place.dir}/reviews`);
  try {
    const bare = openBareRepository(place.repo, `${folder.path}/git`);
    const head = commitCheckout(bare, await uncommittedPaths(place, config));
    const base = findBase(options, head);
    const visible = (commit: string): string => {
      const tree = pruneTree(bare, commit, pathSet(config.safety.holdout_paths).has);
      return commitTree(bare, tree, { parents: [], message: "For review" });
    };
    const oracle = oracleOfCommit(
      { root: place.root, dir: place.dir, env: place.host.env },
      head,
      config,
    );
    const { sandbox } = await sandboxFor(oracle);
    // A checkout's prompt may be left from another task, so it counts only if the goal names it.
    const named = config.prompt.anchors.filter((name) => config.goal?.includes(name));
    const anchors = readAnchors({ bare, commit: head, isHeldOut: oracle.isHeldOut }, named);
    let call: AgentResult | undefined;
    const review = await reviewChange(
      { place, config, sandbox, bare, oracle, signal },
      {
        ...{ reviewer, anchors, criteria, partial: false, from: visible(base), to: visible(head) },
        async ask(judge, prompt, launch) {
          const limits = { budgetUsd: budgetOf(config), timeoutMs: REVIEW_TIMEOUT_MS, signal };
          call = await judge.judge?.(callIn(launch, { prompt, ...limits, report: () => {} }));
          if (call === undefined) throw new PawlError(`The ${judge.name} adapter cannot judge.`);
          return call;
        },
      },
    );
    return { ...review, base, ...(call && { call }) };
  } finally {
    folder.release();
  }
}

function findBase({ place, config, base }: ReviewOptions, head: string): string {
  const fork = (name: string): string | undefined => mergeBase(place.root, name, head);
  if (base !== undefined) {
    const found = fork(base);
    if (found !== undefined) return found;
    throw new PawlError(`HEAD shares no history with ${quote(base)}. Check the name, or fetch it.`);
  }
  const upstream = readGitState(place.repo).defaultBranch;
  const trunks = [
    ...(config.remote.pr_base ? [config.remote.pr_base] : []),
    ...(upstream ? [upstream.branch, `${upstream.remote}/${upstream.branch}`] : []),
    "main",
    "master",
  ];
  const found = [...trunks, `${head}^`]
    .map(fork)
    .find((commit) => commit !== undefined && commit !== head);
  return found ?? head;
}
