import { userInfo } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { expandHome } from "@pawl/core";
import type { RewrittenFile } from "../confinement.js";
import { attempt, readStart, realPath, targetOf } from "../paths.js";
import { type Homes, pathsIn, placesOf } from "./homes.js";
import { gradleWithoutLogins, withoutLogins, xmlWithoutLogins } from "./without-logins.js";

/** The settings of git and of package managers, as a confined command gets them. */
export interface Settings {
  readonly files: readonly RewrittenFile[];
  /** The folders that their tools look in, which may be links. */
  readonly folders: readonly string[];
  /** Files that go with them and hold no secret, such as certificates. */
  readonly plain: readonly string[];
}

/** The places of a settings file, and the variable that tells its tool of another. */
const SETTINGS: readonly (readonly [places: string, variable?: string])[] = [
  [".config/git/config .gitconfig", "GIT_CONFIG_GLOBAL"],
  [".npmrc $npm_config_userconfig", "NPM_CONFIG_USERCONFIG"],
  [
    ".yarnrc .yarnrc.yml .bunfig.toml .config/.bunfig.toml .config/pnpm/rc .config/pnpm/config.yaml",
  ],
  [".pip/pip.conf .config/pip/pip.conf", "PIP_CONFIG_FILE"],
  [".config/uv/uv.toml", "UV_CONFIG_FILE"],
  [".condarc", "CONDARC"],
  [".config/pypoetry/config.toml .config/pdm/config.toml"],
  [".cargo/config .cargo/config.toml $CARGO_HOME/config $CARGO_HOME/config.toml"],
  [".config/go/env", "GOENV"],
  [".m2/settings.xml .nuget/NuGet/NuGet.Config"],
  [".gradle/gradle.properties $GRADLE_USER_HOME/gradle.properties"],
  [".bundle/config", "BUNDLE_USER_CONFIG"],
  [".gemrc .asdfrc .mise.toml"],
  [".config/mise/config.toml", "MISE_GLOBAL_CONFIG_FILE"],
];
const PLAIN = [".config/git/ignore", ".config/git/attributes"];
const NAMES_CERTIFICATES = /CERT|CA_?(BUNDLE|INFO|FILE)/i;
const NAMES_A_FILE =
  /^\s*(path|excludesfile|attributesfile|\w*ca_?(?:file|info)\w*|cert)\s*[=:]\s*"?([^"\n]+)/gim;
const MAX_BYTES = 1024 * 1024;

/** Reads the user's settings, and takes the logins out of them. */
export function readSettings(homes: Homes): Settings {
  const { env, home } = homes;
  const files = new Map<string, RewrittenFile>();
  const folders: string[] = [];
  const plain = PLAIN.flatMap((path) => placesOf(homes, path));
  const certificates = Object.keys(env)
    .filter((name) => NAMES_CERTIFICATES.test(name))
    .flatMap((name) => pathsIn(env[name]));

  const add = (file: string, variable?: string): void => {
    const path = join(realPath(dirname(file)), basename(file));
    if (files.has(path) || !targetOf(path)?.isFile()) return;
    const text = cleanerFor(path)(readStart(path, MAX_BYTES));
    files.set(path, { path, text, variable });
    folders.push(dirname(file));
    for (const [, key = "", value = ""] of text.matchAll(NAMES_A_FILE)) {
      const named = resolve(dirname(file), expandHome(value, home));
      if (/^(excludes|attributes)/i.test(key)) plain.push(named);
      else if (!/^path$/i.test(key)) certificates.push(named);
      else if (/^\s*\[include/im.test(text)) add(named);
    }
  };
  for (const [places, variable] of SETTINGS) {
    const names = [...places.split(" "), ...(variable ? [`$${variable}`] : [])];
    for (const path of names.flatMap((place) => locate(homes, place))) add(path, variable);
  }
  // `npm config set --global` writes beside the Node that ran it.
  for (const folder of pathsIn(env.PATH)) add(join(folder, "../etc/npmrc"));
  return {
    files: [...files.values(), ...accountFile()],
    folders,
    plain: [...plain, ...new Set(certificates.filter(isCertificate))],
  };
}

function locate(homes: Homes, place: string): string[] {
  if (!place.startsWith("$")) return placesOf(homes, place);
  const [name = "", ...below] = place.slice(1).split("/");
  return pathsIn(homes.env[name]).map((path) => join(path, ...below));
}

function cleanerFor(path: string): (text: string) => string {
  if (/\.(xml|Config)$/.test(path)) return xmlWithoutLogins;
  return path.endsWith("/gradle.properties") ? gradleWithoutLogins : withoutLogins;
}

function isCertificate(path: string): boolean {
  const text = readStart(path, MAX_BYTES);
  return text.includes("CERTIFICATE-----") && !text.includes("PRIVATE KEY");
}

/** An account from a directory service is looked up through a socket, which is out of reach. */
function accountFile(): RewrittenFile[] {
  const user = process.platform === "linux" ? attempt(() => userInfo()) : undefined;
  const text = readStart("/etc/passwd", MAX_BYTES);
  if (user === undefined || text === "" || text.includes(`:x:${user.uid}:`)) return [];
  const line = [user.username, "x", user.uid, user.gid, "", user.homedir, user.shell].join(":");
  return [{ path: "/etc/passwd", text: `${text.trimEnd()}\n${line}\n` }];
}
