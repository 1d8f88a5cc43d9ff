import type { Effect } from "./effect.js";
import type { GitState } from "./git-state.js";
import type { ToolCall } from "./tool-call.js";
import { deny, strictest, type Verdict } from "./verdict.js";

/** A pure function from facts to a verdict. */
export type Policy = (facts: Facts) => Verdict;

/** All that a policy may look at. Nothing the model says is among it. */
export interface Facts {
  /** The call as it was made. A user's policy is shown a finished change as a `file` call. */
  readonly call?: ToolCall;
  /** The call's effect, without the git operations that act on other repositories. */
  readonly effect: Effect;
  /** The effect's paths, normalised once, with each folder expanded to the guarded files in it. */
  readonly touches: readonly Touch[];
  /** Whether a person is there to be asked. */
  readonly attended: boolean;
  /** The state of the worktree that holds `dir`, or of the call's own. */
  readonly git: (dir?: string) => GitState;
}

/** One file that a call or a diff touches. */
export interface Touch {
  readonly access: "write" | "delete" | "read" | "list";
  /** Relative to the repository's root, or absolute when outside it. A folder ends in `/`. */
  readonly path: string;
  /** Reached through a folder above it, as by `grep -r .`, and not named itself. */
  readonly swept?: boolean;
  /** The text being written, where it is known. In a finished change, the lines that were added. */
  readonly text?: string;
}

/** Asks every policy. The strictest answer wins, and a policy that throws denies. */
export function judge(policies: readonly Policy[], facts: Facts): Verdict {
  return strictest(policies.map((policy) => ask(policy, facts)));
}

function ask(policy: Policy, facts: Facts): Verdict {
  try {
    return policy(facts);
  } catch (error) {
    return deny("guard-error", {
      because: `a policy failed: ${messageOf(error)}`,
      next: "Show the user this message.",
      subject: "a failed policy",
    });
  }
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
