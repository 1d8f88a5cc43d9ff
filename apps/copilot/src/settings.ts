import { type Env, homeOf, parseSettings, readSettings, type Settings } from "@pawl/guard";

/** The command that installs the client. */
export const INSTALL = "npm install --global @github/copilot";

/** With either set to "true", the client obeys a project's hooks and settings without trust in its folder. */
export const TRUSTING_VARIABLES: readonly string[] = [
  "COPILOT_ALLOW_ALL",
  "GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS",
];

// Of all that the client saves in its files, only these decide which hooks run.
const HOOK_KEYS = ["hooks", "version", "disableAllHooks", "disabledHooks"];

/** The folder that holds the user's settings, login and sessions. */
export function userFolder(env: Env): string {
  return env.COPILOT_HOME || `${homeOf(env)}/.copilot`;
}

/** Each session has a folder in this one. */
export function sessionsFolder(env: Env): string {
  return `${userFolder(env)}/session-state`;
}

/** The client's own settings files, the user's and the project's. */
export function settingsOf(root: string, env: Env): string[] {
  return [
    `${userFolder(env)}/config.json`,
    `${userFolder(env)}/settings.json`,
    `${root}/.github/copilot/settings.json`,
    `${root}/.github/copilot/settings.local.json`,
  ];
}

/** The files through which the hooks could be switched off. Any hook can rewrite a call that has passed. */
export function settingsFiles(root: string, env: Env): string[] {
  return [...settingsOf(root, env), `${userFolder(env)}/hooks`, `${root}/.github/hooks`];
}

/** Whether a change leaves every hook as it was, and every folder trusted that was. */
export function isRoutineChange(before = "{}", after = "{}"): boolean {
  try {
    const old = parseSettings(before, { allowsComments: true });
    const now = parseSettings(after, { allowsComments: true });
    const trusted = trustedFolders(now);
    return (
      HOOK_KEYS.every((key) => JSON.stringify(old[key]) === JSON.stringify(now[key])) &&
      trustedFolders(old).every((folder) => trusted.includes(folder))
    );
  } catch {
    return false;
  }
}

/** The folders that `config.json` trusts. Outside them, the client runs none of a project's hooks. */
export function trustedFolders(config: Settings): string[] {
  const folders = config.trustedFolders ?? config.trusted_folders;
  return Array.isArray(folders) ? folders.filter((each) => typeof each === "string") : [];
}

/** The settings in a file. One that is not valid holds none, as the client passes it over. */
export function tryReading(file: string): Settings {
  try {
    return readSettings(file, { allowsComments: true });
  } catch {
    return {};
  }
}
