import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import type { Env } from "@pawl/guard";
import type { AgentOptions, ClientHome } from "@pawl/loop";
import { configFolders, dataFolder, LOGINS } from "../settings.js";

const LITTER = "node_modules\npackage.json\npackage-lock.json\nbun.lock\n.gitignore\n";

/** The user's own data folder. An agent gets only the login, which would win over a key. */
export function userHome({ useApiKey }: AgentOptions, env: Env): ClientHome {
  return {
    folder: dataFolder(env),
    below: "opencode",
    logins: LOGINS.filter((name) => !useApiKey || name !== "auth.json"),
    shared: /^$/,
    history: /^(opencode.*\.db.*|log|snapshot|storage|tool-output|worktree)$/,
  };
}

/** The variables that keep the client's records, locks and downloads in a call's own home. */
export function homeVariables(home: string): Record<string, string> {
  return {
    XDG_DATA_HOME: home,
    XDG_STATE_HOME: `${home}/state`,
    XDG_CACHE_HOME: `${home}/cache`,
    OPENCODE_DB: `${home}/opencode.db`,
  };
}

/**
 * Gives the user's config folders, which an agent only reads. The client does not start if it cannot
 * add its `.gitignore` to one, so that is done here.
 */
export function prepareConfigFolders(env: Env): string[] {
  const [main = "", ...others] = configFolders(undefined, env);
  mkdirSync(main, { recursive: true });
  const folders = [main, ...others.filter((folder) => existsSync(folder))];
  for (const file of folders.map((folder) => `${folder}/.gitignore`)) {
    try {
      writeFileSync(file, LITTER, { flag: "wx" });
    } catch {
      // It is there already, or the folder is not the user's to change.
    }
  }
  return folders;
}
