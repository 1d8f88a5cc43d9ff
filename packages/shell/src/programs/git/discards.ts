import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { CURRENT_BRANCH, isKnown } from "../../unknown.js";
import { changesState, currentBranch, gitDir } from "./repository.js";

/** Subcommands that tidy up, and can take the last trace of a commit with them. */
export const pruners: readonly Program[] = [
  {
    name: "gc prune",
    syntax: "raw",
    opaque: true,
    run: (call) => {
      const words = call.args.join(" ");
      changesState(call);
      const prunes =
        call.name === "gc"
          ? /--prune=(?:now|all)/.test(words)
          : !/(?:^| )(?:-n|--dry-run|--expire(?![= ](?:now|all)))/.test(words);
      if (prunes) call.operation({ type: "discard", dir: gitDir(call), what: "unreachable" });
    },
  },
];

/** Records `git reflog expire`, `delete` or `drop`. With no time given, only old entries expire. */
export function discardsReflog(call: ProgramUse): void {
  const [action, ...names] = call.operands;
  const words = call.args.join(" ");
  const removes = action === "expire" ? /--expire[\w-]*[= ](?!never|false)/.test(words) : true;
  if (!removes || /(?:^| )(?:-n|--dry-run)(?: |$)/.test(words)) return;
  if (action === "delete" && names.every((name) => /^(?:refs\/)?stash@/.test(name))) {
    for (const name of names) discardsStash(call, name);
  } else call.operation({ type: "discard", dir: gitDir(call), what: "reflog" });
}

/** Records that a merge, rebase or the like is aborted. */
export function discardsResolutions(call: ProgramUse): void {
  call.operation({ type: "discard", dir: gitDir(call), what: "resolutions" });
}

/** Records that one stash is dropped, or all are. One that is not known could be any. */
export function discardsStash(call: ProgramUse, name?: string): void {
  const which = name !== undefined && isKnown(name) ? { name } : {};
  call.operation({ type: "discard", dir: gitDir(call), what: "stash", ...which });
}

/** Records that a branch or another ref is deleted, or set to the revision `to`. */
export function discardsRef(call: ProgramUse, name: string, to?: string): void {
  const isRelative = /^(?:HEAD|@)(?![\w{])/.test(to ?? "");
  // After a commit in the same line, `HEAD~1` is not what it is now.
  if (isRelative && call.walk.stale.has("head")) return;
  const target = isRelative ? to?.replace(/^(?:HEAD|@)/, () => checkedOut(call)) : to;
  const branch = name === "HEAD" ? checkedOut(call) : name.replace(CURRENT_BRANCH, "HEAD");
  if (!isKnown(branch + (target ?? ""))) return;
  const ref = /^refs\/|^HEAD$/.test(branch) ? branch : `refs/heads/${branch}`;
  const keeps = [...(target === undefined ? [] : [target]), ...call.walk.keptRevisions];
  call.operation({
    type: "discard",
    dir: gitDir(call),
    what: "ref",
    ref,
    ...(keeps.length > 0 && { keeps }),
  });
}

/** Notes that the commits of a revision live on elsewhere, whatever the line then does to it. */
export function keepsRevision(call: ProgramUse, revision = "HEAD"): void {
  const name = revision === "HEAD" ? checkedOut(call) : revision.replace(CURRENT_BRANCH, "HEAD");
  if (isKnown(name) && call.walk.findings.unreached === 0) call.walk.keptRevisions.add(name);
}

/** Records that a worktree or a submodule's checkout is removed by force. */
export function discardsCheckout(call: ProgramUse, word: string): void {
  const path = call.path(word);
  if (path === undefined) return;
  const real = call.walk.files.real(path);
  call.operation({ type: "discard", dir: gitDir(call), what: "checkout", path: real });
}

/** Notes that the line has put its uncommitted files in a stash or a commit. */
export function savesFiles({ walk }: ProgramUse, which: "tracked" | "all"): void {
  if (walk.findings.unreached === 0 && walk.saved !== "all") walk.saved = which;
}

function checkedOut(call: ProgramUse): string {
  const branch = currentBranch(call);
  return branch.kind === "named" ? branch.name : "HEAD";
}
