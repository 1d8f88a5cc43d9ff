import type { Config } from "@pawl/config";
import { PawlError } from "@pawl/core";
import type { Place } from "@pawl/guard";
import {
  type LoopOptions,
  type Preview,
  previewRun,
  type RunResult,
  runLoop,
  type Spend,
} from "@pawl/loop";
import type { Publication, Task } from "@pawl/remote";
import {
  describeEnding,
  findProgram,
  findSandbox,
  runCommand,
  withoutSecrets,
} from "@pawl/sandbox";
import { redact, stripHidden } from "@pawl/text";
import { followUpsFor } from "../sources/follow-ups.js";
import { ownGoalOf, withGoal } from "../sources/goal.js";
import { recordProgress } from "../watch/progress-records.js";
import { agentFor, factoryNamed, reviewerFor } from "./agents.js";
import { findStop, watchPause } from "./brakes.js";
import { withClient } from "./default-agent.js";
import { type FoundConfig, findConfig } from "./find-config.js";
import { checkRunOptions, type RunWatcher, type SuperviseOptions } from "./options.js";
import { withOverrides } from "./overrides.js";
import { ledgerOfRun } from "./records.js";
import { openRemote, readTask } from "./remote.js";
import { openTrace } from "./trace.js";

/** How a supervised run ended. `publication` is set if its work was to be sent out. */
export type RunOutcome =
  | (RunResult & { readonly publication: Publication | undefined })
  | { readonly reason: "validate_failed"; readonly branch: string; readonly detail: string };

/** A run whose config, task and agent are settled. Nothing has been spent or changed. */
export interface PreparedRun {
  readonly place: Place;
  /** With the overrides, and the goal and branch of an issue or an event. */
  readonly config: Config;
  /** Whose calls are metered. */
  readonly payers: readonly Spend["kind"][];
  /** What it would do, and what would keep it from starting. */
  preview(): Promise<Omit<Preview, "config"> & { readonly refusals: readonly string[] }>;
  start(watcher?: RunWatcher): Promise<RunOutcome>;
}

/** What a run is for, and its part in a night. `brake` and `recordSpend` replace those of any run. */
export interface TaskTerms
  extends Pick<
    LoopOptions,
    | "todo"
    | "gates"
    | "hasOwnGoal"
    | "after"
    | "sharedStart"
    | "keepBase"
    | "window"
    | "brake"
    | "announceSpend"
    | "recordSpend"
  > {
  readonly task: Task | undefined;
  /** Asked when the run has ended. With false, nothing is sent out. */
  readonly mayPublish?: ((result: RunResult) => Promise<boolean>) | undefined;
}

/**
 * Does all that `pawl run` does: it runs the agent under the pause and the budget, records the
 * spend, tells a person, traces and publishes. It throws only if the run cannot start. Runs on
 * different branches may go on at once.
 *
 * @example const { reason } = await superviseRun({ root: ".", agent: commandAgent("./agent.sh") });
 */
export async function superviseRun(options: SuperviseOptions & RunWatcher): Promise<RunOutcome> {
  return (await prepareRun(options)).start(options);
}

/** The first half of `superviseRun`, for a caller that wants to look before it starts. */
export async function prepareRun(options: SuperviseOptions): Promise<PreparedRun> {
  checkRunOptions(options);
  const found = findRunConfig(options);
  const goal = ownGoalOf(found.place, options);
  if (goal !== undefined) {
    const { config, task } = withGoal(withClient(found, options).config, goal, options.branch);
    return prepareTask({ ...found, config }, options, { task, hasOwnGoal: true });
  }
  const task = await readTask(found, options, options.root);
  const branch = options.branch ?? task?.branch ?? found.config.branch;
  const config = { ...found.config, goal: task?.goal ?? found.config.goal, branch };
  return prepareTask({ ...found, config }, options, { task });
}

/** The repository's config, with the overrides laid over it. */
export function findRunConfig(options: SuperviseOptions): FoundConfig {
  const found = findConfig(options);
  if (!found.hasConfig)
    throw new PawlError(`There is no pawl.toml in ${found.place.root}. Run \`pawl init --loop\`.`);
  const config = withOverrides(found.config, options, options.root);
  // A mistyped name is reported before the forge is asked for the task.
  if (options.agent === undefined) factoryNamed(config.agent.adapter, options.agents);
  return { ...found, config };
}

