import {
  listedDefaultBranch,
  type RemoteDefault,
  readRemoteDefaults,
  saveRemoteDefault,
} from "@pawl/git";
import type { Place } from "@pawl/guard";
import { outsideGit, runCommand } from "@pawl/sandbox";

const TIMEOUT_MS = 10_000;

/** Asks each remote whose default branch git has no record of, and keeps the answer for the hooks. */
export async function learnDefaultBranches(place: Place): Promise<RemoteDefault[]> {
  const { repo } = place;
  const unsure = readRemoteDefaults(repo).filter(({ source }) => source !== "git");
  await Promise.all(
    unsure.map(async ({ remote }) => {
      const branch = await askRemote(place, remote);
      if (branch !== undefined) saveRemoteDefault(repo, { remote, branch });
    }),
  );
  return readRemoteDefaults(repo);
}

async function askRemote({ root, host }: Place, remote: string): Promise<string | undefined> {
  const { output } = await runCommand({
    command: ["git", "ls-remote", "--symref", "--", remote, "HEAD"],
    cwd: root,
    env: { ...outsideGit(host.env), GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never" },
    timeoutMs: TIMEOUT_MS,
  });
  return listedDefaultBranch(output);
}
