import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { type Client, installedFile } from "./install.js";

/** How to start a client so that it talks to the scripted model. */
export interface Launch {
  /** The executable. It is also on `env.PATH`, under the client's usual name. */
  readonly command: string;
  /** The whole environment: nothing is inherited. */
  readonly env: Record<string, string>;
  /** The settings that were put in HOME, by relative path, unless a file was already there. */
  readonly homeFiles: Readonly<Record<string, string>>;
  /** The arguments for one headless run that prints JSON lines. */
  headless(prompt: string): string[];
}

interface Place {
  readonly home: string;
  readonly modelUrl: string;
}

const KEY = "made-up-key";

/** Prepares `home` for a client. It refuses unless loopback is the only network. */
export function clientLaunch(client: Client, place: Place): Launch {
  if (Object.keys(networkInterfaces()).join() !== "lo") {
    throw new Error("A client runs only on loopback. Run through tools/client-rig/isolated.");
  }
  const launches = { claude, "old-claude": oldClaude, codex, gemini, copilot, opencode, qwen };
  const launch = launches[client](place);
  for (const [name, text] of Object.entries(launch.homeFiles)) {
    const path = join(place.home, name);
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) writeFileSync(path, text);
  }
  const TMPDIR = join(place.home, "tmp");
  mkdirSync(TMPDIR, { recursive: true });
  const PATH = [dirname(launch.command), dirname(process.execPath), "/usr/bin", "/bin"].join(":");
  const basics = { PATH, HOME: place.home, TMPDIR, SHELL: "/bin/bash", LANG: "C.UTF-8" };
  return { ...launch, env: { ...basics, ...launch.env } };
}

function claude(place: Place): Launch {
  const file = `@anthropic-ai/claude-code-linux-${process.arch}/claude`;
  return claudeAt(installedFile("claude", file), place);
}

function oldClaude(place: Place): Launch {
  return claudeAt(installedFile("old-claude", ".bin/claude"), place);
}

function claudeAt(command: string, { home, modelUrl }: Place): Launch {
  return {
    command,
    headless: (prompt) => ["-p", prompt, "--output-format", "stream-json", "--verbose"],
    env: {
      CLAUDE_CONFIG_DIR: join(home, ".claude"),
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_MAX_RETRIES: "0",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_ERROR_REPORTING: "1",
      DISABLE_TELEMETRY: "1",
    },
    homeFiles: { ".claude/settings.json": "{}" },
  };
}

function codex({ home, modelUrl }: Place): Launch {
  const config = `model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false

[model_providers.scripted]
name = "scripted"
base_url = "${modelUrl}/v1"
env_key = "SCRIPTED_MODEL_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
`;
  return {
    command: installedFile("codex", ".bin/codex"),
    headless: (prompt) => ["exec", "--json", "--skip-git-repo-check", prompt],
    env: { CODEX_HOME: join(home, ".codex"), SCRIPTED_MODEL_KEY: KEY },
    homeFiles: { ".codex/config.toml": config },
  };
}

function gemini({ modelUrl }: Place): Launch {
  const settings = {
    security: { auth: { selectedType: "gemini-api-key" } },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
  };
  return {
    command: installedFile("gemini", ".bin/gemini"),
    headless: (prompt) => ["-p", prompt, "--output-format=stream-json", "--model=gemini-2.5-pro"],
    env: {
      GEMINI_API_KEY: KEY,
      GOOGLE_GEMINI_BASE_URL: modelUrl,
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    },
    homeFiles: { ".gemini/settings.json": JSON.stringify(settings) },
  };
}

function copilot({ home, modelUrl }: Place): Launch {
  return {
    command: installedFile("copilot", ".bin/copilot"),
    headless: (prompt) => ["-p", prompt, "--output-format", "json"],
    env: {
      COPILOT_HOME: join(home, ".copilot"),
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_PROVIDER_TYPE: "anthropic",
      COPILOT_PROVIDER_BASE_URL: modelUrl,
      COPILOT_PROVIDER_API_KEY: KEY,
      COPILOT_MODEL: "claude-sonnet-4.5",
    },
    homeFiles: {},
  };
}

function opencode({ modelUrl }: Place): Launch {
  const options = { baseURL: `${modelUrl}/v1`, apiKey: KEY };
  const config = {
    $schema: "https://opencode.ai/config.json",
    model: "anthropic/claude-sonnet-4-5",
    // It offers `apply_patch` in place of `edit` and `write` to a model with such a name.
    provider: { anthropic: { options, models: { "gpt-5": {} } } },
  };
  return {
    command: installedFile("opencode", `opencode-linux-${process.arch}/bin/opencode`),
    headless: (prompt) => ["run", "--format", "json", prompt],
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      // Before it loads a plugin it waits for an npm install, whose retries take 70 seconds.
      npm_config_offline: "true",
    },
    homeFiles: { ".config/opencode/opencode.json": JSON.stringify(config) },
  };
}

function qwen({ modelUrl }: Place): Launch {
  const settings = {
    security: { auth: { selectedType: "openai" } },
    general: { enableAutoUpdate: false },
    privacy: { usageStatisticsEnabled: false },
    // It would take turns of the script to write its memories.
    memory: { enableManagedAutoMemory: false },
  };
  return {
    command: installedFile("qwen", ".bin/qwen"),
    headless: (prompt) => ["-p", prompt, "--output-format", "stream-json"],
    env: {
      OPENAI_API_KEY: KEY,
      OPENAI_BASE_URL: `${modelUrl}/v1`,
      OPENAI_MODEL: "qwen3-coder-plus",
      // It would load itself twice, to get a larger heap.
      QWEN_CODE_NO_RELAUNCH: "true",
    },
    homeFiles: { ".qwen/settings.json": JSON.stringify(settings) },
  };
}