/** `prepareRun`, for a config whose goal and branch are settled. */
export async function prepareTask(
  found: FoundConfig,
  options: SuperviseOptions,
  { task, mayPublish, ...terms }: TaskTerms,
): Promise<PreparedRun> {
  const { place, config } = found;
  const publish = openRemote(found, task);
  const loop = { ...(await loopOptions(found, options)), ...terms, title: task?.title };
  return {
    place,
    config,
    payers: payersOf(loop),
    async preview() {
      const { config: _, ...preview } = await previewRun(loop);
      const refusals = [...preview.problems, ...(options.force ? [] : preview.objections)];
      return { ...preview, refusals };
    },
    async start(watcher = {}) {
      const detail = await whyNotValid(loop, options.validate, watcher.signal);
      if (detail !== undefined) return { reason: "validate_failed", branch: config.branch, detail };
      const result = await supervise(loop, watcher);
      const isAllowed = (await mayPublish?.(result)) ?? true;
      return { ...result, publication: isAllowed ? await publish(result) : undefined };
    },
  };
}

async function loopOptions(
  found: FoundConfig,
  options: SuperviseOptions,
): Promise<LoopOptions & FoundConfig> {
  const { config, place } = found;
  const { env } = place.host;
  const search = options.sandbox ? await findSandbox() : undefined;
  if (search?.reason !== undefined)
    throw new PawlError(`--sandbox was given, and ${search.reason}.`);
  const agent = options.agent ?? (await agentFor(config, env, options.agents));
  return {
    ...found,
    agent,
    force: options.force,
    reviewer: options.reviewer ?? (await reviewerFor(config, env, options.agents, options.agent)),
    program: options.program ?? installedPawl(place),
    probe: options.installers?.find(({ adapter }) => adapter.name === agent.client)?.probe,
  };
}

function payersOf({ agent, reviewer }: LoopOptions): Spend["kind"][] {
  const isJudged = reviewer?.kind === "judge" && !reviewer.agent.unmetered;
  return [...(agent.unmetered ? [] : ["agent" as const]), ...(isJudged ? ["judge" as const] : [])];
}

/** Always a path: in the workspace, the bare name is the script that starts these words. */
function installedPawl({ root, host }: Place): string[] {
  return [findProgram("pawl", host.env) ?? `${root}/node_modules/.bin/pawl`];
}

/** The person's own command, run before any agent, so it has their checkout and their secrets. */
async function whyNotValid(
  { place, config }: FoundConfig,
  command: string | undefined,
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  if (command === undefined) return undefined;
  const { ok, ending, output } = await runCommand({
    command,
    cwd: place.root,
    env: withoutSecrets(place.host.env, ["*"]),
    timeoutMs: config.gate.timeout_seconds * 1000,
    signal,
  });
  if (ok) return undefined;
  return `The run was not started, as --validate ${describeEnding(ending)}.\n${redact(stripHidden(output)).slice(-2000)}`.trim();
}

async function supervise(
  loop: LoopOptions & FoundConfig,
  { signal, onEvent, onWarning: warn = () => {}, stream }: RunWatcher,
): Promise<RunResult> {
  const site = { ...loop.place, config: loop.config };
  const trace = await openTrace(loop);
  const ledger = ledgerOfRun(site, { warn, stream, tellsEnd: loop.todo === undefined });
  const pause = watchPause(site);
  const progress = recordProgress(site, loop.config.branch);
  try {
    return await runLoop({
      ...loop,
      signal: signal ? AbortSignal.any([signal, pause.signal]) : pause.signal,
      brake: loop.brake ?? ((id) => findStop(site, id)),
      recordSpend: loop.recordSpend ?? ledger.recordSpend,
      followUps: followUpsFor(site),
      onEvent(event) {
        progress.note(event);
        onEvent?.(event);
        ledger.note(event);
        trace?.onEvent(event);
      },
    });
  } finally {
    pause.stop();
    progress.close();
    await ledger.close();
    const lost = await trace?.close();
    if (lost !== undefined) warn(lost);
  }
}
