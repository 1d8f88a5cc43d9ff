import type { Policy } from "../policy.js";
import { pass, strictest } from "../verdict.js";
import { needsConsent } from "./consent.js";

const GUARDED_KEY =
  /^(core\.(hookspath|fsmonitor|worktree)|(hook|alias|filter|include|includeif)\..+|remote\..+\.(url|pushurl)|url\..+\.(push)?insteadof)$/i;

/** Whether a git config key makes git run a program, or changes where it fetches and pushes. */
export function isGuardedGitKey(key: string): boolean {
  // `*` stands for keys that a command does not name, as with `--edit` or `--remove-section`.
  return GUARDED_KEY.test(key) || /^((core|remote\..+|url\..+)\.)?\*$/.test(key);
}

/** Guards git's config by key, so `git push -u` and `git config user.name` pass. */
export function protectGitConfig(): Policy {
  return (facts) =>
    strictest(
      facts.effect.operations.map((operation) => {
        if (operation.type !== "git-config" || !isGuardedGitKey(operation.key)) return pass;
        return needsConsent(facts, "git-config", {
          because: `this sets \`${operation.key}\`, which decides what git runs or where it connects`,
          next: "Use git as it is set up, or ask the user to change the setting.",
          subject: { kind: "git-config", setting: operation.key },
        });
      }),
    );
}
