import { writeFileSync } from "node:fs";
import type { Env } from "@pawl/guard";
import { type ClientHome, withOwnHome } from "@pawl/loop";
import { tryReading, userFolder } from "../settings.js";

// These would bring other hooks, switch off Pawl's, or start a sandbox inside the loop's.
const LEFT_OUT = /hooks|trusted_?folders|plugins|^sandbox$/i;

/** What of the user's own Copilot home an agent may read, and what it may not. */
export function userHome(env: Env): ClientHome {
  return {
    folder: userFolder(env),
    logins: [],
    shared: /^(mcp-config\.json|copilot-instructions\.md|instructions)$/,
    history: /^(session-state|session-store\.db.*|command-history-state.*|logs)$/,
  };
}

/** Runs `use` with a home for one call. It has a copy of the user's login and settings, and trusts no folder. */
export function withCallHome<T>(env: Env, use: (home: string) => Promise<T>): Promise<T> {
  return withOwnHome(userHome(env), (home) => {
    for (const name of ["config.json", "settings.json"]) {
      const all = Object.entries(tryReading(`${userFolder(env)}/${name}`));
      const kept = Object.fromEntries(all.filter(([key]) => !LEFT_OUT.test(key)));
      writeFileSync(`${home}/${name}`, JSON.stringify(kept), { mode: 0o600 });
    }
    return use(home);
  });
}
