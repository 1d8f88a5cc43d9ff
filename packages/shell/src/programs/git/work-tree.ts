import { withoutFinalSlash } from "../../path-names.js";
import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { remove } from "../file-changers.js";
import { move, transfersOf } from "../transfer.js";
import {
  changesBetween,
  changesToMatch,
  changeWorkTree,
  deleteFromRoot,
  untracked,
} from "./changes.js";
import { discardsStash, savesFiles } from "./discards.js";
import { DIFF_OPTIONS, revealHistory } from "./history.js";
import { isEverything, pathsFromFile, pathspecWords } from "./pathspecs.js";
import { askNames, branchNamed, changesState, fromRoot, switchBranch } from "./repository.js";

const STASH_OPTIONS = `-u|--include-untracked -a|--all -k|--keep-index -S|--staged -p|--patch -q|--quiet
  -m|--message= --pathspec-from-file= --pathspec-file-nul`;

/** Subcommands that remove, move and stash files. */
export const workTreeCommands: readonly Program[] = [
  {
    name: "rm",
    options: `-f|--force -n|--dry-run -r --cached -q|--quiet --ignore-unmatch --sparse
      --pathspec-from-file= --pathspec-file-nul`,
    run: (call) => {
      if (call.has("-n")) return;
      changesState(call);
      if (call.has("--cached")) return;
      const named = [...call.operands, ...pathsFromFile(call)];
      const tracked =
        named.length > 0 ? askNames(call, ["ls-files", "-z", "--full-name", "--", ...named]) : [];
      call.walk.findings.guessed = true;
      // An empty answer may mean that the line has only just added the file.
      if (tracked?.length) deleteFromRoot(call, tracked, !call.has("-f"));
      else for (const word of pathspecWords(call, named)) remove(call, word, call.has("-r"));
    },
  },
  {
    name: "mv",
    options: "-f|--force -k -v|--verbose --dry-run|-n --sparse",
    run: (call) => {
      if (call.has("-n")) return;
      changesState(call);
      for (const transfer of transfersOf(call)) move(call, transfer);
    },
  },
  {
    name: "clean",
    options: "[dxX] -f|--force -i|--interactive -n|--dry-run -q|--quiet -e|--exclude=",
    run: clean,
  },
  {
    name: "sparse-checkout",
    opaque: true,
    run: changesState,
    subcommands: [
      {
        name: "set",
        options: "--cone --sparse-index --skip-checks",
        opaque: true,
        run: keepFolders,
      },
    ],
  },
  {
    name: "stash",
    options: STASH_OPTIONS,
    run: (call) => stash(call, call.operands),
    subcommands: [
      { name: "push", options: STASH_OPTIONS, run: (call) => stash(call, call.operands) },
      { name: "save", options: STASH_OPTIONS, run: (call) => stash(call, []) },
      { name: "pop apply branch", options: "--index -q|--quiet", run: unstash },
      { name: "drop clear", options: "-q|--quiet", run: dropStash },
      { name: "create store", syntax: "raw", run: changesState },
      { name: "list", options: `${DIFF_OPTIONS} # -n= --oneline --format= --pretty=? --date=` },
      {
        name: "show",
        options: `${DIFF_OPTIONS} --include-untracked`,
        run: (call) => {
          const name = stashName(call.operands[0]);
          if (call.has("-p")) revealHistory(call, ["diff"], [`${name}^1`, name]);
        },
      },
    ],
  },
];

