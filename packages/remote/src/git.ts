import { type CommandResult, describeEnding, outsideGit, runCommand } from "@pawl/sandbox";
import { plain, redact } from "@pawl/text";
import type { ForgeSite } from "./forge/open-forge.js";

const TIMEOUT_MS = 10 * 60_000;

/** Runs a git that talks to the remote. The user's own credentials and hooks apply, and it asks nothing. */
export function git(
  { root, env, signal }: ForgeSite,
  args: readonly string[],
): Promise<CommandResult> {
  return runCommand({
    command: ["git", ...args],
    cwd: root,
    env: { ...outsideGit(env), GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" },
    timeoutMs: TIMEOUT_MS,
    ...(signal && { signal }),
  });
}

/** Why git failed, fit to be shown. */
export function complaint({ ending, output }: CommandResult): string {
  return `git ${describeEnding(ending)}: ${plain(redact(output), { maxLength: 800 })}`;
}
