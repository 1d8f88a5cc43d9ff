import { accessSync, constants, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { findSecrets } from "@pawl/text";

type Env = Readonly<Record<string, string | undefined>>;

const SECRET_NAME =
  /TOKEN(?!S|IZER)|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|APIKEY|(^|_)(KEYS?|PASS|PAT|AUTH|DSN|COOKIE|WEBHOOK)(_|$)|_PWD$/i;
const SECRET_VALUE = /:\/\/[^/\s:@]*:[^/\s@]+@|:\/\/[\w-]{20,}@|PRIVATE KEY-----/;
const NAMES_A_REPOSITORY = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;

/**
 * Copies an environment without the variables that look like secrets, by their name, a password in
 * a URL or the shape of a token. Those in `keep` stay whatever they look like; `AWS_*` names a prefix.
 */
export function withoutSecrets(env: Env, keep: readonly string[] = []): Record<string, string> {
  const kept: Record<string, string> = {};
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined) continue;
    if (!isSecret(name, value) || isNamed(name, keep)) kept[name] = value;
  }
  return kept;
}

/** The values that `withoutSecrets` drops, for taking them out of a text. */
export function secretsIn(env: Env): string[] {
  return Object.entries(env).flatMap(([name, value]) =>
    value !== undefined && isSecret(name, value) ? [value] : [],
  );
}

function isSecret(name: string, value: string): boolean {
  return SECRET_NAME.test(name) || SECRET_VALUE.test(value) || findSecrets(value).length > 0;
}

/** An environment without the variables by which a git hook is tied to its repository. */
export function outsideGit(env: Env): Record<string, string> {
  const entries = Object.entries(env).flatMap(([name, value]) => {
    return value === undefined || NAMES_A_REPOSITORY.test(name) ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}

/** The path of a program on the `PATH`. Relative entries are skipped: they are the workspace's. */
export function findProgram(name: string, env: Env): string | undefined {
  const folders = (env.PATH ?? "").split(":").filter(isAbsolute);
  return folders.map((folder) => join(folder, name)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Whether a variable is in a list of names, in which `AWS_*` names a prefix. */
export function isNamed(variable: string, names: readonly string[]): boolean {
  return names.some((name) => {
    return name.endsWith("*") ? variable.startsWith(name.slice(0, -1)) : variable === name;
  });
}
