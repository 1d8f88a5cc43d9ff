import { basename } from "node:path";
import { stateHome } from "@pawl/guard";
import type { Oracle } from "@pawl/oracle";
import {
  type CommandOptions,
  type CommandResult,
  runCommand,
  standInFor,
  throwAwayFolder,
} from "@pawl/sandbox";
import type { Access } from "../agents/agent.js";
import type { BareRepository } from "./bare-repository.js";
import { launchFor, type Surroundings } from "./launch.js";
import { openWorkspace } from "./workspace.js";

/** Two commits. */
export interface Change {
  readonly from: string;
  readonly to: string;
}

/** What it takes to make a copy of the work. */
export interface CopySite extends Surroundings {
  readonly bare: BareRepository;
  readonly oracle: Oracle;
  readonly signal: AbortSignal;
  /** The agent's own access, since a review command often calls the same client. */
  readonly access?: Access | undefined;
}

/**
 * Runs a command of the user's in a throw-away copy of the work, confined like the agent, since it
 * may run the agent's code. `HEAD` there is the work, and `HEAD~1` what came before it.
 */
export async function runOnCopy(
  site: CopySite,
  { from, to }: Change,
  options: Pick<CommandOptions, "input" | "timeoutMs" | "onOutput"> & { readonly command: string },
): Promise<CommandResult> {
  const { place, config, oracle, signal, access } = site;
  const folder = throwAwayFolder(`${stateHome(place.host.env)}/workspaces`);
  try {
    const terms = {
      repo: place.repo,
      commit: to,
      root: `${standInFor(`${folder.path}/work`)}/${basename(place.root)}`,
      dir: `${folder.path}/git`,
      branch: config.branch,
      base: { commit: from, branch: config.remote.pr_base ?? "main" },
    };
    const copy = await openWorkspace(oracle, terms, signal);
    const env = { PAWL_GOAL: config.goal ?? "" };
    const launch = launchFor(site, {
      cwd: copy.root,
      tmp: `${folder.path}/tmp`,
      access,
      command: options.command,
      installed: copy.extras,
      env,
    });
    return await runCommand({ ...launch, ...options, signal });
  } finally {
    folder.release();
  }
}
