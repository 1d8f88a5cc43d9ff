import { messageOf } from "@pawl/core";
import { type Env, type Installer, pinnedClientNames, runPinned } from "@pawl/guard";
import type { AgentFactories } from "../run/agents.js";
import { asClient, type Client } from "./client.js";
import { codeFile } from "./pins.js";

/** Some clients, in the forms that the operations take. */
export interface Clients {
  readonly installers: readonly Installer[];
  readonly agents: AgentFactories;
  /** Why an added client does not load, by its name. */
  readonly problems: ReadonlyMap<string, string>;
}

/** The given clients, and those that this user has added with `chooseClient`. */
export async function openClients(builtIn: readonly Client[], env: Env): Promise<Clients> {
  const clients = [...builtIn];
  const problems = new Map<string, string>();
  const own = builtIn.map(({ adapter }) => adapter);
  for (const name of pinnedClientNames(env, own)) {
    const { LIBRARIES } = await import("./libraries.js");
    try {
      clients.push(asClient(runPinned(codeFile(env, name), LIBRARIES)));
    } catch (error) {
      problems.set(name, messageOf(error));
    }
  }
  return {
    installers: clients.map(({ installer }) => installer),
    agents: Object.fromEntries(
      clients.flatMap(({ adapter, agent }) => (agent ? [[adapter.name, agent]] : [])),
    ),
    problems,
  };
}
