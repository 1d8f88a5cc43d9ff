import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { ANY_BELOW, isKnown, UNKNOWN } from "../../unknown.js";
import { rebaseGlobs } from "../tree.js";
import { namesQuery } from "./changes.js";
import { discardsReflog } from "./discards.js";
import { printNames, printPatch, rememberArchive } from "./output.js";
import { isEverything, pathspecWords, selectionOf } from "./pathspecs.js";
import { ask, askNames, changesState, fromRoot } from "./repository.js";

export const DIFF_OPTIONS = `[abDrRtwWz] -p|-u|--patch -s|--no-patch -U|--unified=? --raw --stat=? --numstat
  --shortstat --dirstat=? --summary --compact-summary --name-only --name-status --patch-with-stat --check
  --color=? --color-words=? --color-moved=? --color-moved-ws= --word-diff=? --word-diff-regex= --binary
  --full-index --abbrev=? -M|--find-renames=? -C|--find-copies=? -B=? --no-renames --find-copies-harder
  --diff-filter= -S= -G= --pickaxe-all --pickaxe-regex --find-object= -O=read --relative=? --text
  --ignore-all-space --ignore-space-change --ignore-space-at-eol --ignore-cr-at-eol --ignore-blank-lines
  -I|--ignore-matching-lines= --function-context --exit-code --quiet --no-ext-diff --ext-diff!
  --no-textconv --textconv! --ignore-submodules=? --submodule=? --no-prefix --src-prefix= --dst-prefix=
  --minimal --patience --histogram --diff-algorithm= --inter-hunk-context= --stat-width= --stat-count=
  --output=write --end-of-options`;

const LOG_OPTIONS = `${DIFF_OPTIONS} # [cgimEFPq] -n|--max-count= --skip= --oneline --format= --pretty=? --graph
  --decorate=? --all --branches=? --tags=? --remotes=? --glob= --exclude= --not --since|--after= --until|--before=
  --author= --committer= --grep= --all-match --invert-grep --regexp-ignore-case --extended-regexp
  --fixed-strings --perl-regexp --merges --first-parent --reverse --follow --date= --relative-date
  --abbrev-commit --topo-order --date-order --author-date-order --left-right --left-only --right-only
  --cherry --cherry-pick --cherry-mark --boundary --ancestry-path=? --simplify-by-decoration --full-history
  --simplify-merges --parents --children --source --no-walk=? --walk-reflogs --reflog --notes=? --cc
  --diff-merges= --remerge-diff --show-signature --mailmap --use-mailmap --max-parents= --min-parents= -L=
  --count --objects --stdin --merge --root --commit-id --encoding= --full-diff`;

/** Subcommands that show what the repository holds. */
export const historyCommands: readonly Program[] = [
  {
    name: "diff diff-files diff-index",
    options: `${DIFF_OPTIONS} [0123] --cached|--staged --no-index --merge-base --cc`,
    run: diff,
  },
  { name: "show", options: LOG_OPTIONS, run: show },
  { name: "log whatchanged diff-tree rev-list", options: LOG_OPTIONS, run: log },
  {
    name: "shortlog cherry range-diff",
    options: `${LOG_OPTIONS} [nsev] --summary --numbered --email`,
  },
  {
    name: "blame annotate",
    options: `[bcefklnpstw] -L= -M=? -C=? --porcelain --line-porcelain --date= --since= --abbrev=? --root
      --show-email --show-name --reverse --first-parent --ignore-rev= --contents=read`,
    run: (call) => call.read(call.operands.at(-1) ?? ""),
  },
  {
    name: "grep",
    options: `[aEFGHhIiLlnoPpqrvwWz] # -c|--count -e= -f=read -A|--after-context= -B|--before-context=
      -C|--context= -m|--max-count= --line-number --ignore-case --files-with-matches|--name-only --cached
      --untracked --no-index --exclude-standard --extended-regexp --fixed-strings --perl-regexp --word-regexp
      --invert-match --and --or --not --all-match --heading --break --color=? --full-name --max-depth=
      --recurse-submodules --only-matching --quiet -O|--open-files-in-pager=?! --textconv!`,
    run: grep,
  },
  {
    name: "cat-file",
    options:
      "[etspz] --batch=? --batch-check=? --batch-all-objects --buffer --textconv! --filters!",
    run: (call) => {
      if (call.has("-e", "-t", "-s", "--batch-check")) return;
      if (call.has("--batch-all-objects")) revealHistory(call, ["log", "--format=", "--all"], []);
      const objects = call.has("--batch")
        ? call.text().split("\n").filter(Boolean)
        : call.operands.slice(-1);
      for (const object of objects) readObject(call, object);
    },
  },
  {
    name: "archive",
    options:
      "# -v -l|--list --format= --prefix= -o|--output=write --remote=! --exec=! --worktree-attributes",
    run: (call) => {
      const [revision = "HEAD", ...paths] = call.operands;
      rememberArchive(call, revision, paths);
      readPaths(call, paths, true);
      if (paths.length === 0 && revision.includes(":")) readObject(call, revision);
      revealTree(call, revision, paths);
    },
  },
  {
    name: "format-patch",
    options: `${LOG_OPTIONS} [kN] --stdout -o|--output-directory= --cover-letter --signoff`,
    run: (call) => {
      const { revisions, paths } = selectionOf(call);
      const since = revisions.map((name) =>
        name.includes("..") || call.has("#") ? name : `${name}..`,
      );
      revealHistory(call, ["log", "--format=", ...limitsOf(call)], since, paths);
      if (call.has("--stdout"))
        printPatch(call, ["log", "--format=", ...limitsOf(call)], since, paths);
      else call.write(`${call.value("-o") ?? "."}/${UNKNOWN}.patch`);
    },
  },
  {
    name: "bundle fast-export",
    syntax: "raw",
    opaque: true,
    run: (call) => {
      if (call.args[0] === "create")
        call.write(call.args.slice(1).find((word) => !word.startsWith("-")) ?? "");
      if (call.name === "fast-export" || call.args[0] === "create") revealTree(call, "HEAD");
    },
  },
  {
    name: "reflog",
    options: LOG_OPTIONS,
    run: (call) => {
      const [action = ""] = call.operands;
      if (/^(?:expire|delete|drop|write)$/.test(action)) changesState(call);
      if (/^(?:expire|delete|drop)$/.test(action)) discardsReflog(call);
    },
  },
];

