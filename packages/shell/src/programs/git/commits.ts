import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { known } from "../../unknown.js";
import { type Change, changesBetween, changesOf, changeWorkTree } from "./changes.js";
import { discardsResolutions, keepsRevision, savesFiles } from "./discards.js";
import {
  branchNamed,
  changesState,
  currentBranch,
  gitDir,
  runsHooks,
  switchBranch,
} from "./repository.js";

const SEQUENCE = "--abort --quit --skip --continue";
const MERGING = `-s|--strategy= -X|--strategy-option= -S|--gpg-sign=? --no-verify -q|--quiet -v|--verbose
  --ff --ff-only --squash --commit --edit --stat --autostash --signoff --allow-unrelated-histories`;

/** Subcommands that make commits. */
export const commitCommands: readonly Program[] = [
  {
    name: "commit",
    options: `[eiopqsvz] -a|--all -m|--message= -F|--file=read -C|--reuse-message= -c|--reedit-message=
      --no-verify|-n --amend --edit --fixup= --squash= --author= --date= -t|--template=read --cleanup=
      --allow-empty --allow-empty-message --signoff --trailer= -S|--gpg-sign=? -u|--untracked-files=?
      --dry-run --quiet --verbose --reset-author --only --include --pathspec-from-file=`,
    run: (call) => {
      if (call.has("--dry-run")) return call.opaque("runs-hooks");
      commit(call);
      const saved = call.walk.staged ?? (call.has("-a") ? "tracked" : undefined);
      if (saved !== undefined && call.operands.length === 0) savesFiles(call, saved);
    },
  },
  {
    name: "cherry-pick revert",
    options: `${SEQUENCE} [ex] -n|--no-commit -m|--mainline= -s|--signoff --edit --ff --allow-empty
      --strategy= -X|--strategy-option= -S|--gpg-sign=?`,
    run: (call) => {
      changeWorkTree(call, pickedChanges(call));
      if (call.has("--abort")) discardsResolutions(call);
      if (!call.has("-n", "--abort", "--quit")) commit(call);
    },
  },
  {
    name: "merge",
    options: `${SEQUENCE} ${MERGING} [en] -m|--message= -F|--file=read --log=? --into-name=`,
    run: (call) => {
      runsHooks(call);
      if (call.has("--abort", "--quit")) changesState(call);
      else if (call.operands.length === 0)
        merge(call, call.has("--continue") ? undefined : "@{upstream}");
      for (const source of call.operands) merge(call, source);
      if (call.has("--abort")) discardsResolutions(call);
    },
  },
  {
    name: "pull",
    options: `${MERGING} [fnpt] -r|--rebase=? --all --prune --tags --depth= --recurse-submodules=?`,
    run: (call) => {
      const [remote, ...branches] = call.operands;
      runsHooks(call);
      if (branches.length === 0) changesState(call);
      for (const branch of branches) merge(call, remote === "." ? branch : `${remote}/${branch}`);
      call.walk.stale.add("head");
    },
  },
  {
    name: "rebase",
    options: `${SEQUENCE} ${MERGING} [fmn] -i|--interactive --onto= -x|--exec=command --root --autosquash
      --keep-base --fork-point -r|--rebase-merges=? --update-refs --empty= --edit-todo`,
    run: (call) => {
      const branch = call.operands[call.has("--root") ? 0 : 1];
      runsHooks(call);
      changesState(call);
      if (call.has("--abort")) discardsResolutions(call);
      if (branch !== undefined) switchBranch(call, branchNamed(call, branch));
      call.walk.stale.add("head");
    },
  },
];

function pickedChanges(call: ProgramUse): Change[] | undefined {
  const { operands: commits, name, walk } = call;
  const [only = "", other] = commits;
  if (commits.length === 0 || call.value("--strategy") === "ours") return [];
  const changes = changesOf(call, commits, name === "revert");
  const hasMoved = walk.stale.has("head") || walk.branches.size > 0;
  if (other !== undefined || only.includes("..") || hasMoved) return changes;
  // A file that is already as the commit would leave it does not change.
  const differing = changesBetween(call, "HEAD", name === "revert" ? `${only}^` : only);
  const paths = differing && new Set(differing.map(({ path }) => path));
  return changes?.filter(({ path }) => paths?.has(path) ?? true);
}

export function commit(call: ProgramUse): void {
  call.walk.resetTo = undefined;
  runsHooks(call);
  call.operation({ type: "commit", dir: gitDir(call), branch: currentBranch(call) });
  call.walk.stale.add("head");
}

function merge(call: ProgramUse, source: string | undefined): void {
  const branch = currentBranch(call);
  if (source !== undefined) keepsRevision(call, source);
  call.operation({ type: "merge", dir: gitDir(call), branch, source: known(source) });
  call.walk.stale.add("head");
}
