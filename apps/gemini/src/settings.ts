import { changesOnly, type Env, homeOf, parseSettings, type ValueChecks } from "@pawl/guard";

const isText = (value: unknown): boolean => typeof value === "string";
const isFlag = (value: unknown): boolean => typeof value === "boolean";

// What the client saves as a person answers its prompts and menus.
const ROUTINE_KEYS: ValueChecks = {
  "general.preferredEditor": isText,
  "general.vimMode": isFlag,
  "ide.hasSeenNudge": isFlag,
  "model.name": isText,
  "security.auth.selectedType": isText,
  "ui.theme": isText,
};

/** The settings files that a user can write, from the least binding to the most. */
export function settingsOf(root: string, env: Env): string[] {
  return [`${userFolder(env)}/settings.json`, `${root}/.gemini/settings.json`];
}

/** The list of trusted folders. In any other folder the client runs no hook. */
export function trustFile(env: Env): string {
  return env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || `${userFolder(env)}/trustedFolders.json`;
}

/** The files through which the hooks could be switched off. */
export function settingsFiles(root: string, env: Env): string[] {
  return [...settingsOf(root, env), trustFile(env)];
}

/** Whether a change only saves a preference, or trusts one more folder. */
export function isRoutineChange(before: string | undefined, after: string | undefined): boolean {
  return (
    changesOnly(ROUTINE_KEYS, before, after, { allowsComments: true }) || addsTrust(before, after)
  );
}

function addsTrust(before = "{}", after = "{}"): boolean {
  try {
    const [old, now] = [parseSettings(before), parseSettings(after)];
    return Object.keys({ ...old, ...now }).every((key) => {
      const isNewTrust =
        key.startsWith("/") && ["TRUST_FOLDER", "TRUST_PARENT"].includes(`${now[key]}`);
      return isNewTrust || JSON.stringify(old[key]) === JSON.stringify(now[key]);
    });
  } catch {
    return false;
  }
}

export function userFolder(env: Env): string {
  return `${env.GEMINI_CLI_HOME || homeOf(env)}/.gemini`;
}
