import { existsSync } from "node:fs";
import { entriesOf } from "../paths.js";
import { type Env, pathsIn, placesOf } from "./homes.js";

// Agents' clients, and many other tools, keep a login in a folder of their own under one of these names.
const LOGINS = [
  ...["auth.json", "auth.db", "oauth.json", "oauth_creds.json", ".credentials.json", ".env"],
  ...["hosts.json", "apps.json"],
];
/** As `~/.NAME.json`, which holds a tool's account. A name that ends in `rc` holds only options. */
const ACCOUNT = /^\.[a-z]+(?<!rc)\.json$/;
const MOVES_A_HOME = /^(?!XDG_).+_(HOME|CONFIG_DIR)$/;

/** The files that are named and placed like a login: in a home folder, or where a variable moves a tool's. */
export function loginsByShape(home: string, env: Env = {}): string[] {
  const moved = Object.keys(env)
    .filter((name) => MOVES_A_HOME.test(name))
    .flatMap((name) => pathsIn(env[name]));
  const atTop = [home, ...moved].flatMap(entriesOf).filter(({ name }) => name.startsWith("."));
  const shared = [".config", ".local/share"]
    .flatMap((path) => placesOf({ env, home }, path))
    .flatMap(entriesOf);
  const folders = [...[...atTop, ...shared].map(({ path }) => path), ...moved];
  return [
    ...atTop.filter(({ name }) => ACCOUNT.test(name)).map(({ path }) => path),
    ...folders.flatMap((folder) => LOGINS.map((name) => `${folder}/${name}`)).filter(isFile),
  ];
}

// A virtualenv may be called `.env`.
function isFile(path: string): boolean {
  return existsSync(path) && !existsSync(`${path}/.`);
}
