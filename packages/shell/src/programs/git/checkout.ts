import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { CURRENT_BRANCH, isKnown, UNKNOWN } from "../../unknown.js";
import { type Change, changesBetween, changesToMatch, changeWorkTree } from "./changes.js";
import { discardsRef, discardsResolutions, keepsRevision } from "./discards.js";
import { revealSkipped } from "./history.js";
import { isEverything, pathsFromFile, selectionOf } from "./pathspecs.js";
import {
  ask,
  askNames,
  branchNamed,
  changesState,
  currentBranch,
  movesBranch,
  runsHooks,
  switchBranch,
} from "./repository.js";
import { resetsSubmodules } from "./submodules.js";

const PATHS = "--pathspec-from-file= --pathspec-file-nul -p|--patch -q|--quiet --progress";
const SHARED = `${PATHS} -m|--merge --ignore-skip-worktree-bits --conflict= --ours --theirs --overlay --recurse-submodules=?`;
const SWITCHING = `${SHARED} -t|--track=? --guess --orphan= --ignore-other-worktrees
  -f|--force|--discard-changes -d|--detach`;

/** Subcommands that make the work tree match a revision. */
export const checkouts: readonly Program[] = [
  { name: "checkout", options: `${SWITCHING} -b= -B= -l --no-overlay`, run: checkout },
  {
    name: "switch",
    options: `${SWITCHING} -b|-c|--create= -B|-C|--force-create=`,
    run: (call) => switchTo(call, call.operands[0]),
  },
  {
    name: "restore",
    options: `${SHARED} -s|--source= -S|--staged -W|--worktree --ignore-unmerged`,
    run: (call) => {
      const named = [...call.operands, ...pathsFromFile(call)];
      const source = call.value("-s") ?? (call.has("-S") ? "HEAD" : undefined);
      if (call.has("--ignore-skip-worktree-bits")) revealSkipped(call, named);
      if (call.has("-S") && !call.has("-W")) changesState(call);
      else overwrite(call, source, named);
    },
  },
  {
    name: "reset",
    options: `${PATHS} --soft --mixed --hard --merge --keep -N --refresh --recurse-submodules=?`,
    run: (call) => {
      const [revision = "HEAD"] = call.operands;
      if (call.has("--hard")) overwrite(call, revision);
      else if (call.has("--merge")) changeWorkTree(call, changesToMatch(call, revision));
      else if (call.has("--keep")) changeWorkTree(call, changesBetween(call, "HEAD", revision));
      else changesState(call);
      if (call.has("--merge")) discardsResolutions(call);
      if (revision === "HEAD" || selectionOf(call).paths.length > 0) return;
      if (call.has("--hard", "--merge", "--keep")) discardsRef(call, "HEAD", revision);
      if (!call.walk.stale.has("head")) call.walk.resetTo = revision;
      call.walk.stale.add("head");
    },
  },
  {
    name: "read-tree",
    options: "[imnuv] --reset --empty --prefix=",
    run: (call) => {
      const revision = call.operands.at(-1);
      if (call.has("-u"))
        changeWorkTree(call, changesToMatch(call, revision), { forces: call.has("--reset") });
      else changesState(call);
    },
  },
  {
    name: "checkout-index",
    options: "[nquz] -a|--all -f|--force --prefix= --stdin --ignore-skip-worktree-bits",
    run: (call) => {
      const named = call.operands;
      const prefix = call.value("--prefix");
      const forces = call.has("-f");
      if (call.has("--ignore-skip-worktree-bits")) revealSkipped(call, named);
      if (prefix === undefined)
        changeWorkTree(call, changesToMatch(call, undefined, named), { named, forces });
      else changeWorkTree(call, undefined, { named: [prefix] });
    },
  },
];

/** Uncommitted changes go, even where git cannot yet say what the revision holds. */
function overwrite(
  call: ProgramUse,
  revision: string | undefined,
  named: readonly string[] = [],
): void {
  const changes = changesToMatch(call, revision, named);
  changeWorkTree(call, changes, { named, forces: true, fromIndex: revision === undefined });
  if (changes === undefined && revision !== undefined && named.every(isEverything)) {
    changeWorkTree(call, changesToMatch(call, "HEAD", named) ?? allStaged(call), { forces: true });
  }
  if (named.length === 0) resetsSubmodules(call);
}

