import { dirname, join, resolve } from "node:path";

const CREDENTIALS = [
  ".aws",
  ".azure",
  ".claude/.credentials.json",
  ".codex/auth.json",
  ".config/gcloud",
  ".config/gh",
  ".config/glab-cli",
  ".docker/config.json",
  ".git-credentials",
  ".gnupg",
  ".kube",
  ".pypirc",
  ".ssh",
];

/** Where common tools keep credentials under a home folder, for `Confinement.hidden`. */
export function credentialPaths(home: string): string[] {
  return CREDENTIALS.map((path) => join(home, path));
}

/**
 * The credentials that stay hidden when these paths are opened. A path must name the credential, or
 * the folder of its tool, as `~/.claude` is. The home folder and `~/.config` belong to no one tool.
 */
export function withheldCredentials(home: string, opened: readonly string[]): string[] {
  const shared = [resolve(home), resolve(home, ".config")];
  const named = opened.map((path) => resolve(path)).filter((path) => !shared.includes(path));
  return credentialPaths(home).filter(
    (path) => !named.includes(path) && !named.includes(dirname(path)),
  );
}