function showsContent(call: ProgramUse, byDefault: boolean): boolean {
  if (call.has("-p", "-U", "--patch-with-stat", "--word-diff", "--color-words", "-L", "--cc", "-c"))
    return true;
  const brief = [
    "-s",
    "--raw",
    "--stat",
    "--numstat",
    "--shortstat",
    "--name-only",
    "--name-status",
  ];
  return byDefault && !call.has(...brief, "--dirstat", "--summary", "--compact-summary", "--quiet");
}

function diff(call: ProgramUse): void {
  if (call.has("--no-index")) {
    for (const word of call.operands) call.readTree(word);
    return;
  }
  const { revisions, paths } = selectionOf(call);
  const content = showsContent(call, call.name === "diff");
  const cached = call.has("--cached") ? ["--cached"] : [];
  for (const object of revisions.filter((name) => name.includes(":"))) readObject(call, object);
  readPaths(call, paths, content);
  if (content && revisions.length + cached.length > 0)
    revealHistory(call, ["diff", ...cached], revisions, paths);
  if (content) printPatch(call, ["diff", ...cached], revisions, paths);
  if (content && revisions.every((name) => name === "HEAD"))
    call.walk.uncommittedPatches.add(call.output);
  if (!call.has("--name-only")) return;
  const filter = call.values("--diff-filter").map((letters) => `--diff-filter=${letters}`);
  printNames(call, namesQuery(["diff", ...cached, ...filter], revisions, paths));
}

function show(call: ProgramUse): void {
  const { revisions, paths } = selectionOf(call);
  const content = showsContent(call, true);
  const commits = revisions.filter((name) => !name.includes(":"));
  if (content && commits.length === revisions.length)
    printPatch(call, ["log", "--no-walk", "--format="], commits, paths);
  else printChangedNames(call, ["--no-walk"], commits, paths);
  for (const object of revisions.filter((name) => name.includes(":"))) readObject(call, object);
  readPaths(call, paths, content);
  if (!content || (commits.length === 0 && revisions.length > 0)) return;
  const walks = call.has("#", "-n") ? limitsOf(call) : ["--no-walk"];
  revealHistory(call, ["log", "--format=", ...walks], commits, paths);
  for (const name of commits) revealBlob(call, name);
}

function log(call: ProgramUse): void {
  const { revisions, paths } = selectionOf(call);
  const content = showsContent(call, false);
  for (const range of call.values("-L")) call.read(range.slice(range.lastIndexOf(":") + 1));
  const walks = call.name === "diff-tree" ? ["--no-walk"] : limitsOf(call);
  printChangedNames(call, walks, revisions, paths);
  readPaths(call, paths, content);
  if (!content || call.has("-L")) return;
  const pair = call.name === "diff-tree" && revisions.length === 2;
  revealHistory(
    call,
    pair ? ["diff"] : ["log", "--format=", ...walks],
    revisions,
    call.has("--full-diff") ? [] : paths,
  );
}

/** With an empty format, `--name-only` prints nothing but names. */
function printChangedNames(
  call: ProgramUse,
  walks: readonly string[],
  revisions: readonly string[],
  paths: readonly string[],
): void {
  const bare = /^(?:t?format:)?$/.test(call.value("--format", "--pretty") ?? "medium");
  if (call.has("--name-only") && (bare || call.name === "diff-tree"))
    printNames(call, namesQuery(["log", "--format=", ...walks], revisions, paths));
}

