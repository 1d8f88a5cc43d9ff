import { resolve } from "node:path";
import type { Config } from "@pawl/config";
import { messageOf, PawlError } from "@pawl/core";
import { type Review, reviewCheckout } from "@pawl/loop";
import { randomId } from "@pawl/state";
import { recordSpend } from "../ledger/spend.js";
import { type AgentFactories, reviewerFor } from "./agents.js";
import { findConfig, type RepositoryOptions } from "./find-config.js";

/** What to review, and who judges. */
export interface ReviewChangesOptions extends RepositoryOptions {
  /** What to compare with. By default, the default branch. */
  readonly base?: string | undefined;
  readonly goal?: string | undefined;
  readonly backend?: string | undefined;
  readonly model?: string | undefined;
  /** Files with the project's criteria. */
  readonly criteria?: readonly string[] | undefined;
  readonly agents?: AgentFactories | undefined;
}

/** A review, with what it cost: zero if no model was asked, and `unmetered` if nobody can tell. */
export type PaidReview = Review & {
  readonly costUsd: number | "unmetered";
  /** The judge's model, if it has no price and was counted at the dearest rate. */
  readonly unpriced?: readonly string[];
};

/** Has the judge review what a checkout has changed, and records the spend in the ledger. */
export async function reviewChanges(options: ReviewChangesOptions): Promise<PaidReview> {
  const { place, config: own } = findConfig(options);
  const config = withReviewOptions(own, options);
  const reviewer = await reviewerFor(config, place.host.env, options.agents);
  // The mock is the default adapter, and its approval would read as a real one.
  const isUnset =
    reviewer.kind === "judge" &&
    reviewer.agent.name === "mock" &&
    config.review.backend === undefined;
  const { call, ...result } =
    reviewer.kind === "none" || isUnset
      ? unavailable(
          "there is no model to judge with. Give `--backend`, or set `review.backend` or `review.command`.",
        )
      : await reviewCheckout({ place, config, reviewer, base: options.base }).catch(
          (error: unknown) => {
            if (error instanceof PawlError) return unavailable(messageOf(error));
            throw error;
          },
        );
  if (call === undefined) return { ...result, costUsd: 0 };
  const runId = `review-${randomId()}`;
  const costUsd = call.costUsd === "unknown" ? "unmetered" : call.costUsd;
  await recordSpend(
    { ...place, config },
    { key: runId, runId, kind: "judge", costUsd, model: call.model, tokens: call.tokens },
  );
  return { ...result, costUsd, ...(call.unpriced && { unpriced: call.unpriced }) };
}

function unavailable(reason: string): { verdict: "unavailable"; reason: string; call?: undefined } {
  return { verdict: "unavailable", reason };
}

function withReviewOptions(config: Config, options: ReviewChangesOptions): Config {
  const { review } = config;
  const backend = options.backend ?? review.backend;
  return {
    ...config,
    goal: options.goal ?? config.goal,
    review: {
      ...{ ...review, backend, enabled: true },
      command:
        (options.backend ?? options.model ?? options.criteria) === undefined
          ? review.command
          : undefined,
      model: options.model ?? (backend === review.backend ? review.model : undefined),
      criteria: options.criteria?.map((file) => resolve(options.root, file)) ?? review.criteria,
    },
  };
}
