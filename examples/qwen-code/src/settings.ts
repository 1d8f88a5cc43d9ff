import { escapePattern } from "@pawl/core";
import {
  type ClientSettings,
  changesOnly,
  type Env,
  homeOf,
  parseSettings,
  type ValueChecks,
} from "@pawl/guard";

/** The files in the user's folder that hold a login or a key, beside the settings. */
export const LOGINS: readonly string[] = ["oauth_creds.json", "mcp-oauth-tokens.json", ".env"];

const isText = (value: unknown): boolean => typeof value === "string";

// What the client saves by itself, or as a person answers its prompts and menus.
const ROUTINE: ValueChecks = {
  $version: Number.isInteger,
  "model.name": isText,
  "permissions.allow": (value) => Array.isArray(value) && value.every(isText),
  "security.auth.selectedType": isText,
  "ui.theme": isText,
};

/** What the guard must know of Qwen Code's own files. */
export const settings: ClientSettings = {
  files: (root, env) => [
    ...foldersOf(root, env).flatMap((folder) => [`${folder}/settings.json`, `${folder}/.env`]),
    trustFile(env),
  ],
  isRoutineChange: (before, after) =>
    changesOnly(ROUTINE, before, after, { allowsComments: true }) || addsTrust(before, after),
  // `/auth` saves an API key in the settings.
  logins: (env) => [...LOGINS, "settings.json"].map((name) => `${userFolder(env)}/${name}`),
  notes: (env) =>
    ["QWEN.md", "plans", "projects/*/memory"].map(
      (name) => `${escapePattern(userFolder(env))}/${name}`,
    ),
  instructions: ["**/QWEN.md"],
  variables: { project: "QWEN_PROJECT_DIR", others: ["QWEN_CODE"] },
};

/** The folders that it takes settings from. The later one wins. */
export function foldersOf(root: string, env: Env): string[] {
  return [userFolder(env), `${root}/.qwen`];
}

export function userFolder(env: Env): string {
  return env.QWEN_HOME || `${homeOf(env)}/.qwen`;
}

export function trustFile(env: Env): string {
  return env.QWEN_CODE_TRUSTED_FOLDERS_PATH || `${userFolder(env)}/trustedFolders.json`;
}

/** Whether a change does no more than trust folders. */
function addsTrust(before = "{}", after = "{}"): boolean {
  try {
    const [old, now] = [parseSettings(before), parseSettings(after)];
    return Object.keys({ ...old, ...now }).every(
      (key) =>
        JSON.stringify(old[key]) === JSON.stringify(now[key]) ||
        (key.startsWith("/") && `${now[key]}`.startsWith("TRUST_")),
    );
  } catch {
    return false;
  }
}
