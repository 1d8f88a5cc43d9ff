import {
  type Agent,
  type AgentOptions,
  type AgentResult,
  findProgram,
  type Invocation,
  jsonLines,
  outcomeOf,
} from "@pawl/loop";
import { userConfig } from "../config.js";
import { judgeArguments, workArguments } from "./arguments.js";
import { absorb, failureOf, type Progress } from "./events.js";
import { withOwnHome } from "./home.js";
import { meterFor } from "./meter.js";
import { accessOf, readinessOf, withKey } from "./readiness.js";

// Codex prints nothing while a subagent works, so its records are also read on a timer.
const METER_INTERVAL_MS = 2_000;

/** Codex CLI as the agent, or the judge, of `pawl run`. */
export function codexAgent(options: AgentOptions = {}): Agent {
  const start = (call: Invocation, args: readonly string[]): Promise<AgentResult> =>
    withOwnHome(call.env, (home) => exec(call, home, options, args));
  return {
    name: "codex",
    client: "codex",
    access: (env) => accessOf(options, env),
    check: (env) => readinessOf(options, env),
    work: (tick) => start(tick, workArguments(tick.cwd, tick.hookCommand("codex"))),
    judge: (call) => start(call, judgeArguments(call.cwd)),
  };
}

/** Runs `codex exec`. It takes no budget, so it is ended here once it has spent that much. */
async function exec(
  call: Invocation,
  home: string,
  options: AgentOptions,
  args: readonly string[],
): Promise<AgentResult> {
  const model = options.model ?? userConfig(call.env).model;
  const meter = meterFor(home, model ?? "", options.prices);
  const progress: Progress = { text: "", toolCalls: 0 };
  const overspent = new AbortController();
  const watch = (): void => {
    const { costUsd } = meter(progress);
    if (!progress.usage && costUsd !== "unknown" && costUsd > call.budgetUsd) overspent.abort();
  };

  const timer = setInterval(watch, METER_INTERVAL_MS);
  const run = await call
    .run({
      command: [
        findProgram("codex", call.env) ?? "codex",
        ...args,
        ...(options.model === undefined ? [] : ["--model", options.model]),
        ...(options.args ?? []),
        "-",
      ],
      env: { ...withKey(options, call.env), CODEX_HOME: home },
      input: call.prompt,
      signal: overspent.signal,
      onOutput: jsonLines((event) => {
        const activity = absorb(progress, event);
        if (activity !== undefined) call.report(activity);
        watch();
      }),
    })
    .finally(() => clearInterval(timer));

  const ended = progress.failure === undefined ? outcomeOf(run) : failureOf(progress.failure);
  const isCutOff = overspent.signal.aborted && !run.ok;
  const { text, toolCalls } = progress;
  const outcome = isCutOff ? { kind: "out-of-budget" as const } : ended;
  return { outcome, ...meter(progress), model, text, toolCalls };
}
