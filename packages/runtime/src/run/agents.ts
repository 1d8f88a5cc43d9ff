import { claudeApi, openaiApi } from "@pawl/agent-api";
import type { Config } from "@pawl/config";
import { PawlError } from "@pawl/core";
import type { Env } from "@pawl/guard";
import { type Agent, type AgentFactory, commandAgent, mockAgent, type Reviewer } from "@pawl/loop";
import { quote } from "@pawl/text";

/** Factories by name, besides the built-in ones. */
export type AgentFactories = Readonly<Record<string, AgentFactory>>;

const BUILT_IN: AgentFactories = {
  "claude-api": { vendor: "anthropic", make: (options, { env }) => claudeApi(options, env) },
  "openai-api": { vendor: "openai", make: (options, { env }) => openaiApi(options, env) },
  mock: { make: () => mockAgent() },
  command: {
    make({ args }, { config: { agent } }) {
      if (agent.command !== undefined) return commandAgent(agent.command, args);
      throw new PawlError(
        'The `command` adapter needs a program. Add `command = "…"` under [agent].',
      );
    },
  },
};

/** The names of the agents that are no client's. */
export const BUILT_IN_AGENTS: readonly string[] = Object.keys(BUILT_IN);

/** The agent that a config names. */
export async function agentFor(config: Config, env: Env, more?: AgentFactories): Promise<Agent> {
  const {
    adapter,
    model,
    args,
    use_api_key,
    max_tool_calls,
    prices,
    openai_api: api,
  } = config.agent;
  const options = {
    model,
    args,
    prices,
    api,
    useApiKey: use_api_key,
    maxToolCalls: max_tool_calls,
  };
  return factoryNamed(adapter, more).make(options, { config, env });
}

/**
 * Who reviews under a config. With no model to judge, nobody does, and the run says so.
 *
 * @param worker An agent that stands in for the config's. It then judges too, unless another is named.
 */
export async function reviewerFor(
  config: Config,
  env: Env,
  more?: AgentFactories,
  worker?: Agent,
): Promise<Reviewer> {
  const { agent, review } = config;
  if (!review.enabled) return { kind: "none", why: "review is switched off" };
  if (review.command !== undefined) return { kind: "command", command: review.command };
  if (review.backend === undefined && worker?.judge) return { kind: "judge", agent: worker };
  if (review.backend === undefined && (worker || agent.adapter === "command")) {
    const who = worker && worker.name !== "command" ? quote(worker.name) : "a command";
    const why = `${who} has no model to judge with; set \`review.backend\` or \`review.command\``;
    return { kind: "none", why };
  }
  const adapter = factoryNamed(review.backend ?? agent.adapter, more);
  const workersVendor = { ...BUILT_IN, ...more }[agent.adapter]?.vendor;
  const inherited = adapter.vendor === workersVendor ? agent.model : undefined;
  const useApiKey = review.use_api_key ?? agent.use_api_key;
  const options = {
    model: review.model ?? inherited,
    args: review.args,
    prices: agent.prices,
    api: agent.openai_api,
    useApiKey,
  };
  const judge = await adapter.make(options, { config, env });
  if (judge.judge !== undefined) return { kind: "judge", agent: judge };
  throw new PawlError(
    `The ${judge.name} adapter cannot judge. Set \`review.command\`, or another \`review.backend\`.`,
  );
}

/** The factory of that name, or an error that lists the names. */
export function factoryNamed(name: string, more: AgentFactories = {}): AgentFactory {
  // Spread twice, so that the caller's are listed first and also win.
  const all = { ...more, ...BUILT_IN, ...more };
  const factory = Object.hasOwn(all, name) ? all[name] : undefined;
  if (factory !== undefined) return factory;
  throw new PawlError(
    `There is no adapter ${quote(name)} that can be an agent. Choose from: ${Object.keys(all).join(", ")}. ` +
      "Or give `pawl init --client` a package that exports `agent`.",
  );
}
