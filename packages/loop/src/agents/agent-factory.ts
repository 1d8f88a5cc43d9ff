import type { Config } from "@pawl/config";
import type { Env } from "@pawl/guard";
import type { Agent, AgentOptions } from "./agent.js";

/** Makes the agent that `agent.adapter` or `review.backend` names. */
export interface AgentFactory {
  /** A judge takes over the agent's model only from the same vendor. */
  readonly vendor?: string;
  make(
    options: AgentOptions,
    context: { readonly config: Config; readonly env: Env },
  ): Agent | Promise<Agent>;
}
