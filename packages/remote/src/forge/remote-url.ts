import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { queryGit } from "@pawl/git";
import { outsideGit } from "@pawl/sandbox";
import { shellWord } from "@pawl/text";

/** Variables, as `process.env` has them. */
export type Env = Readonly<Record<string, string | undefined>>;

/** Where git goes for a remote. */
export interface RemoteHost {
  /** As the remote spells it. */
  readonly url: URL;
  /** The host that is reached. For ssh it is missing if ssh could not say, as it may be an alias. */
  readonly hostname: string | undefined;
}

const SSH_TIMEOUT_MS = 10_000;

/** The host behind a remote's URL. A folder on this machine has none. */
export function hostOfRemote(text: string, root: string, env: Env): RemoteHost | undefined {
  // Git also takes scp's form, `git@host:path`.
  const spelt = text.includes("://") ? text : text.replace(/^([^/:]+):\/?/, "ssh://$1/");
  const url = URL.canParse(spelt) ? new URL(spelt) : undefined;
  if (!url?.hostname) return undefined;
  const isSsh = ["ssh:", "git+ssh:", "ssh+git:"].includes(url.protocol);
  const hostname = isSsh ? askSsh(url, root, env) : url.hostname;
  return { url, hostname: hostname?.toLowerCase().replace(/\.$/, "") };
}

/** `ssh -G` prints the settings for a host, after every `Include` and `Match`, and does not connect. */
function askSsh({ username, hostname, port }: URL, root: string, env: Env): string | undefined {
  const host = hostname.replace(/^\[(.*)\]$/, "$1");
  const args = ["-G", ...(port ? ["-p", port] : []), "--", username ? `${username}@${host}` : host];
  const { status, stdout } = spawnSync(
    "/bin/sh",
    ["-c", `${sshCommand(root, env)} "$@"`, "ssh", ...args],
    { cwd: root, env, encoding: "utf8", input: "", timeout: SSH_TIMEOUT_MS },
  );
  return status === 0 ? /^hostname (\S+)/m.exec(stdout)?.[1] : undefined;
}

/** The ssh that git would run, which may have a config file of its own. */
function sshCommand(root: string, env: Env): string {
  const chosen =
    env.GIT_SSH_COMMAND ||
    queryGit(["config", "core.sshCommand"], root, { env: outsideGit(env) })?.trim() ||
    (env.GIT_SSH && shellWord(env.GIT_SSH));
  if (chosen) return chosen;
  // ssh finds the home folder in the user database. All else in Pawl goes by `HOME`.
  const config = `${env.HOME}/.ssh/config`;
  return existsSync(config) && env.HOME !== accountHome() ? `ssh -F ${shellWord(config)}` : "ssh";
}

function accountHome(): string | undefined {
  try {
    return userInfo().homedir;
  } catch {
    // In a container, the user may have no entry.
    return undefined;
  }
}
