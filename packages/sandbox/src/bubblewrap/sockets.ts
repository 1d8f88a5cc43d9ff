import { accessSync, constants, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { foldersOf } from "@pawl/git";
import { attempt, entriesOf, isProgram, realPath, targetOf } from "../paths.js";

// A read-only mount does not stop a connection to a socket file. An overlay does, whenever the
// socket was made: the kernel finds a listener by its inode, and an overlay has inodes of its own.

/** The machine's mounts. */
export interface MountTable {
  /** The type of file system at each mount point. */
  readonly types: ReadonlyMap<string, string>;
  /** The folders that have a mount point below them. No overlay can lie on one. */
  readonly above: ReadonlySet<string>;
}

/** What `overlaysFor` goes by. */
export interface OverlaySearch {
  readonly table: MountTable;
  /** Whether the folder itself is overlaid whatever its file system. */
  readonly anyType: boolean;
  /** Folders below it that get a mount of their own. */
  readonly skip: { has(path: string): boolean };
}

// Of the others, some hold no sockets, some refuse an overlay, and a look at a remote one can hang.
const LOCAL = /^(ext[234]|xfs|btrfs|zfs|f2fs|bcachefs|jfs|tmpfs|ramfs|rootfs|overlay)$/;
// Each mount slows the start. A folder with so many is a container engine's, where they come and go.
const MAX_SUBFOLDERS = 200;

/** Reads this process's mounts. */
export function readMountTable(): MountTable {
  const types = new Map<string, string>();
  for (const line of readFileSync("/proc/self/mountinfo", "utf8").split("\n")) {
    const [, at, type] = /^(?:\S+ ){4}(\S+) .*? - (\S+)/.exec(line) ?? [];
    const decode = (_: string, octal: string): string =>
      String.fromCharCode(Number.parseInt(octal, 8));
    if (at && type) types.set(at.replace(/\\(\d{3})/g, decode), type);
  }
  return { types, above: new Set(["/", ...foldersOf(types.keys())]) };
}

/** The folders to overlay so that as much as can be of one folder is: itself, or those around its mounts. */
export function overlaysFor(folder: string, { table, anyType, skip }: OverlaySearch): string[] {
  if (!(anyType || isLocal(table, folder)) || !canList(folder)) return [];
  if (!table.above.has(folder)) return [folder];
  const inner = entriesOf(folder).filter(
    ({ entry, path }) => entry.isDirectory() && !skip.has(path),
  );
  if (inner.length > MAX_SUBFOLDERS) return [];
  return inner.flatMap(({ path }) => overlaysFor(path, { table, anyType: false, skip }));
}

/**
 * The socket files that there are now, where no overlay cuts them off. The kernel lists only those
 * of this network namespace, so a container's are looked for in and beside the mount points.
 */
export function findSockets(table: MountTable, isOpen: (path: string) => boolean): string[] {
  const listing = attempt(() => readFileSync("/proc/net/unix", "utf8")) ?? "";
  const bound = [...listing.matchAll(/^(?:\S+ +){7}(\/.*)$/gm)].map(([, path = ""]) => path);
  const mounted = [...table.types.keys()].filter((path) => isOpen(path) && isLocal(table, path));
  const beside = [...table.above, ...mounted]
    .filter((folder) => isOpen(folder) && isLocal(table, folder))
    .flatMap(entriesOf)
    .filter(({ entry }) => entry.isSocket());
  const paths = [
    ...[...new Set(bound)].map(realPath),
    ...mounted,
    ...beside.map(({ path }) => path),
  ];
  return [...new Set(paths)].filter((path) => isOpen(path) && targetOf(path)?.isSocket());
}

// Node cannot make a system call by number. 444 makes a Landlock ruleset, whose third field scopes
// abstract sockets, and 446 applies it. A kernel before 6.12 refuses, and the command runs as it is.
const SCOPE = `
my $attr = pack("L6", 0, 0, 0, 0, 1, 0);
my $rules = syscall(444, $attr, 24, 0);
syscall(446, $rules, 0) if $rules >= 0;
delete $ENV{PERL_BADLANG};
exec { $ARGV[0] } @ARGV;
print STDERR "$ARGV[0]: $!\\n";
exit 127;
`;

/**
 * Goes before a command that shares the machine's network. Abstract sockets, such as a display's,
 * belong to the network and have no file to hide. The command keeps those that it makes itself.
 */
export function withoutAbstractSockets(): string[] {
  if (!isProgram("/usr/bin/perl")) return [];
  return ["/usr/bin/env", "PERL_BADLANG=0", "/usr/bin/perl", "-e", SCOPE, "--"];
}

function isLocal(table: MountTable, path: string): boolean {
  const type = table.types.get(path);
  if (type !== undefined) return LOCAL.test(type);
  return path === "/" || isLocal(table, dirname(path));
}

function canList(folder: string): boolean {
  const mayRead = (): boolean => {
    accessSync(folder, constants.R_OK | constants.X_OK);
    return true;
  };
  return targetOf(folder)?.isDirectory() === true && attempt(mayRead) === true;
}
