import { existsSync, lstatSync } from "node:fs";
import { type Env, homeOf } from "@pawl/guard";
import {
  type Access,
  type Agent,
  type AgentFactory,
  type AgentOptions,
  type AgentResult,
  findProgram,
  type Invocation,
  jsonLines,
  type Readiness,
  withoutVariables,
} from "@pawl/loop";
import { claudeCode } from "../adapter.js";
import { claudeCodeInstaller } from "../installer.js";
import { accountFile, userFolder } from "../settings.js";
import { readStream } from "./stream.js";

// Bypass mode is refused to root, and it would also grant every MCP tool.
const TOOLS = ["Bash", "Edit", "Write", "NotebookEdit", "Read", "Glob", "Grep"];
const SETS_PERMISSIONS = /^--(dangerously-skip-permissions|permission-mode|allowed-?tools)/i;
const API_KEYS = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"];
// With these, it takes itself to be inside another session, and its hooks for a plugin's.
const OF_A_SESSION = ["CLAUDECODE", "CLAUDE_PLUGIN_ROOT"];

/** What `adapter = "claude-code"` names in a config. */
export const agent: AgentFactory = { vendor: "anthropic", make: claudeCodeAgent };

/** Claude Code's headless mode as an agent for `pawl run`, and as a judge. */
export function claudeCodeAgent(options: AgentOptions = {}): Agent {
  const { model, args = [], useApiKey = false, prices } = options;
  const start = async (call: Invocation, flags: readonly string[]): Promise<AgentResult> => {
    const stream = readStream(call.report, prices);
    const run = await call.run({
      command: [
        ...[
          findProgram("claude", call.env) ?? "claude",
          "--print",
          "--output-format",
          "stream-json",
          "--verbose",
        ],
        ...["--max-budget-usd", String(Math.max(call.budgetUsd, 0.0001))],
        ...(model === undefined ? [] : ["--model", model]),
        ...args,
        ...flags,
      ],
      env: withoutVariables(call.env, [...OF_A_SESSION, ...(useApiKey ? [] : API_KEYS)]),
      input: call.prompt,
      onOutput: jsonLines(stream.add),
    });
    return stream.result(run);
  };
  return {
    name: claudeCode.name,
    client: claudeCode.name,
    access: (env) => accessFor(env, useApiKey),
    check: async (env) => readiness(env, options),
    work(tick) {
      const hooks = Object.entries(claudeCodeInstaller.hooks(tick.hookCommand(claudeCode.name)));
      // Given here, `disableAllHooks` outranks any settings file that the agent can reach.
      const settings = {
        disableAllHooks: false,
        hooks: Object.fromEntries(hooks.map(([event, hook]) => [event, [{ hooks: [hook] }]])),
      };
      const tools = args.some((arg) => SETS_PERMISSIONS.test(arg))
        ? []
        : ["--allowedTools", TOOLS.join(",")];
      return start(tick, ["--settings", JSON.stringify(settings), ...tools]);
    },
    judge: (call) =>
      start(call, ["--tools", "", "--strict-mcp-config", "--no-session-persistence"]),
  };
}

function readiness(env: Env, { useApiKey, args = [] }: AgentOptions): Readiness {
  const key = useApiKey ? API_KEYS.find((name) => env[name]) : undefined;
  const cloud = ["BEDROCK", "VERTEX", "FOUNDRY"].find((name) => env[`CLAUDE_CODE_USE_${name}`]);
  const unhooked = args.find((arg) => /^--(bare|safe-mode|settings)(=|$)/.test(arg));
  const problems = [
    findProgram("claude", env) === undefined &&
      "`claude` is not on the PATH. Install Claude Code, or name another `agent.adapter`.",
    useApiKey === true &&
      key === undefined &&
      cloud === undefined &&
      "`use_api_key` is on, and ANTHROPIC_API_KEY is not set.",
    unhooked !== undefined &&
      `\`${unhooked}\` would displace Pawl's hooks. Take it out of \`args\`.`,
  ].filter((problem) => problem !== false);
  const login = env.CLAUDE_CODE_OAUTH_TOKEN
    ? "the subscription in CLAUDE_CODE_OAUTH_TOKEN"
    : "Claude Code's own login";
  const own =
    key === undefined
      ? `${login}; ANTHROPIC_API_KEY is withheld unless \`use_api_key\` is on`
      : `the API key in ${key}`;
  return {
    billing: cloud === undefined ? own : `the cloud account that CLAUDE_CODE_USE_${cloud} selects`,
    problems,
  };
}

function accessFor(env: Env, useApiKey: boolean): Access {
  const home = userFolder(env);
  const login = `${home}/.credentials.json`;
  // People keep these among their dotfiles, which are otherwise hidden.
  const linked = ["settings.json", "CLAUDE.md", "rules", "skills", "agents", "commands", "hooks"]
    .map((name) => `${home}/${name}`)
    .filter((path) => existsSync(path) && lstatSync(path).isSymbolicLink());
  return {
    secrets: ["CLAUDE_CODE_OAUTH_TOKEN", ...(useApiKey ? API_KEYS : [])],
    // A refreshed login must last. A hook or skill that an agent plants for later sessions must not.
    writable: existsSync(login) ? [login] : [],
    discarded: [home, accountFile(env), ...linked],
    // On macOS the login is in the keychain, which is encrypted.
    readOnly: [`${homeOf(env)}/Library/Keychains`],
    // Earlier sessions may have read the held-out tests. The client also needs to write in these.
    hidden: ["projects", "file-history", "shell-snapshots", "session-env", "todos", "debug"].map(
      (name) => `${home}/${name}`,
    ),
  };
}
