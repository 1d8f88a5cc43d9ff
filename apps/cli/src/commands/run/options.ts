import type { AgentFactories, RepositoryOptions, SuperviseOptions } from "@pawl/runtime";
import type { Cli } from "../../area.js";
import { builtIn } from "../../clients.js";
import { installers } from "../../installers.js";
import type { JsonOption } from "../../output.js";

/** The flags of a command, which are named as its operation's options are. */
export type FlagsOf<Options> = Omit<Options, "root"> & JsonOption;

/** The agents that are client programs. The runtime has the others. */
export const agents: AgentFactories = Object.fromEntries(
  builtIn.flatMap(({ installer, agent }) => (agent ? [[installer.adapter.name, agent]] : [])),
);

/** Where a command was started, as the runtime's options say it. */
export function whereOf({ cwd, host }: Cli): RepositoryOptions {
  return { root: cwd, env: host.env, host };
}

/** What every run gets from the command line's own installation. */
export function runnerOf(cli: Cli): SuperviseOptions {
  return { ...whereOf(cli), agents, installers, program: [process.execPath, cli.program] };
}
