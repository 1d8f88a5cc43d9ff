import type { Policy } from "../policy.js";
import { type Reason, strictest } from "../verdict.js";
import { needsConsent } from "./consent.js";

/** Work that a call would destroy, which exists nowhere else and which the session did not make. */
export type Loss =
  /** A file with uncommitted changes, or one that git does not track. */
  | { readonly kind: "file"; readonly path: string }
  | { readonly kind: "stash"; readonly name: string }
  /** `of` is a branch, or the folder of a repository or a worktree. */
  | { readonly kind: "commits"; readonly of: string; readonly count: number }
  /** What git keeps so that mistakes can be undone. `part` is the reflog, or a path in `.git`. */
  | { readonly kind: "history"; readonly part: string };

const MAX_NAMED = 3;

/** Asks for consent before work that exists nowhere else is destroyed. */
export function protectWork(losses: readonly Loss[]): Policy {
  const files = losses.flatMap((loss) => (loss.kind === "file" ? loss.path : []));
  const reasons = [
    ...(files.length > 0 ? [aboutFiles([...new Set(files)].sort())] : []),
    ...losses.flatMap((loss) => (loss.kind === "file" ? [] : aboutGit(loss))),
  ];
  return (facts) => strictest(reasons.map((reason) => needsConsent(facts, "lost-work", reason)));
}

function aboutFiles(paths: readonly string[]): Reason {
  const more = paths.length > MAX_NAMED + 1 ? paths.length - MAX_NAMED : 0;
  const shown = paths.slice(0, paths.length - more);
  const rest = more > 0 ? ` and ${more} more files` : "";
  return {
    because: `this destroys uncommitted work that this session did not make, in \`${shown.join("`, `")}\`${rest}`,
    next: "Name only the files that are yours, or undo your own lines with an edit. If the others are in your way, put them aside with `git stash push -u -- <files>`, and tell the user.",
    subject: { kind: "discard", work: shown.join(", ") + rest },
  };
}

function aboutGit(loss: Exclude<Loss, { kind: "file" }>): Reason {
  switch (loss.kind) {
    case "stash":
      return {
        because: `this drops \`${loss.name}\`, which holds work that exists nowhere else and that this session did not make`,
        next: "Leave the stash where it is, and tell the user if it looks out of date.",
        subject: { kind: "discard", work: loss.name },
      };
    case "commits":
      return {
        because: `this drops ${loss.count === 1 ? "a commit" : `${loss.count} commits`} of \`${loss.of}\`, with work that no other branch has and that this session did not make`,
        next: "Leave those commits on a branch. To start from another commit, use `git switch -c <topic> <commit>`.",
        subject: { kind: "discard", work: `the commits of ${loss.of}` },
      };
    case "history":
      return {
        because: `this erases ${loss.part}, from which git recovers lost work`,
        next: "Go on without this. A plain `git gc` frees space safely.",
        subject: { kind: "discard", work: loss.part },
      };
  }
}
