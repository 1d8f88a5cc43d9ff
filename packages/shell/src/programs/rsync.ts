import { baseName, joinPath } from "../path-names.js";
import { globMatcher } from "../pattern.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import type { TreeEntry } from "../tree-filter.js";
import { UNKNOWN } from "../unknown.js";
import { remove } from "./file-changers.js";
import { deployCopy } from "./shipping/by-hand.js";
import { copy, type Transfer } from "./transfer.js";
import { listTree } from "./tree.js";

const REMOTE = /^[^/]*:/;

/** Programs that copy trees, here or between machines. */
export const synchronizers: readonly Program[] = [
  {
    name: "rsync",
    options: `[ACDEHIOPSWXcghiklmopqtuvxzL] -a|--archive -r|--recursive -n|--dry-run|--list-only -R|--relative --exclude= --include=
      --delete|--del|--delete-before|--delete-after|--delete-during|--delete-excluded --remove-source-files --ignore-existing
      --existing --inplace --checksum --verbose --progress --compress --update --quiet --mkpath --stats --info= --chmod=
      --ignore-times --size-only --log-file=write --exclude-from=read! --include-from=read! --files-from=read!
      -f|--filter=! -e|--rsh=! -b|--backup! --suffix= --backup-dir=! --link-dest=! --compare-dest=! --copy-dest=!
      -T|--temp-dir=! --partial-dir=! --max-size=! --min-size=! --max-delete=! --rsync-path=! --chown= --timeout=
      --bwlimit= --port= --out-format= --compress-level= --modify-window=`,
    run: synchronize,
    examples: () => ({
      "rsync -a build/stage/ .": "write src/util.js tests/data.json; read build/stage/**",
      "rsync -a build/stage/tests docs": "write docs/tests/data.json; read build/stage/tests/**",
      "rsync -a --exclude /tests build/stage/ .": "write src/util.js; read build/stage/**(!/tests)",
      "rsync -a --delete docs/ tests/unit/":
        "write tests/unit/guide.md; delete tests/unit/util.test.js; read docs/**",
      "rsync -an --delete docs/ tests/": "list docs",
      "rsync -a docs/ web1:/var/www/a": "read docs/**; infrastructure rsync to web1; opaque",
      "rsync -a --delete docs/ web1:a": "read docs/**; infrastructure rsync to web1; opaque",
      "rsync -an --delete docs/ web1:/srv/a": "list docs; opaque",
      "rsync -a docs/ gpu:runs/": "read docs/**; opaque",
      "rsync README.md a --bwlimit 5": "write a; read README.md",
      "rsync README.md list.txt": "write list.txt; read README.md",
    }),
  },
  {
    name: "scp rcp ditto",
    opaque: true,
    options: "[346ABCOpqTv] -r -c= -F= -i= -J= -l= -o= -P= -S=",
    run: synchronize,
    examples: () => ({
      "scp host:a.js tests/": "write tests/a.js; opaque",
      "scp -r tests host:": "read tests/**; opaque",
    }),
  },
];

function synchronize(call: ProgramUse): void {
  const sources = call.operands.slice(0, -1);
  const destination = call.operands.at(-1) ?? "";
  const recursive = call.has("-a", "-r") || call.name === "ditto";
  const exclude = call.has("--include") ? [] : call.values("--exclude");
  if (call.operands.some((word) => REMOTE.test(word))) call.opaque("network");
  if (REMOTE.test(destination) && !call.has("-n")) deployCopy(call, destination);
  if ((sources.length > 1 || call.has("-R")) && call.kind(destination) !== "folder")
    call.opaque("computed-path");
  for (const source of sources) {
    const from = source.replace(REMOTE, "");
    const isLocal = from === source;
    if (isLocal && call.has("-n")) call.list(from);
    else if (isLocal && !recursive) call.read(from);
    else if (isLocal) call.readTree(from, exclude.length > 0 ? { filter: { exclude } } : undefined);
    if (call.has("-n") || REMOTE.test(destination)) continue;
    const to = destinationOf(call, from, destination, isLocal && call.kind(from) === "folder");
    if (!isLocal) call.write(from.endsWith("/") || from === "" ? joinPath(to, UNKNOWN) : to);
    else transfer(call, { from, to }, recursive);
  }
}

/** A final slash on the source means its content, not the folder itself. */
function destinationOf(
  call: ProgramUse,
  from: string,
  destination: string,
  isFolder: boolean,
): string {
  if (call.has("-R") && call.kind(destination) !== "file")
    return joinPath(destination, from.replace(/^.*\/\.\//, ""));
  if (call.name === "ditto" || (call.name === "rsync" && /\/\.?$|^\.$/.test(from)))
    return destination;
  const into =
    call.operands.length > 2 || destination.endsWith("/") || call.kind(destination) === "folder";
  return into || (isFolder && call.name === "rsync")
    ? joinPath(destination, baseName(from))
    : destination;
}

function transfer(call: ProgramUse, { from, to }: Transfer, recursive: boolean): void {
  const passes = filterOf(call, /\/\.?$|^\.$/.test(from) ? "" : baseName(from));
  const keeps = (entry: TreeEntry): boolean =>
    passes(entry) &&
    (!call.has("--existing") || call.kind(joinPath(to, entry.path), false) !== undefined);
  if (call.has("--delete") && call.kind(from) === "folder" && call.kind(to) === "folder") {
    const present = listTree(
      call,
      to,
      call.args.includes("--delete-excluded") ? undefined : passes,
    );
    if (present === undefined) call.delete(joinPath(to, UNKNOWN));
    for (const { path, kind } of present ?? []) {
      if (kind !== "folder" && call.kind(joinPath(from, path), false) === undefined)
        call.delete(joinPath(to, path));
    }
  }
  const keepsExisting = call.has("--ignore-existing");
  const replaces = call.name === "rsync" && !call.has("--inplace");
  copy(
    call,
    { from, to },
    {
      recursive,
      keeps,
      keepsExisting,
      replaces,
      keepsLinks: call.has("-a", "-l") && !call.has("-L"),
    },
  );
  if (call.has("--remove-source-files")) remove(call, from, recursive, "moved");
}

/** The first `--include` or `--exclude` that matches decides. */
function filterOf(call: ProgramUse, top: string): (entry: TreeEntry) => boolean {
  const rules = call.parsed.given
    .filter(({ option }) => option.name === "--include" || option.name === "--exclude")
    .map(({ option, value = "" }) => {
      const glob = value.replace(/\/(?:\*\*\*)?$/, "");
      const matches = globMatcher(glob.startsWith("/") ? glob : `*/${glob}`);
      return { includes: option.name === "--include", onlyFolders: value.endsWith("/"), matches };
    });
  if (call.has("--include") || rules.length > 100) call.opaque("option --include");
  return ({ path, kind }) =>
    rules
      .slice(0, 100)
      .find(
        ({ matches, onlyFolders }) =>
          (!onlyFolders || kind === "folder") && matches(`/${joinPath(top, path)}`),
      )?.includes ?? true;
}
