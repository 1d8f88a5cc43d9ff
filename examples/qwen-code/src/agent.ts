import { writeFileSync } from "node:fs";
import { type Env, pawlHooks, readSettings, type Settings } from "@pawl/guard";
import {
  type Agent,
  type AgentFactory,
  type AgentOptions,
  type AgentResult,
  type ClientHome,
  missingProgram,
  ownHomeAccess,
  type Readiness,
  runMetered,
  type Tick,
  withOwnHome,
  withoutVariables,
} from "@pawl/loop";
import { adapter } from "./adapter.js";
import { installer } from "./installer.js";
import { absorb, billOf, outcomeFor, type Progress } from "./progress.js";
import { LOGINS, userFolder } from "./settings.js";

const KEYS = [
  ...["BAILIAN_CODING_PLAN_API_KEY", "DASHSCOPE_API_KEY"],
  ...["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"],
];

/** Qwen Code as the agent of `pawl run`. */
export const agent: AgentFactory = { make };

function make(options: AgentOptions): Agent {
  return {
    name: adapter.name,
    client: adapter.name,
    access: (env) => ({ secrets: options.useApiKey ? KEYS : [], ...ownHomeAccess(userHome(env)) }),
    check: async (env) => readinessOf(options, env),
    work: (tick) => withOwnHome(userHome(tick.env), (home) => work(tick, home, options)),
  };
}

function userHome(env: Env): ClientHome {
  return {
    folder: userFolder(env),
    logins: LOGINS.filter((name) => name.endsWith(".json")),
    shared: /^(\.env|QWEN\.md|agents|skills)$/,
    history: /^(debug|projects)$/,
  };
}

function readinessOf({ useApiKey }: AgentOptions, env: Env): Readiness {
  const missing = missingProgram("qwen", env, "npm install --global @qwen-code/qwen-code");
  const key = useApiKey ? KEYS.find((name) => env[name]) : undefined;
  const billing = key ? `the API key in ${key}` : "the login that Qwen Code has saved";
  return missing ?? { billing, problems: [] };
}

/** The client takes no budget, so it is ended here once it has spent that much. */
async function work(tick: Tick, home: string, options: AgentOptions): Promise<AgentResult> {
  const { model, args = [], useApiKey, prices } = options;
  writeFileSync(`${home}/settings.json`, JSON.stringify(settingsFor(tick)));
  const progress: Progress = { model: model ?? "", toolCalls: 0 };
  const run = await runMetered(tick, {
    command: [
      "qwen",
      ...["--yolo", "--output-format", "stream-json", "--chat-recording"],
      ...(model === undefined ? [] : ["--model", model]),
      ...args,
    ],
    env: {
      ...withoutVariables(tick.env, useApiKey ? [] : KEYS),
      QWEN_HOME: home,
      QWEN_RUNTIME_DIR: home,
      // A `.env` file cannot change a variable that is set.
      QWEN_CODE_SIMPLE: "0",
      // The run confines the whole client, and its own sandbox cannot start inside another.
      QWEN_SANDBOX: "false",
    },
    onEvent: (event) => absorb(progress, event),
    spentUsd: () => (progress.result ? undefined : billOf(home, progress, prices).costUsd),
  });
  return {
    outcome: run.isCutOff ? { kind: "out-of-budget" } : outcomeFor(run, progress),
    ...billOf(home, progress, prices),
    model: progress.model,
    text: progress.result?.result ?? "",
    toolCalls: progress.toolCalls,
  };
}

/** The user's settings, with Pawl's hooks in place of theirs. */
function settingsFor(tick: Tick): object {
  const read = (file: string): Settings => readSettings(file, { allowsComments: true });
  // Hooks that `pawl init --shared` committed run too, and no call should be judged twice.
  const committed = pawlHooks(read(installer.file(tick.cwd, true)));
  const hooks = Object.entries(installer.hooks(tick.hookCommand(adapter.name))).filter(
    ([event]) => !(event in committed),
  );
  return {
    ...read(`${userFolder(tick.env)}/settings.json`),
    hooks: Object.fromEntries(hooks.map(([event, hook]) => [event, [{ hooks: [hook] }]])),
    disableAllHooks: false,
    // Its memories would cost tokens, and go with this home.
    memory: { enableManagedAutoMemory: false },
  };
}
