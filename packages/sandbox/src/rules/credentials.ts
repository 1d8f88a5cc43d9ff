import { dirname, join } from "node:path";
import { isNamed } from "../environment.js";
import { entriesOf, isProgram, isWithin, realPath } from "../paths.js";
import { type Homes, pathsIn, placesOf } from "./homes.js";
import { loginsByShape } from "./logins.js";

// The home folder is hidden anyway. These stay so in a part of it that is opened, and behind a link.
const CREDENTIALS = [
  ...[".ssh", ".gnupg", ".netrc", ".password-store", ".local/share/keyrings", ".vault-token"],
  ...[
    ".git-credentials",
    ".config/git/credentials",
    ".config/gh",
    ".config/glab-cli",
    ".config/hub",
  ],
  ...[
    ".aws",
    ".azure",
    ".config/gcloud",
    ".kube",
    ".docker/config.json",
    ".config/containers/auth.json",
  ],
  ...[".terraform.d/credentials.tfrc.json", ".config/rclone", ".pgpass", ".my.cnf"],
  ".cache/huggingface/token",
  ...[".pypirc", ".config/pypoetry/auth.toml", ".cargo/credentials", ".cargo/credentials.toml"],
  ...[
    ".gem/credentials",
    ".composer/auth.json",
    ".config/composer/auth.json",
    ".m2/settings-security.xml",
  ],
];

/** The variables that move a credential, each with its path in the folder that it names. */
const MOVED_BY = [
  ...["GNUPGHOME", "NETRC", "GH_CONFIG_DIR", "GLAB_CONFIG_DIR", "KUBECONFIG", "PGPASSFILE"],
  ...["AWS_SHARED_CREDENTIALS_FILE", "AWS_WEB_IDENTITY_TOKEN_FILE", "AZURE_CONFIG_DIR"],
  ...["CLOUDSDK_CONFIG", "GOOGLE_APPLICATION_CREDENTIALS", "DOCKER_CONFIG/config.json"],
  ...["HF_HOME/token", "COMPOSER_HOME/auth.json"],
  ...["CARGO_HOME/credentials", "CARGO_HOME/credentials.toml"],
];

const SECRET_FILE =
  /^(.*[-_.])?(credentials?|creds|secrets?|tokens?|auth|api[-_]?key|passwords?|cookies|session)([-_]?cache)?(\.(json|toml|ya?ml|txt|ini|db|bin))?$|^\.(env(\..+)?|envrc|netrc|npmrc|pypirc|git-credentials)$|(?<!^go)\.env$|\.(key|p12|pfx)$|^id_(rsa|ecdsa|ed25519)$/i;
/** Caches that keep what a person read, typed or logged in to, and that no suite needs. */
const PERSONAL_CACHE =
  /chrom(e|ium)$|mozilla|firefox|thunderbird|brave|microsoft-edge|vivaldi|safari|evolution|jetbrains|^google$|keepass|bitwarden|1password|rbw|^op$|claude|codex|gemini|copilot|^(gh|gcloud|aws|rclone|n?vim|emacs|zsh|thumbnails|tracker3?|cliphist)$|^com\.apple\./i;
// A package's own files go by such names too.
const PACKAGES = /^(node_modules|lib(32|64)?|include|share|dist|pkg|registry|repository|go-build)$/;

/** Where common tools keep credentials under a home folder, for `Confinement.hidden`. */
export function credentialPaths(home: string): string[] {
  return [...CREDENTIALS.map((path) => join(home, path)), ...loginsByShape(home)];
}

/** Where this user's credentials may be. A variable that is `passed` by name is meant to be used. */
export function findCredentials(
  homes: Homes,
  passed: readonly string[],
  worktrees: readonly string[],
): string[] {
  const moved = MOVED_BY.flatMap((each) => {
    const [name = "", ...below] = each.split("/");
    if (below.length === 0 && isNamed(name, passed)) return [];
    return pathsIn(homes.env[name]).map((path) => join(path, ...below));
  });
  const usual = homes.all.flatMap((home) =>
    CREDENTIALS.flatMap((path) => placesOf({ ...homes, home }, path)),
  );
  // A checkout may be a dot folder too, and its `.env` is the project's.
  const checkouts = worktrees.filter((root) => !isWithin([root], realPath(homes.home)));
  const shaped = homes.all
    .flatMap((home) => loginsByShape(home, homes.env))
    .filter((path) => !isWithin(checkouts, realPath(dirname(path))));
  return [
    ...usual,
    ...shaped,
    ...moved.filter((path) => !/^\/dev\//.test(path) && !homes.shared.includes(path)),
  ];
}

/** The files named like a credential, and the histories, at the top of a tool's folder and one below. */
export function secretsInFolder(folder: string, depth = 2): string[] {
  if (PACKAGES.test(folder.slice(folder.lastIndexOf("/") + 1))) return [];
  return entriesOf(folder).flatMap(({ path, name, entry }) => {
    if (entry.isFile()) return SECRET_FILE.test(name) && !isProgram(path) ? path : [];
    if (!entry.isDirectory()) return [];
    if (/^(credentials|secrets)$/.test(name) && !isModule(path)) return path;
    return depth > 1 ? secretsInFolder(path, depth - 1) : [];
  });
}

function isModule(folder: string): boolean {
  return entriesOf(folder).some(({ name }) => /^(__init__\.py|index\.[cm]?[jt]s)$/.test(name));
}

/** The caches of browsers, editors, password managers and agents' clients. */
export function personalCaches(homes: Homes): string[] {
  return homes.all
    .flatMap((home) => [...placesOf({ ...homes, home }, ".cache"), `${home}/Library/Caches`])
    .flatMap(entriesOf)
    .flatMap(({ path, name }) => (PERSONAL_CACHE.test(name) ? path : []));
}
