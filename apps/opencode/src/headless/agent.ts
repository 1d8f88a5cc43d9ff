import { existsSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  type Agent,
  type AgentFactory,
  type AgentOptions,
  type AgentOutcome,
  type AgentResult,
  billFor,
  type Invocation,
  type MeteredRun,
  outcomeOf,
  runMetered,
  withOwnHome,
  withoutVariables,
} from "@pawl/loop";
import { inlineConfig } from "../config.js";
import { renderPlugin } from "../plugin.js";
import { absorb, type Progress } from "./events.js";
import { homeVariables, userHome } from "./home.js";
import { renderMeter } from "./meter-plugin.js";
import { accessOf, choiceOf, readinessOf } from "./readiness.js";

/** What sets a tick apart from a review. */
interface Role {
  /** The code of each plugin besides the meter, by its name. */
  readonly plugins: Readonly<Record<string, string>>;
  readonly config: object;
}

const JUDGE: Role = {
  plugins: {},
  config: {
    default_agent: "pawl-judge",
    agent: { "pawl-judge": { mode: "primary", permission: { "*": "deny" } } },
  },
};
const NO_METER: AgentOutcome = {
  kind: "refused",
  problem: "OpenCode did not load Pawl's plugins. Take `--pure` or `--attach` out of `agent.args`.",
};

/** What `adapter = "opencode"` names in a config. No other agent writes a model's name as it does. */
export const agent: AgentFactory = { vendor: "opencode", make: opencodeAgent };

/** OpenCode as the agent, or the judge, of `pawl run`. */
function opencodeAgent(options: AgentOptions): Agent {
  const start = (call: Invocation, role: Role): Promise<AgentResult> =>
    withOwnHome(userHome(options, call.env), (home) => exec(call, home, options, role));
  return {
    name: "opencode",
    client: "opencode",
    access: (env) => accessOf(options, env),
    check: (env) => readinessOf(options, env),
    work(tick) {
      // With the project's config off, the client no longer finds these by itself.
      const instructions = ["AGENTS.md", "CLAUDE.md"]
        .map((name) => `${tick.cwd}/${name}`)
        .filter((file) => existsSync(file))
        .slice(0, 1);
      const plugins = { pawl: renderPlugin(tick.hookCommand("opencode")) };
      return start(tick, { plugins, config: { default_agent: "build", instructions } });
    },
    judge: (call) => start(call, JUDGE),
  };
}

/** Runs `opencode run`. It takes no budget, so it is ended here once it has spent that much. */
async function exec(
  call: Invocation,
  home: string,
  options: AgentOptions,
  role: Role,
): Promise<AgentResult> {
  const { model = "", keys = [], referred = [] } = choiceOf(options, call.env) ?? {};
  const unasked = options.useApiKey ? [] : keys.filter((name) => !referred.includes(name));
  const progress: Progress = { model, charges: [], text: "", toolCalls: 0 };
  const bill = (): ReturnType<typeof billFor> =>
    billFor(progress.charges, "anthropic", options.prices);
  const isUnseen = (): boolean => progress.hasStarted === true && !progress.hasMeter;

  const run = await runMetered(call, {
    command: [
      "opencode",
      // With a title given, it makes no request for one, which it would not report.
      ...["run", "--format", "json", "--auto", "--title", "pawl", "--dir", call.cwd],
      ...(options.model === undefined ? [] : ["--model", options.model]),
      ...(options.args ?? []),
    ],
    env: {
      ...withoutVariables(call.env, [...unasked, "OPENCODE_PURE", "OPENCODE_AUTH_CONTENT"]),
      ...setUp(home, role, call.env),
    },
    onEvent: (event) => absorb(progress, event),
    spentUsd: () => (isUnseen() ? Infinity : progress.hasAnswered ? undefined : bill().costUsd),
  });

  const { text, toolCalls } = progress;
  if (isUnseen()) return { outcome: NO_METER, costUsd: "unknown", model, text };
  return { outcome: endingOf(run, progress), ...bill(), model, text, toolCalls };
}

/** Writes the plugins outside the work, and gives the variables that make the client load them. */
function setUp(home: string, { plugins, config }: Role, env: Invocation["env"]): Invocation["env"] {
  const moved = homeVariables(home);
  const meter = renderMeter(
    Object.fromEntries(Object.keys(moved).map((name) => [name, env[name]])),
  );
  const plugin = Object.entries({ meter, ...plugins }).map(([name, code]) => {
    writeFileSync(`${home}/${name}.js`, code);
    return pathToFileURL(`${home}/${name}.js`).href;
  });
  const inline = inlineConfig(env);
  const added = { ...config, plugin: [...(inline.plugin ?? []), ...plugin], snapshot: false };
  return {
    ...moved,
    // The client would obey a config in the work, and add files to the work's `.opencode`.
    OPENCODE_DISABLE_PROJECT_CONFIG: "1",
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...inline, ...added }),
  };
}

function endingOf(run: MeteredRun, { failure, hasAnswered }: Progress): AgentOutcome {
  if (run.isCutOff) return { kind: "out-of-budget" };
  const ended = outcomeOf(run);
  // The plugin exits with 2 when work is unfinished, as after `pawl give-up`. The loop judges that.
  return failure ?? (ended.kind === "failed" && hasAnswered ? { kind: "finished" } : ended);
}
