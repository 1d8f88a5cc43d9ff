/**
 * `env` is a list of variables, and `key` a private key or a key store. `credentials` exists to
 * hold a login. `settings` is secret only if one of its lines gives a secret a value.
 */
export type SecretFileKind = "env" | "key" | "credentials" | "settings";

// Most files that are read end in one of these, and are then told from a secret without a pattern.
const NEVER =
  " ts tsx mts cts js jsx mjs cjs py rb go rs java kt c h cc cpp cs php swift sh sql css html md lock log pub crt enc gpg age vault ";

/**
 * What kind of secret a file holds, going by its absolute path alone.
 *
 * @example secretFileKind("/repo/.env.local") // "env"
 */
export function secretFileKind(path: string, home?: string): SecretFileKind | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  if (name.includes(".") && NEVER.includes(` ${name.slice(name.lastIndexOf(".") + 1)} `))
    return undefined;
  if (/(?:^|[._-])(?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:\.|$)/.test(name))
    return undefined;
  if (/\/(?:node_modules|site-packages|pkg\/mod|\.cargo\/registry)\//.test(path)) return undefined;
  if (/^\.env(?:rc)?(?:$|[._-])|(?<!^go)\.env$|^\.(?:dev\.vars|flaskenv|secrets?$)/.test(name))
    return "env";
  if (/\/pawl\/env$|^\/proc\/.+\/environ$/.test(path)) return "env";
  if (isKey(path, name)) return "key";
  // `npm login` writes its token to the one in the home folder.
  if (path === `${home}/.npmrc` || isCredentials(path, name)) return "credentials";
  const settings =
    /^\.(?:npmrc|yarnrc\.yml|(?:ba|z)shrc|zshenv|(?:bash_|z)?profile|my\.cnf)$|^secrets?\.\w+$|\.tf(?:vars|state)$/;
  return settings.test(name) || isAccount(path, name, home) ? "settings" : undefined;
}

/** As `~/.NAME.json`, in which a tool keeps its account. A name that ends in `rc` holds only options. */
function isAccount(path: string, name: string, home: string | undefined): boolean {
  if (!/^\.[a-z]+(?<!rc)\.json$/.test(name)) return false;
  const folder = path.slice(0, -name.length - 1).replace(/\/\.[^/]+$|\/\.config\/[^/]+$/, "");
  return folder === home || /^(?:\/root|\/(?:home|Users)\/[^/]+|\/~)$/.test(folder);
}

function isKey(path: string, name: string): boolean {
  if (/\/\.ssh\/[^/]+$/.test(path))
    return !/^(?:config|known_hosts|authorized_keys|allowed_signers|rc$)/.test(name);
  return /^id_(?:rsa|dsa|ecdsa|ed25519)|^ssh_host_\w+_key$|^(?:deploy|private)[_-]?key$|\.(?:pem|key|p8|p12|pfx|jks|keystore|ppk)$/.test(
    name,
  );
}

function isCredentials(path: string, name: string): boolean {
  return (
    /^[._]netrc$|^\.(?:pgpass|git-credentials|pypirc|vault-token|s3cfg|htpasswd)$|^kubeconfig(?:\.ya?ml)?$/.test(
      name,
    ) ||
    /(?:credentials?|creds|service[-_]?account[\w-]*|client_secret[\w.-]*|adminsdk[\w-]*|[-_]key|^key|\.tfrc)\.json$/.test(
      name,
    ) ||
    /\/\.(?:aws\/(?:credentials|(?:sso|cli)\/cache\/)|docker\/config\.json|kube\/config|(?:cargo|gem)\/credentials|[^/]+\/auth\.json$|azure\/[^/]*token|gnupg\/private-keys|cache\/huggingface\/(?:stored_)?token|fly\/config\.yml)/i.test(
      path,
    ) ||
    /\/\.config\/(?:gh\/hosts\.yml|glab-cli\/config\.yml|git\/credentials|gcloud\/(?:legacy_credentials\/|\w+\.db$)|[^/]+\/(?:o?auth|hosts|apps)\.json$|rclone\/rclone\.conf|sops\/age\/)|\/run\/secrets\/(?!.*namespace$)|^\/etc\/g?shadow$/.test(
      path,
    )
  );
}