function clean(call: ProgramUse): void {
  if (call.has("-n")) return;
  const named = call.operands;
  const entersFolders = call.has("-d") || named.length > 0;
  const ignored = call.has("-X") ? ["--ignored"] : [];
  const paths = untracked(
    call,
    [
      ...(call.has("-x") ? [] : ["--exclude-standard", ...ignored]),
      ...(call.has("-x", "-X") || !entersFolders ? ["--directory"] : []),
      ...call.values("-e").map((pattern) => `--exclude=${pattern}`),
    ],
    named,
  );
  // It takes a second `-f` to remove another repository.
  const isForcedTwice = call.parsed.given.filter(({ option }) => option.name === "-f").length > 1;
  const goes = (path: string): boolean =>
    !path.endsWith("/") ||
    (entersFolders && (isForcedTwice || !call.peek(fromRoot(call, `${path}.git`))));
  changeWorkTree(call, []);
  deleteFromRoot(call, paths?.filter(goes), call.walk.saved === "all" && !call.has("-x", "-X"));
  if (paths !== undefined) return;
  for (const word of pathspecWords(
    call,
    named.filter((path) => !isEverything(path)),
  ))
    remove(call, word, true);
}

/** A cone keeps its folders, and the files that lie directly in a folder above one of them. */
function keepFolders(call: ProgramUse): void {
  const folders = call.operands.map((word) => `${withoutFinalSlash(word)}/`);
  const followed = folders.every((word) => /^\w[\w./-]*$/.test(word)) && folders.length < 100;
  changesState(call);
  if (!followed || call.args.includes("--no-cone") || call.parsed.unlisted.length > 0) return;
  const isKept = (path: string): boolean => {
    const parent = path.slice(0, path.lastIndexOf("/") + 1);
    return folders.some((folder) => path.startsWith(folder) || folder.startsWith(parent));
  };
  if (fromRoot(call, "") !== `${call.dir}/`) return;
  deleteFromRoot(
    call,
    askNames(call, ["ls-files", "-z"])?.filter((path) => !isKept(path)),
    true,
  );
}

function stash(call: ProgramUse, operands: readonly string[]): void {
  const named = [...operands, ...pathsFromFile(call)];
  changeWorkTree(call, changesToMatch(call, call.has("-k") ? undefined : "HEAD", named), { named });
  const which = call.has("-a") ? ["--directory"] : ["--exclude-standard"];
  if (call.has("-u", "-a"))
    deleteFromRoot(call, untracked(call, which, named.length > 0 ? named : [":/"]), true);
  call.walk.stale.add("stash");
  if (named.every(isEverything) && !call.has("-p", "-S"))
    savesFiles(call, call.has("-u", "-a") ? "all" : "tracked");
}

function dropStash(call: ProgramUse): void {
  const { walk } = call;
  const name = call.name === "drop" ? stashName(call.operands[0]) : undefined;
  changesState(call);
  if (name !== undefined && walk.applied.has(name)) return;
  const dropsFresh = walk.stale.has("stash") && (name ?? stashName()) === stashName();
  if (name === undefined || !dropsFresh) discardsStash(call, name);
  if (!dropsFresh) return;
  // What the line has just stashed goes with it.
  const which = walk.saved;
  walk.saved = undefined;
  changeWorkTree(call, changesToMatch(call, "HEAD"), { forces: true });
  if (which === "all") deleteFromRoot(call, untracked(call, ["--exclude-standard"], [":/"]), false);
}

function unstash(call: ProgramUse): void {
  const [branch, ...rest] = call.operands;
  const name = stashName(call.name === "branch" ? rest[0] : branch);
  if (call.name === "branch") switchBranch(call, branchNamed(call, branch ?? ""));
  // What this line stashed is listed already.
  const fresh = call.walk.stale.has("stash");
  if (call.name === "apply") call.walk.applied.add(name);
  else if (fresh) {
    call.walk.stale.delete("stash");
    call.walk.saved = undefined;
  }
  changeWorkTree(call, fresh ? [] : changesBetween(call, `${name}^1`, name));
  if (fresh) return;
  const added = askNames(call, [
    "ls-tree",
    "-rz",
    "--name-only",
    "--full-tree",
    "--end-of-options",
    `${name}^3`,
  ]);
  for (const path of added ?? [])
    call.write(fromRoot(call, path), { noFollow: true, fate: "kept" });
}

function stashName(word = "0"): string {
  return /^\d+$/.test(word) ? `stash@{${word}}` : word;
}
