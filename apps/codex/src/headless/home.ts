import type { Env } from "@pawl/guard";
import type { ClientHome } from "@pawl/loop";
import { codexHome } from "../settings.js";

/** The file that holds Codex's login. */
export const LOGIN = "auth.json";

/** What of the user's own Codex home an agent may read, and what it may not. */
export function userHome(env: Env): ClientHome {
  return {
    folder: codexHome(env),
    logins: [LOGIN],
    shared: /^((.+\.)?config\.toml|AGENTS(\.override)?\.md|rules)$/,
    history: /^((archived_)?sessions|history\.jsonl|log|memories|shell_snapshots)$|\.sqlite/,
  };
}
