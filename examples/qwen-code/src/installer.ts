import { readFileSync, statSync } from "node:fs";
import { parseEnv } from "node:util";
import {
  type Env,
  groupedHooks,
  type HookEntry,
  type Hooks,
  type Installer,
  PROBE_SESSION,
  readSettings,
} from "@pawl/guard";
import { adapter } from "./adapter.js";
import { foldersOf, trustFile } from "./settings.js";

const TEN_MINUTES_MS = 600_000;
const ONE_DAY_MS = 86_400_000;
// With this variable the client reads no settings and runs no hook.
const BARE = "QWEN_CODE_SIMPLE";

/** The parts of a settings file that matter here. */
interface QwenSettings {
  readonly file: string;
  readonly disableAllHooks?: unknown;
  readonly env?: Env;
  readonly mcpServers?: object;
  readonly security?: { readonly folderTrust?: { readonly enabled?: unknown } };
}

/** Puts Pawl's hooks into a project's `.qwen/settings.json`. */
export const installer: Installer = {
  adapter,
  title: "Qwen Code",
  nextStep: "Start Qwen Code at the repository's root, not in a folder below it.",
  versions: { program: "qwen", oldest: "0.15.10" },
  file: (root) => `${root}/.qwen/settings.json`,
  // The client rewrites a file that has no version, and leaves a copy beside it.
  format: groupedHooks({ allowsComments: true, beside: { $version: 4 } }),
  hooks,
  obstacles,
  probe: (root, command) => ({
    env: { QWEN_PROJECT_DIR: root },
    payload: {
      hook_event_name: "PreToolUse",
      session_id: PROBE_SESSION,
      cwd: root,
      tool_name: "run_shell_command",
      tool_use_id: "probe",
      tool_input: { command },
    },
  }),
  mcpServers: (root, env) => [
    ...new Set(settingsOf(root, env).flatMap(({ mcpServers = {} }) => Object.keys(mcpServers))),
  ],
};

function hooks(command: string): Hooks {
  const hook: HookEntry = { type: "command", name: "pawl", command, timeout: TEN_MINUTES_MS };
  // Only exit 2 with a message blocks a call.
  const failsClosed = `(${command}) || { echo "Pawl did not pass this call." >&2; exit 2; }`;
  return {
    UserPromptSubmit: hook,
    PreToolUse: { ...hook, command: failsClosed },
    PostToolUse: hook,
    PostToolUseFailure: hook,
    Stop: { ...hook, timeout: ONE_DAY_MS },
    SessionEnd: hook,
  };
}

function obstacles(root: string, env: Env): string[] {
  const all = settingsOf(root, env);
  const deciding = all.findLast(({ disableAllHooks }) => disableAllHooks !== undefined);
  const envFiles = [root, ...foldersOf(root, env)].map((folder) => `${folder}/.env`);
  const variables = [
    { file: "The environment", env },
    ...envFiles.map((file) => ({ file, env: readEnvFile(file) })),
    ...all,
  ];
  const bare = variables.find((each) => /^(1|true|yes|on)$/i.test(each.env?.[BARE] ?? ""));
  const isDistrusted =
    all[0]?.security?.folderTrust?.enabled &&
    readSettings(trustFile(env), { allowsComments: true })[root] === "DO_NOT_TRUST";
  return [
    deciding?.disableAllHooks && `${deciding.file} sets disableAllHooks. Remove that.`,
    bare && `${bare.file} sets ${BARE}, with which Qwen Code runs no hook. Remove that.`,
    isDistrusted && "Qwen Code does not trust this folder. Start `qwen` here, and run `/trust`.",
  ].filter((each) => typeof each === "string");
}

function settingsOf(root: string, env: Env): QwenSettings[] {
  return foldersOf(root, env)
    .map((folder) => `${folder}/settings.json`)
    .map((file) => ({ ...readSettings(file, { allowsComments: true }), file }));
}

function readEnvFile(file: string): Env {
  // Python's virtual environment is often a folder of this name.
  const isFile = statSync(file, { throwIfNoEntry: false })?.isFile();
  return isFile ? (parseEnv(readFileSync(file, "utf8").trim()) as Env) : {};
}