/** Before the first commit, all that is staged is uncommitted. */
function allStaged(call: ProgramUse): Change[] | undefined {
  if (ask(call, ["rev-parse", "--verify", "--quiet", "HEAD"]) !== undefined) return undefined;
  const paths = askNames(call, ["ls-files", "-z", "--full-name", "--", ":/"]);
  return paths?.map((path) => ({ path, deletes: true }));
}

function checkout(call: ProgramUse): void {
  const { revisions, paths } = selectionOf(call);
  const [first, ...others] = call.operands;
  const ambiguous =
    call.parsed.dashesAt === undefined && revisions.length === 0 && first !== undefined;
  // A name that is both a branch and a file means the branch.
  if (ambiguous && (call.has("-b", "-B") || isRevision(call, first)))
    checkoutFrom(call, first, others);
  else if (revisions.length > 1) checkoutFrom(call, first, others);
  else checkoutFrom(call, revisions[0], paths);
}

function checkoutFrom(
  call: ProgramUse,
  revision: string | undefined,
  named: readonly string[],
): void {
  if (named.length === 0) {
    switchTo(call, revision);
    return;
  }
  if (call.has("--ignore-skip-worktree-bits")) revealSkipped(call, named);
  const changes = changesToMatch(call, revision, named);
  const kept = changes?.filter(({ deletes }) => !deletes || call.has("--no-overlay"));
  changeWorkTree(call, kept, { named, forces: true, fromIndex: revision === undefined });
}

function switchTo(call: ProgramUse, word: string | undefined): void {
  const target = word === "-" || word === "@{-1}" ? previousBranch(call) : word;
  const tracked = call.has("-t")
    ? target?.replace(/^(?:refs\/)?(?:remotes\/)?[^/]+\//, "")
    : undefined;
  const created = call.value("-b", "-B", "--orphan") ?? tracked;
  const before = currentBranch(call);
  const seesRefs =
    call.walk.knowsFiles &&
    !call.walk.stale.has("refs") &&
    call.walk.options.reader?.git !== undefined;
  runsHooks(call, false);
  changesState(call);
  if (call.has("-f")) overwrite(call, "HEAD");
  const exists = target === undefined || target === "HEAD" || listSwitch(call, target);
  if (call.has("-B") && created !== undefined) {
    movesBranch(call, created);
    discardsRef(call, created, target ?? "HEAD");
  }
  if (created !== undefined && !call.has("--orphan")) keepsRevision(call, target);
  // No branch can be called `HEAD`, so the name stands for a detached one.
  if (created === undefined && call.has("-d")) switchBranch(call, { kind: "named", name: "HEAD" });
  else if ((created ?? target) !== undefined)
    switchBranch(call, branchNamed(call, created ?? target ?? ""));
  if (!exists && seesRefs && isKnown(target))
    call.walk.failedSwitches.push(() => switchBranch(call, before));
}

/** Says whether git knows the target. */
function listSwitch(call: ProgramUse, target: string): boolean {
  const branch = currentBranch(call);
  const from = branch.kind === "named" ? branch.name : "HEAD";
  // A branch that exists only on the remote is made on the spot.
  for (const revision of [target, `origin/${target}`]) {
    const changes = changesBetween(call, from, revision);
    if (changes === undefined) continue;
    // By force, it also overwrites the untracked files that are in its way.
    changeWorkTree(call, changes, { revision, forces: call.has("-f") });
    return true;
  }
  return false;
}

function previousBranch(call: ProgramUse): string {
  if (currentBranch(call).kind !== "current") return CURRENT_BRANCH;
  return ask(call, ["rev-parse", "--abbrev-ref", "@{-1}"])?.trim() || UNKNOWN;
}

function isRevision(call: ProgramUse, word: string): boolean {
  if (!isKnown(word) || /^[.:]|[*?[]|\/$/.test(word)) return false;
  return (
    ask(call, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${word}^{commit}`]) !==
    undefined
  );
}
