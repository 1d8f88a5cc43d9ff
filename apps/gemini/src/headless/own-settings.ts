import { readSettings, type Settings } from "@pawl/guard";
import { geminiInstaller, HOOK_NAME } from "../installer.js";

/** The user's settings for one call: with its login and role, and without the user's hooks. */
export function ownSettings({ hooks: _, ...user }: Settings, login: string, role: object): object {
  const always = {
    security: {
      auth: { selectedType: login },
      // With this off, every folder is trusted from the start, and its settings are read.
      folderTrust: { enabled: true },
      toolSandboxing: false,
    },
    advanced: { ignoreLocalEnv: true },
    // Otherwise any `@word` in the prompt brings in a file whose name is like it, past the hooks.
    context: { fileFiltering: { enableRecursiveFileSearch: false } },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    ide: { enabled: false },
  };
  return overlay(overlay(user, always), role) as object;
}

/** The settings for one tick: Pawl's hooks, and the project's name for its instructions. */
export function workSettings(cwd: string, hookCommand: string): object {
  const hooks = Object.entries(geminiInstaller.hooks(hookCommand)).map(([event, hook]) => [
    event,
    [{ hooks: [{ ...hook, name: `${HOOK_NAME}-run` }] }],
  ]);
  const project = readSettings(`${cwd}/.gemini/settings.json`, { allowsComments: true });
  const { fileName } = (project.context ?? {}) as { readonly fileName?: unknown };
  return {
    hooks: Object.fromEntries(hooks),
    // Where system settings trust every folder, the hooks that `pawl init` committed are read too.
    hooksConfig: { enabled: true, disabled: [HOOK_NAME] },
    ...(fileName !== undefined && { context: { fileName } }),
  };
}

/** The settings for a review, which can only list its empty folder. */
export function judgeSettings(): object {
  return {
    // With no tool at all the client sends an empty list of them, which the API refuses.
    tools: { core: ["list_directory"], discoveryCommand: undefined },
    mcp: undefined,
    mcpServers: undefined,
    experimental: { enableAgents: false },
    skills: { enabled: false },
    hooksConfig: { enabled: false },
  };
}

function overlay(under: unknown, over: unknown): unknown {
  if (!isTable(under) || !isTable(over)) return over;
  const entries = Object.entries(over).map(([key, value]) => [key, overlay(under[key], value)]);
  return { ...under, ...Object.fromEntries(entries) };
}

function isTable(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
