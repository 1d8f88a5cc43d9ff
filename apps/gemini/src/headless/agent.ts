import {
  type Agent,
  type AgentFactory,
  type AgentOptions,
  type AgentResult,
  billFor,
  type Invocation,
  ownHomeAccess,
  runMetered,
  withOwnHome,
} from "@pawl/loop";
import { gemini } from "../adapter.js";
import { absorb, outcomeFor, type Progress } from "./events.js";
import { environmentFor, furnish, userHome } from "./home.js";
import { KEYS, loginOf } from "./login.js";
import { judgeSettings, workSettings } from "./own-settings.js";
import { readinessOf } from "./readiness.js";
import { openTelemetry } from "./telemetry.js";
import { restOfChats, restOfTotals } from "./unlogged.js";

const SETS_APPROVAL = /^(-y|--yolo|--approval-mode)(=|$)/;

/** Makes the agent that `agent.adapter = "gemini"` names. */
export const agent: AgentFactory = { vendor: "google", make: geminiAgent };

/** Gemini CLI as the agent, or the judge, of `pawl run`. */
export function geminiAgent(options: AgentOptions = {}): Agent {
  const { args = [], useApiKey } = options;
  const approval = args.some((arg) => SETS_APPROVAL.test(arg)) ? [] : ["--approval-mode", "yolo"];
  const start = (call: Invocation, settings: object, flags: string[]): Promise<AgentResult> =>
    withOwnHome(userHome(call.env), (home) => {
      const { type, env } = loginOf(options, call.env);
      furnish(home, call.env, type, settings);
      return exec({ ...call, env: environmentFor(home, env) }, home, options, [...flags, ...args]);
    });
  return {
    name: gemini.name,
    client: gemini.name,
    access: (env) => ({ secrets: useApiKey ? KEYS : [], ...ownHomeAccess(userHome(env)) }),
    check: async (env) => readinessOf(options, env),
    work: (tick) => start(tick, workSettings(tick.cwd, tick.hookCommand(gemini.name)), approval),
    judge: (call) => start(call, judgeSettings(), []),
  };
}

/** Runs the client. It takes no budget, so it is ended here once it has spent that much. */
async function exec(
  call: Invocation,
  home: string,
  { model, prices }: AgentOptions,
  args: readonly string[],
): Promise<AgentResult> {
  const progress: Progress = { text: "", toolCalls: 0 };
  const telemetry = openTelemetry(`${home}/telemetry.json`);
  try {
    const run = await runMetered(call, {
      command: [
        "gemini",
        ...["--output-format", "stream-json"],
        // Hooks run only in a trusted folder. This flag takes effect after the settings are read,
        // so the workspace's own, which would outrank ours, are left out.
        "--skip-trust",
        ...(model === undefined ? [] : ["--model", model]),
        ...args,
      ],
      env: { ...call.env, ...telemetry.env },
      onEvent: (event) => absorb(progress, event),
      spentUsd: () =>
        progress.result ? undefined : billFor(telemetry.read().charges, "google", prices).costUsd,
    });

    const log = telemetry.read();
    const stats = progress.result?.stats;
    const rest = stats ? restOfTotals(stats, log.charges) : restOfChats(home, log.charges);
    const charges = [...log.charges, ...rest];
    const bill = billFor(charges, "google", prices);
    const isKnown = !progress.hasStarted || stats !== undefined || charges.length > 0;
    return {
      outcome: run.isCutOff ? { kind: "out-of-budget" } : outcomeFor(run, progress, log.status),
      ...bill,
      costUsd: isKnown ? bill.costUsd : "unknown",
      model: log.model ?? model,
      text: progress.text,
      toolCalls: progress.toolCalls,
    };
  } finally {
    telemetry.close();
  }
}
