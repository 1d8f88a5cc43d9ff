import { resolve } from "node:path";
import type { Config } from "@pawl/config";
import { messageOf, PawlError } from "@pawl/core";
import { reviewCheckout } from "@pawl/loop";
import { randomId } from "@pawl/state";
import type { Cli } from "../../area.js";
import { type JsonOption, report, style } from "../../output.js";
import { reviewerFor } from "./agents.js";
import { findConfig, type WhereFlags } from "./find-config.js";
import { recordSpend } from "./records.js";

interface ReviewFlags extends WhereFlags, JsonOption {
  readonly base?: string;
  readonly goal?: string;
  readonly backend?: string;
  readonly model?: string;
  readonly criteria?: string[];
}

const EXIT_CODES = { approved: 0, rejected: 1, unavailable: 2 };

/** `pawl review`. It exits as `loopkit review` does: 0 approved, 1 rejected, 2 unavailable. */
export async function review(cli: Cli, flags: ReviewFlags): Promise<void> {
  const { place, config: own } = findConfig(cli, flags);
  const config = withFlags(own, flags, cli.cwd);
  const reviewer = await reviewerFor(config, cli.host.env);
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
      : await reviewCheckout({ place, config, reviewer, base: flags.base }).catch(
          (error: unknown) => {
            if (error instanceof PawlError) return unavailable(messageOf(error));
            throw error;
          },
        );
  if (call !== undefined) {
    const runId = `review-${randomId()}`;
    const costUsd = call.costUsd === "unknown" ? "unmetered" : call.costUsd;
    await recordSpend(
      { ...place, config },
      { key: runId, runId, kind: "judge", costUsd, model: call.model, tokens: call.tokens },
    );
  }
  const label = {
    approved: style.green("Approved"),
    rejected: style.red("Rejected"),
    unavailable: style.red("Not reviewed"),
  };
  const cost_usd = call === undefined ? 0 : typeof call.costUsd === "number" ? call.costUsd : null;
  report(flags, { ...result, cost_usd }, [
    `${label[result.verdict]}${result.reason ? `: ${result.reason}` : "."}`,
  ]);
  process.exitCode = EXIT_CODES[result.verdict];
}

function unavailable(reason: string): { verdict: "unavailable"; reason: string; call?: undefined } {
  return { verdict: "unavailable", reason };
}

function withFlags(config: Config, flags: ReviewFlags, cwd: string): Config {
  const { review } = config;
  const backend = flags.backend ?? review.backend;
  return {
    ...config,
    goal: flags.goal ?? config.goal,
    review: {
      ...{ ...review, backend, enabled: true },
      command:
        (flags.backend ?? flags.model ?? flags.criteria) === undefined ? review.command : undefined,
      model: flags.model ?? (backend === review.backend ? review.model : undefined),
      criteria: flags.criteria?.map((file) => resolve(cwd, file)) ?? review.criteria,
    },
  };
}
