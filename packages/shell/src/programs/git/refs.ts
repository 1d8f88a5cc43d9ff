import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { linesOf } from "../../stream.js";
import { CURRENT_BRANCH, isKnown, UNKNOWN, UNKNOWN_TOKEN, withStars } from "../../unknown.js";
import { repositoryRoot } from "../tree.js";
import { commit } from "./commits.js";
import { discardsRef, discardsStash, keepsRevision } from "./discards.js";
import { revealSkipped } from "./history.js";
import { printListing, printNames } from "./output.js";
import { isEverything } from "./pathspecs.js";
import {
  ask,
  branchNamed,
  changesState,
  currentBranch,
  movesBranch,
  switchBranch,
} from "./repository.js";
import { stagesSecrets } from "./staged-secrets.js";

const LISTING = `--contains=? --no-contains=? --merged=? --no-merged=? --points-at= --sort= --format= --color=?
  --column=? -i|--ignore-case`;

/** Subcommands that name, list and set refs, and those that only touch the index. */
export const refCommands: readonly Program[] = [
  {
    name: "branch",
    options: `${LISTING} -a|--all -r|--remotes -l|--list -v|--verbose -q|--quiet --show-current --abbrev=?
      -d|--delete -D -m|--move -M -c|--copy -C -f|--force -t|--track=? -u|--set-upstream-to= --unset-upstream
      --edit-description!`,
    run: branch,
  },
  {
    name: "tag",
    options: `${LISTING} [aesf] -l|--list -n=? -d|--delete -v|--verify! -m|--message= -F|--file=read -u= --annotate --force`,
    run: (call) => {
      if (call.has("-d") || !lists(call)) changesState(call);
      if (call.has("-d")) for (const name of call.operands) discardsRef(call, `refs/tags/${name}`);
      else if (!lists(call)) rememberRef(call);
    },
  },
  {
    name: "update-ref",
    options: "-d -z -m= --stdin --no-deref --create-reflog",
    run: (call) => {
      const fromInput = call.has("--stdin")
        ? linesOf(call.text()).map((line) => line.split(" ")[1] ?? line)
        : [];
      changesState(call);
      for (const ref of [...call.operands.slice(0, 1), ...fromInput]) {
        if (ref === "HEAD") commit(call);
        else if (!/^(?:start|prepare|commit|abort)$/.test(ref)) movesBranch(call, ref);
      }
      const [ref, to] = call.operands;
      if (ref?.startsWith("refs/heads/")) discardsRef(call, ref, call.has("-d") ? undefined : to);
      else if (ref === "refs/stash" && call.has("-d")) discardsStash(call);
    },
  },
  {
    name: "symbolic-ref",
    options: "-q|--quiet --short -d|--delete -m=",
    run: (call) => {
      const [name = "", target] = call.operands;
      if (target === undefined && !call.has("-d")) {
        if (name === "HEAD" && call.has("--short")) printBranch(call);
        return;
      }
      changesState(call);
      if (name === "HEAD") switchBranch(call, branchNamed(call, target ?? UNKNOWN));
      else movesBranch(call, name);
    },
  },
  { name: "rev-parse", syntax: "raw", inert: true, run: revParse },
  {
    name: "merge-base",
    options: "-a|--all --is-ancestor --fork-point --octopus --independent",
    inert: true,
    run: (call) => {
      call.output = `${UNKNOWN_TOKEN}\n`;
    },
  },
  {
    name: "status",
    options: `[vz] -s|--short -b|--branch --porcelain=? --long -u|--untracked-files=? --ignored=? --show-stash
      --ignore-submodules=? --renames --ahead-behind --column=? --verbose`,
    inert: true,
    run: (call) => (call.has("-s", "--porcelain") ? printListing(call) : undefined),
  },
  {
    name: "ls-files",
    inert: true,
    options: `[fktuvz] -c|--cached -d|--deleted -m|--modified -o|--others -i|--ignored -s|--stage --unmerged
      --exclude-standard -x|--exclude= --directory --full-name --error-unmatch --eol --recurse-submodules`,
    run: (call) => {
      const flags = ["-c", "-d", "-m", "-o", "-i", "--exclude-standard", "--full-name"].filter(
        (flag) => call.has(flag),
      );
      if (!call.has("-s", "-t", "-v", "-x"))
        printNames(call, ["ls-files", "-z", ...flags, "--", ...call.operands]);
    },
  },
  {
    name: "ls-tree",
    options:
      "[dlrtz] --name-only --name-status --full-tree --full-name --long --abbrev=? --format= --object-only",
    inert: true,
    run: (call) => {
      const flags = ["-r", "-d", "--full-tree"].filter((flag) => call.has(flag));
      if (call.has("--name-only"))
        printNames(call, [
          "ls-tree",
          "-z",
          "--name-only",
          ...flags,
          "--end-of-options",
          ...call.operands,
        ]);
    },
  },
  {
    name: `for-each-ref show-ref show-branch name-rev describe count-objects check-ignore check-attr
      check-ref-format var version verify-pack patch-id stripspace`,
    options: `${LISTING} [adHnqsvz] --count= --heads --tags --head --verify --hash=? --quiet --all --always
      --dirty=? --long --abbrev=? --exact-match --match= --exclude= --name-only --no-index --stdin --branch
      --verbose --first-parent --stable`,
    inert: true,
    run: (call) => (call.name === "for-each-ref" ? printListing(call) : undefined),
  },
  {
    name: "fsck",
    options:
      "--full --strict --unreachable --dangling --reflogs --progress --connectivity-only --lost-found!",
  },
  {
    name: "hash-object",
    options: "-w -t= --stdin --no-filters --literally",
    operands: "read",
    run: (call) => (call.has("-w") ? changesState(call) : undefined),
  },
  {
    name: "add stage",
    options: `[NUv] -A|--all -u|--update -f|--force -n|--dry-run -p|--patch -i -e! --intent-to-add --verbose
      --renormalize --chmod= --ignore-errors --sparse --pathspec-from-file=`,
    inert: true,
    run: (call) => {
      if (call.has("-n")) return;
      changesState(call);
      stagesSecrets(call);
      const named = call.operands;
      const isAll = named.length === 0 ? call.has("-A") : named.some(isEverything);
      if (isAll && !call.has("-u", "-N", "--intent-to-add", "-p")) call.walk.staged = "all";
    },
  },
  { name: "help credential", syntax: "raw", opaque: true },
  {
    name: "notes",
    syntax: "raw",
    run: (call) => (/^(?:list|show|)$/.test(call.args[0] ?? "") ? undefined : changesState(call)),
  },
  {
    name: "update-index",
    syntax: "raw",
    run: (call) => {
      changesState(call);
      if (!call.args.some((word) => word.startsWith("--no-sk"))) return;
      const named = call.args.filter((word) => !word.startsWith("-"));
      revealSkipped(call, named.length > 0 && named.every(isKnown) ? named : [":/"]);
    },
  },
  {
    name: "write-tree commit-tree mktree mktag pack-refs repack replace",
    syntax: "raw",
    run: changesState,
  },
  {
    name: "maintenance bisect filter-branch filter-repo lfs subtree mergetool difftool rerere",
    syntax: "raw",
    opaque: true,
    run: changesState,
  },
];

