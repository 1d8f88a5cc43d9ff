import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import type { Access } from "./agent.js";

/** The folder in which a client keeps its user's login, settings and history. */
export interface ClientHome {
  readonly folder: string;
  /** The names in it that hold the login. The client rewrites them as it refreshes the login. */
  readonly logins: readonly string[];
  /** The names that an agent reads and must not change, such as settings. */
  readonly shared: RegExp;
  /** The names that hold earlier sessions, which may have read the held-out tests. */
  readonly history: RegExp;
  /** Where the client looks for all these, below the home that it is given. By default, right in it. */
  readonly below?: string;
}

/**
 * Runs `use` with a home for one call, which links to the user's login and settings. The agent can
 * plant nothing there for the user's later sessions, and every record in it is of this call.
 */
export async function withOwnHome<T>(
  user: ClientHome,
  use: (home: string) => Promise<T>,
): Promise<T> {
  const home = mkdtempSync(`${ownHomes(user)}/call-`);
  try {
    const inner = join(home, user.below ?? "");
    mkdirSync(inner, { recursive: true });
    for (const name of namesIn(user))
      if (user.logins.includes(name) || user.shared.test(name))
        symlinkSync(`${user.folder}/${name}`, `${inner}/${name}`);
    return await use(home);
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** What a confined agent needs to work in such a home, but for its `secrets`. */
export function ownHomeAccess(user: ClientHome): Required<Omit<Access, "secrets" | "discarded">> {
  const pathOf = (name: string): string => `${user.folder}/${name}`;
  const others = namesIn(user).filter((name) => !user.logins.includes(name));
  return {
    writable: [...user.logins.map(pathOf), ownHomes(user)],
    readOnly: others.filter((name) => user.shared.test(name)).map(pathOf),
    hidden: others.filter((name) => user.history.test(name)).map(pathOf),
  };
}

/** Makes the folder for those homes. A confined agent's temporary folder is out of the meter's sight. */
function ownHomes({ folder }: ClientHome): string {
  // A client may keep a project's history in `tmp`, under the project's name.
  const homes = `${folder}/tmp/pawl.calls`;
  mkdirSync(homes, { recursive: true, mode: 0o700 });
  return homes;
}

function namesIn({ folder }: ClientHome): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}
