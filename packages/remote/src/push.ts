import { PawlError } from "@pawl/core";
import { listedDefaultBranch } from "@pawl/git";
import { quote, redact } from "@pawl/text";
import { type ForgeSite, remoteUrl } from "./forge/open-forge.js";
import { complaint, git } from "./git.js";
import { findLeaks } from "./scan.js";

const MAX_LISTED = 10;

/** Pushes one commit to one branch, if it holds no secret. It is never forced, and takes no tags. */
export async function pushCommit(site: ForgeSite, commit: string, branch: string): Promise<void> {
  const { name } = site.config.remote;
  const leaks = findLeaks(site, commit).map(
    (leak) => `  ${leak.commit} ${quote(redact(leak.place))}: ${leak.kind}`,
  );
  if (leaks.length > 0) {
    const fix = "Take them out of the branch's history. If they are no secrets, push it yourself.";
    throw new PawlError(
      [
        "Nothing was pushed, as these commits hold secrets:",
        ...leaks.slice(0, MAX_LISTED),
        fix,
      ].join("\n"),
    );
  }
  const options = ["--porcelain", "--no-follow-tags", "--recurse-submodules=no"];
  const run = await git(site, ["push", ...options, "--", name, `${commit}:refs/heads/${branch}`]);
  if (run.ok) return;
  if (/\[rejected\] \((fetch first|non-fast-forward)\)/.test(run.output)) {
    throw new PawlError(
      `The push was rejected, as ${name}/${branch} has commits that this branch lacks. ` +
        "Pawl never forces a push: merge them into the branch and run again, or choose another with --branch.",
    );
  }
  throw new PawlError(`The push to ${name} failed. ${complaint(run)}`);
}

/** Makes sure that the remote answers and lets this user push. Nothing is sent. */
export async function requirePushable(site: ForgeSite, newBranch: string): Promise<void> {
  const { name } = site.config.remote;
  const options = ["--dry-run", "--no-verify", "--no-follow-tags", "--recurse-submodules=no"];
  const run = await git(site, ["push", ...options, "--", name, `HEAD:refs/heads/${newBranch}`]);
  if (!run.ok) throw new PawlError(`Branches cannot be pushed to ${name}. ${complaint(run)}`);
}

/** Makes sure that a branch which is pushed some other way is at the commit that was proved. */
export async function requirePushed(
  site: ForgeSite,
  commit: string,
  branch: string,
): Promise<void> {
  const { name } = site.config.remote;
  const listed = await listRemote(site, `refs/heads/${branch}`);
  if (listed.split("\n").includes(`${commit}\trefs/heads/${branch}`)) return;
  throw new PawlError(
    `${name}/${branch} is not at the proved commit, and \`remote.push\` is false. Push it first.`,
  );
}

/** Asks the remote for its default branch. Git's own record of it may be old, and in CI there is none. */
export async function askDefaultBranch(site: ForgeSite): Promise<string> {
  const branch = listedDefaultBranch(await listRemote(site, "HEAD"));
  if (branch !== undefined) return branch;
  throw new PawlError(
    `${site.config.remote.name} has no default branch. Name the pull request's target in \`remote.pr_base\`.`,
  );
}

/** Reads the repository that is pushed to, which need not be the one that is fetched from. */
async function listRemote(site: ForgeSite, ref: string): Promise<string> {
  const { name } = site.config.remote;
  const run = await git(site, ["ls-remote", "--symref", "--", remoteUrl(site), ref]);
  if (run.ok) return run.output;
  throw new PawlError(`${name} could not be read. ${complaint(run)}`);
}
