import type { Project } from "@pawl/guard";
import { preflight, unpriced } from "@pawl/loop";
import type { Check } from "@pawl/setup";
import { type AgentFactories, agentFor, reviewerFor } from "./agents.js";

/** Checks that a run could start. A config with no goal is not for a loop, and has no checks. */
export async function checkRun(project: Project, agents?: AgentFactories): Promise<Check[]> {
  const { config, freeze, host } = project;
  if (config.goal === undefined) return [];
  const agent = await agentFor(config, host.env, agents);
  const reviewer = await reviewerFor(config, host.env, agents);
  const { outline, problems, objections } = await preflight({
    place: project,
    sources: freeze.sources,
    config,
    agent,
    reviewer,
  });
  const isPretend = agent.unmetered === true || agent.name === "mock";
  return [
    {
      name: "Agent",
      state: isPretend ? "warn" : "ok",
      detail: `${outline.agent}. Billing: ${outline.billing}.`,
    },
    {
      name: "Review",
      state: reviewer.kind === "none" && config.review.enabled ? "warn" : "ok",
      detail: `${outline.review}.`,
    },
    ...(outline.unpriced ?? []).map(
      (model): Check => ({ name: "Price", state: "warn", detail: unpriced(model) }),
    ),
    ...problems.map((detail): Check => ({ name: "Run", state: "fail", detail })),
    ...objections.map(
      (detail): Check => ({
        name: "Run",
        state: "warn",
        detail: `\`pawl run\` would not start. ${detail}`,
      }),
    ),
  ];
}
