import type { Project } from "@pawl/guard";
import { preflight } from "@pawl/loop";
import type { Check } from "@pawl/setup";
import { agentFor, reviewerFor } from "./agents.js";

/** The loop's part of `pawl doctor`. A config with no goal is not for a loop, and has none. */
export async function runChecks(project: Project): Promise<Check[]> {
  const { config, freeze, host } = project;
  if (config.goal === undefined) return [];
  const [agent, reviewer] = [await agentFor(config, host.env), await reviewerFor(config, host.env)];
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
