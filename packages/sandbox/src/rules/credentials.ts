import { basename, dirname, join } from "node:path";
import type { ConfinementFacts } from "./facts.js";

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
 * Whether granting a path opens a credential. It must name the credential, or the folder of its
 * tool, as `~/.claude` is. The home folder and `~/.config` belong to no one tool.
 */
export function opensCredential(
  granted: string,
  credential: string,
  { home, realPath }: Pick<ConfinementFacts, "home" | "realPath">,
): boolean {
  const folder = dirname(credential);
  const isOwnFolder = folder !== join(home, ".") && basename(folder) !== ".config";
  return granted === realPath(credential) || (isOwnFolder && granted === realPath(folder));
}