/** The options that choose commits, spelt so that no value can become an option. */
function limitsOf(call: ProgramUse): string[] {
  const valued = ["--max-count", "--skip", "--since", "--until", "--author", "--grep"];
  return [
    ...call.values("#").map((count) => `--max-count=${count}`),
    ...valued.flatMap((name) => call.values(name).map((value) => `${name}=${value}`)),
    ...call.values("-S").map((text) => `-S${text || "."}`),
    ...(call.has("--all", "--branches", "--remotes", "--tags", "-g", "--reflog") ? ["--all"] : []),
  ];
}

function grep(call: ProgramUse): void {
  const { revisions, paths } = selectionOf(call, call.has("-e", "-f") ? 0 : 1);
  // A commit and the index hold files that are not on disk.
  for (const revision of revisions) revealTree(call, revision, paths);
  if (call.has("--cached")) revealIndex(call, paths);
  const unwanted = paths
    .flatMap((path) => /^:(?:[!^]|\(exclude\))(.+)/.exec(path)?.[1] ?? [])
    .slice(0, 20);
  const words = pathspecWords(call, paths);
  for (const word of words.length > 0 ? words : ["."]) {
    const exclude = rebaseGlobs(call, word, unwanted);
    call.readTree(word, exclude.length > 0 ? { filter: { exclude } } : undefined);
  }
  if (!call.has("-l", "--name-only")) return;
  const flags = ["-i", "-w", "-E", "-F", "-P"].filter((flag) => call.has(flag));
  const patterns = call.has("-e") ? call.values("-e") : call.operands.slice(0, 1);
  printNames(call, [
    "grep",
    "-lz",
    ...flags,
    ...patterns.flatMap((text) => ["-e", text]),
    "--",
    ...paths,
  ]);
}

/** Records the pathspecs as reads. */
function readPaths(call: ProgramUse, paths: readonly string[], content: boolean): void {
  const words = pathspecWords(
    call,
    paths.filter((path) => !isEverything(path)),
  );
  for (const word of words) {
    if (!content) call.list(word);
    else if (/[^./]\.\w+$/.test(word) && !word.includes(ANY_BELOW) && !call.kind(word))
      call.read(word);
    else call.readTree(word);
  }
}

/** `REV:path`, or an object's id. */
function readObject(call: ProgramUse, object: string): void {
  const path = /^(?::\d)?(?:[^:{]|\{[^}]*\})*:(.*)$/s.exec(object)?.[1];
  if (path === undefined) revealBlob(call, object);
  if (!path) return;
  const word = /^\.\.?\//.test(path) ? path : fromRoot(call, path);
  if (call.kind(word) === "folder" && call.name !== "archive") call.list(word);
  else call.read(word, call.kind(word) === "folder" ? { tree: true } : undefined);
}

/** Lists the files that a command would print from history, if the caller wants to know. */
export function revealHistory(
  call: ProgramUse,
  command: readonly string[],
  revisions: readonly string[],
  paths: readonly string[] = [],
): void {
  if (!call.walk.options.tracksHistoryReads) return;
  const query = namesQuery(command, revisions, paths);
  const names = askNames(call, query);
  if (names === undefined && !query.every(isKnown)) call.opaque("dynamic-argument");
  for (const name of new Set(names)) call.read(fromRoot(call, name));
}

function revealBlob(call: ProgramUse, name: string): void {
  if (!call.walk.options.tracksHistoryReads || !/^[\da-f]{4,64}$/.test(name)) return;
  if (ask(call, ["cat-file", "-t", "--end-of-options", name])?.trim() !== "blob") return;
  revealHistory(call, ["log", "--format=", "--all", `--find-object=${name}`], []);
}

/** Lists the files of a revision that a command would print or copy, if the caller wants to know. */
function revealTree(call: ProgramUse, revision: string, paths: readonly string[] = []): void {
  if (!call.walk.options.tracksHistoryReads) return;
  if (!isKnown(revision)) call.opaque("dynamic-argument");
  // `ls-tree` takes no pattern and no exclusion, so the revision is compared with nothing.
  const empty = ask(call, ["hash-object", "-t", "tree", "/dev/null"])?.trim() ?? "";
  const folder = /^[^:]+:(.+)$/s.exec(revision)?.[1];
  const query = namesQuery(["diff"], [empty, revision], paths.length > 0 || folder ? paths : ["."]);
  for (const name of askNames(call, query) ?? [])
    call.read(fromRoot(call, folder ? `${folder}/${name}` : name));
}

/** Lists the files of the index that a command would print or write out, if the caller wants to know. */
function revealIndex(call: ProgramUse, paths: readonly string[]): void {
  if (!call.walk.options.tracksHistoryReads) return;
  const names = askNames(call, ["ls-files", "-z", "--full-name", "--", ...paths]);
  for (const name of names ?? []) call.read(fromRoot(call, name));
}

/** Like `revealIndex`, for just the files that are marked `skip-worktree`. */
export function revealSkipped(call: ProgramUse, paths: readonly string[]): void {
  if (!call.walk.options.tracksHistoryReads) return;
  const entries = askNames(call, ["ls-files", "-zt", "--full-name", "--", ...paths]) ?? [];
  for (const entry of entries.filter((each) => each.startsWith("S ")))
    call.read(fromRoot(call, entry.slice(2)));
}
