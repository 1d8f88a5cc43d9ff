import type { RepositoryOptions, SuperviseOptions } from "@pawl/runtime";
import type { Cli } from "../../area.js";
import { clientsOf } from "../../clients.js";
import type { JsonOption } from "../../output.js";

/** The flags of a command, which are named as its operation's options are. */
export type FlagsOf<Options> = Omit<Options, "root"> & JsonOption;

/** Where a command was started, as the runtime's options say it. */
export function whereOf({ cwd, host }: Cli): RepositoryOptions {
  return { root: cwd, env: host.env, host };
}

/** What every run gets from the command line's own installation. */
export async function runnerOf(cli: Cli): Promise<SuperviseOptions> {
  const { agents, installers } = await clientsOf(cli);
  return { ...whereOf(cli), agents, installers, program: [process.execPath, cli.program] };
}
