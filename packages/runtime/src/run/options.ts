import type { Writable } from "node:stream";
import { type Installer, refuseUnknownOptions } from "@pawl/guard";
import type { Agent, Reviewer, RunEvent } from "@pawl/loop";
import type { AgentFactories } from "./agents.js";
import type { RepositoryOptions } from "./find-config.js";
import type { RunOverrides } from "./overrides.js";
import type { TaskSource } from "./remote.js";

/** What a run is made of. Only `root` is needed where the repository's config says the rest. */
export interface SuperviseOptions extends RepositoryOptions, RunOverrides, TaskSource {
  /** By default, the one that `agent.adapter` names. */
  readonly agent?: Agent | undefined;
  /** By default, the one that `[review]` names. */
  readonly reviewer?: Reviewer | undefined;
  /** More agents for a config to name, such as those of the client packages. */
  readonly agents?: AgentFactories | undefined;
  /** With its client's installer, an agent's hook must deny a trial call before any money is spent. */
  readonly installers?: readonly Installer[] | undefined;
  /** The words that start Pawl's command line, for hooks and `pawl give-up`. By default, `pawl` on the PATH. */
  readonly program?: readonly string[] | undefined;
  /** A command that must pass before the run starts. */
  readonly validate?: string | undefined;
  /** Start in spite of the objections that a person may overrule. */
  readonly force?: boolean | undefined;
}

/** How a caller follows a run, and ends it. */
export interface RunWatcher {
  /** Ends the run as `interrupted`, with its work saved. */
  readonly signal?: AbortSignal | undefined;
  readonly onEvent?: ((event: RunEvent) => void) | undefined;
  /** Told of a notification, a log line or a trace that was lost. The run goes on. */
  readonly onWarning?: ((text: string) => void) | undefined;
  /** Where the `stdout` channel writes. Without it, that channel's messages wait. */
  readonly stream?: Writable | undefined;
}

const KNOWN: Readonly<Record<keyof (SuperviseOptions & RunWatcher), true>> = {
  ...{ root: true, repo: true, config: true, env: true, host: true, goal: true, branch: true },
  ...{ agent: true, agents: true, adapter: true, apiKey: true, installers: true, program: true },
  ...{ maxIter: true, checkGate: true, sandbox: true, proof: true, validate: true, force: true },
  ...{ reviewer: true, review: true, skills: true, skillsDistiller: true },
  ...{ fromIssue: true, fromEvent: true, openPr: true, provider: true },
  ...{ signal: true, onEvent: true, onWarning: true, stream: true },
};

/** Refuses an option that would be ignored, as whoever gave it may count on a limit that is not there. */
export function checkRunOptions(options: SuperviseOptions): void {
  refuseUnknownOptions(options, KNOWN);
}
