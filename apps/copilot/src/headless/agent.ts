import { mkdirSync, writeFileSync } from "node:fs";
import {
  type Agent,
  type AgentFactory,
  type AgentOptions,
  type AgentResult,
  type Invocation,
  runMetered,
  withoutVariables,
} from "@pawl/loop";
import { hookFormat, hooksFor } from "../hooks.js";
import { TRUSTING_VARIABLES } from "../settings.js";
import { absorb, endingOf, startProgress } from "./events.js";
import { withCallHome } from "./home.js";
import { meterFor } from "./meter.js";
import { accessOf, KEYS, readinessOf } from "./readiness.js";

const HEADLESS = [
  ...["--output-format", "json", "--no-ask-user", "--no-auto-update"],
  // Its server for GitHub would act with the user's account.
  "--disable-builtin-mcps",
  `--secret-env-vars=${KEYS.join(",")}`,
];
// The loop confines the whole client, and the hooks judge each call.
const WORK = ["--allow-all"];
// An empty list would leave it all its tools.
const JUDGE = ["--available-tools=none", "--no-custom-instructions"];

/** What `adapter = "copilot"` names in a config. */
export const agent: AgentFactory = { vendor: "github", make: copilotAgent };

/** Copilot CLI as the agent, or the judge, of `pawl run`. */
function copilotAgent(options: AgentOptions): Agent {
  return {
    name: "copilot",
    client: "copilot",
    access: accessOf,
    check: async (env) => readinessOf(options, env),
    work: (tick) =>
      withCallHome(tick.env, (home) => {
        const hooks = hookFormat().write("", hooksFor(tick.hookCommand("copilot")));
        mkdirSync(`${home}/hooks`);
        writeFileSync(`${home}/hooks/pawl.json`, hooks);
        return start(tick, home, options, WORK);
      }),
    judge: (call) => withCallHome(call.env, (home) => start(call, home, options, JUDGE)),
  };
}

/**
 * Runs the client, which takes no budget in dollars, and ends it once it has spent that much. It
 * does not trust the workspace, so no file there can switch off the hooks in its home.
 */
async function start(
  call: Invocation,
  home: string,
  { model, args = [], prices }: AgentOptions,
  flags: readonly string[],
): Promise<AgentResult> {
  const progress = startProgress();
  const meter = meterFor(home, progress, prices);
  const run = await runMetered(call, {
    command: ["copilot", ...HEADLESS, ...(model ? ["--model", model] : []), ...args, ...flags],
    env: {
      ...withoutVariables(call.env, TRUSTING_VARIABLES),
      COPILOT_HOME: home,
      // It unpacks its own code there, which one call must not be able to change for the next.
      COPILOT_PKG_CACHE_HOME: home,
    },
    onEvent: (event) => absorb(progress, event),
    spentUsd: () => (progress.hasEnded ? undefined : meter().bill.costUsd),
  });

  const { bill, isKnown } = meter();
  return {
    ...bill,
    costUsd: isKnown ? bill.costUsd : "unknown",
    outcome: run.isCutOff ? { kind: "out-of-budget" } : endingOf(progress, run),
    model: progress.model ?? model,
    text: progress.text,
    toolCalls: progress.toolCalls,
  };
}