function lists(call: ProgramUse): boolean {
  const filters = [
    "-l",
    "-n",
    "--contains",
    "--no-contains",
    "--merged",
    "--no-merged",
    "--points-at",
  ];
  return call.operands.length === 0 || call.has(...filters);
}

function branch(call: ProgramUse): void {
  const { operands } = call;
  const [deletes, renames, copies] = [
    call.has("-d", "-D"),
    call.has("-m", "-M"),
    call.has("-c", "-C"),
  ];
  const isPlain = !deletes && !renames && !copies && !call.has("-u", "--unset-upstream");
  if (call.has("--show-current")) printBranch(call);
  else if (
    isPlain &&
    lists(call) &&
    call.parsed.unlisted.length === 0 &&
    !call.has("--edit-description")
  )
    printListing(call);
  if (isPlain && lists(call)) return;
  changesState(call);
  const moved = deletes || renames ? operands : copies ? operands.slice(-1) : [];
  const forced = call.has("-f") && moved.length === 0 ? operands.slice(0, 1) : [];
  if (!call.has("-r")) for (const name of [...moved, ...forced]) movesBranch(call, name);
  // Without force, git refuses to lose a branch's commits.
  if (!call.has("-r") && call.has("-f", "-D", "-M", "-C")) {
    if (deletes) for (const name of branchesMeant(call)) discardsRef(call, name);
    else if (isPlain) discardsRef(call, operands[0] ?? "", operands[1] ?? "HEAD");
    else if (renames || copies) discardsRef(call, operands.at(-1) ?? "", operands.at(-2) ?? "HEAD");
  }
  if (isPlain) rememberRef(call);
  if (renames && operands.length === 1) switchBranch(call, branchNamed(call, operands[0] ?? ""));
}

/** A name that is not known could be that of any branch, but git deletes none that is checked out. */
function branchesMeant(call: ProgramUse): readonly string[] {
  if (call.operands.every(isKnown)) return call.operands;
  const format = "--format=%(if)%(worktreepath)%(then)%(else)%(refname:lstrip=2)%(end)";
  const all = ask(call, ["for-each-ref", format, "refs/heads"])?.split("\n").filter(Boolean) ?? [];
  return call.operands.flatMap((word) => {
    if (isKnown(word)) return word;
    const [start = "", ...more] = withStars(word).split("*");
    return all.filter((name) => name.startsWith(start) && name.endsWith(more.at(-1) ?? ""));
  });
}

/** Git does not know a branch or tag that the line makes, so it is asked about where that starts. */
function rememberRef(call: ProgramUse): void {
  const [name, start] = call.operands;
  if (name !== undefined && start !== undefined) call.walk.madeRefs.set(name, start);
  keepsRevision(call, start);
}

function printBranch(call: ProgramUse): void {
  const branch = currentBranch(call);
  if (branch.kind === "named") call.output = `${branch.name}\n`;
  if (branch.kind === "current") call.output = `${CURRENT_BRANCH}\n`;
}

function revParse(call: ProgramUse): void {
  const question = call.args.join(" ");
  if (question === "--abbrev-ref HEAD") printBranch(call);
  else if (/^(?:--(?:short\S*|verify) )?[^-\s]\S*$/.test(question))
    call.output = `${UNKNOWN_TOKEN}\n`;
  const inside = /^--(?:show-toplevel|(?:absolute-)?(git-dir|git-common-dir)|git-path (\S+))$/.exec(
    question,
  );
  const root = inside && repositoryRoot(call);
  if (!inside || !root) return;
  const path = question === "--show-toplevel" ? root : `${root}/.git/${inside[2] ?? ""}`;
  call.output = `${path.replace(/\/$/, "")}\n`;
  call.status = true;
}
