import { writeFileSync } from "node:fs";
import { readTextIfAny } from "@pawl/git";
import { type Env, readSettings, type Settings } from "@pawl/guard";
import { type ClientHome, type Invocation, withoutVariables } from "@pawl/loop";
import { userFolder } from "../settings.js";
import { ownSettings } from "./own-settings.js";

/** The file that holds a Google login. */
export const LOGIN = "oauth_creds.json";
/** The file that holds a key which the client saved, where there is no keyring. */
export const SAVED_KEY = "gemini-credentials.json";

// The first two would have the workspace's settings read. The rest are of a session that started the run.
const STALE_VARIABLES = [
  ...["GEMINI_CLI_TRUST_WORKSPACE", "GEMINI_CLI_TRUSTED_FOLDERS_PATH"],
  ...["GEMINI_CLI_IN_SHELL", "GEMINI_CLI_NESTED_SESSION", "GEMINI_CLI_AUTH_OVERRIDE"],
  ...["GEMINI_CLI_IDE_WORKSPACE_PATH", "GEMINI_PROJECT_DIR"],
];

/** What of the user's own `.gemini` an agent may read, and what it may not. */
export function userHome(env: Env): ClientHome {
  return {
    folder: userFolder(env),
    below: ".gemini",
    logins: [LOGIN, SAVED_KEY],
    shared: /^(policies|agents)$/,
    history: /^(history|tmp)$/,
  };
}

/** The user's own settings. It throws if the client would refuse them. */
export function userSettings(env: Env): Settings {
  return readSettings(`${userFolder(env)}/settings.json`, { allowsComments: true });
}

/** Writes the settings of a call's own home, and copies the user's notes there. */
export function furnish(home: string, env: Env, login: string, role: object): void {
  const settings = ownSettings(userSettings(env), login, role);
  writeFileSync(`${home}/.gemini/settings.json`, JSON.stringify(settings));
  // The agent is told to keep its memories in this file, so a link would let them last.
  const notes = readTextIfAny(`${userFolder(env)}/GEMINI.md`);
  if (notes !== undefined) writeFileSync(`${home}/.gemini/GEMINI.md`, notes);
}

/** The environment for a client in that home. A `.env` file cannot change a variable that is set. */
export function environmentFor(home: string, env: Invocation["env"]): Invocation["env"] {
  return {
    ...withoutVariables(env, STALE_VARIABLES),
    GEMINI_CLI_HOME: home,
    GEMINI_RESTRICTED_MODE: "false",
    // The loop confines the whole client, and the client's own sandbox cannot start inside another.
    GEMINI_SANDBOX: "false",
    // It would load itself twice, to get a larger heap.
    GEMINI_CLI_NO_RELAUNCH: "true",
  };
}
