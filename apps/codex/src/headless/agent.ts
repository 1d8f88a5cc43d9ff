import {
  type Agent,
  type AgentFactory,
  type AgentOptions,
  type AgentResult,
  failureOf,
  type Invocation,
  outcomeOf,
  runMetered,
  withOwnHome,
} from "@pawl/loop";
import { userConfig } from "../config.js";
import { judgeArguments, workArguments } from "./arguments.js";
import { absorb, type Progress } from "./events.js";
import { userHome } from "./home.js";
import { meterFor } from "./meter.js";
import { accessOf, readinessOf, withKey } from "./readiness.js";

/** What `adapter = "codex"` names in a config. */
export const agent: AgentFactory = { vendor: "openai", make: codexAgent };

/** Codex CLI as the agent, or the judge, of `pawl run`. */
export function codexAgent(options: AgentOptions = {}): Agent {
  const start = (call: Invocation, args: readonly string[]): Promise<AgentResult> =>
    withOwnHome(userHome(call.env), (home) => exec(call, home, options, args));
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
  const run = await runMetered(call, {
    command: [
      "codex",
      ...args,
      ...(options.model === undefined ? [] : ["--model", options.model]),
      ...(options.args ?? []),
      "-",
    ],
    env: { ...withKey(options, call.env), CODEX_HOME: home },
    onEvent: (event) => absorb(progress, event),
    spentUsd() {
      const { costUsd } = meter(progress);
      return progress.usage || costUsd === "unknown" ? undefined : costUsd;
    },
  });

  const ended = progress.failure === undefined ? outcomeOf(run) : failureOf(progress.failure);
  const { text, toolCalls } = progress;
  const outcome = run.isCutOff ? { kind: "out-of-budget" as const } : ended;
  return { outcome, ...meter(progress), model, text, toolCalls };
}
