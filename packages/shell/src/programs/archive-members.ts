import { listArchive, type Member } from "../formats/archives.js";
import { joinPath, pathFrom, withoutFinalSlash } from "../path-names.js";
import { globMatcher } from "../pattern.js";
import type { ProgramUse } from "../spec/call.js";
import { UNKNOWN } from "../unknown.js";
import { makeFolder, remove } from "./file-changers.js";
import { listTree } from "./tree.js";

/** Records packing, and remembers the entries in case the line goes on to unpack them. */
export function pack(
  call: ProgramUse,
  archive: string,
  words: readonly string[],
  removes: boolean,
  recursive: boolean,
  folder = "",
): void {
  const exclude = call.values("--exclude").filter((glob) => !glob.includes("/"));
  const paths = words.map((word) => pathFrom(folder, word));
  for (const path of paths) {
    if (recursive) call.readTree(path, exclude.length > 0 ? { filter: { exclude } } : undefined);
    else call.read(path);
  }
  const entries = (): Member[] | undefined => {
    const lists = words.map((word, at) => entriesOf(call, word, paths[at] ?? ""));
    return lists.includes(undefined)
      ? undefined
      : choose(
          lists.flatMap((list) => list ?? []),
          [],
          call.values("--exclude"),
        );
  };
  if (archive !== "-") call.write(archive);
  if (!call.has("-r", "-u", "-A") || call.name === "zip") rememberMembers(call, archive, entries);
  if (removes) for (const path of paths) remove(call, path, recursive);
}

function entriesOf(call: ProgramUse, name: string, path: string): Member[] | undefined {
  if (call.kind(path, false) !== "folder") return call.kind(path, false) && [{ name }];
  const entries = listTree(call, path)?.filter(({ kind }) => kind !== "folder");
  return entries?.map((entry) => ({
    name: joinPath(name, entry.path),
    isLink: entry.kind === "link",
  }));
}

/** Notes what is in an archive that the line makes, as a file or, for `-`, as output. */
export function rememberMembers(
  call: ProgramUse,
  archive: string,
  members: () => Member[] | undefined,
): void {
  const { files, archives } = call.walk;
  if (archive === "-" && typeof call.output === "string") call.prints(() => UNKNOWN);
  archives.set(archive === "-" ? call.output : files.real(call.path(archive) ?? "/"), members);
}

/** For `cat a.tar` and `zcat a.tgz`, whose output is the archive that they read. */
export function passesArchive(call: ProgramUse): void {
  const [file = "-", other] = call.operands;
  if (file !== "-" && other === undefined) rememberMembers(call, "-", () => membersOf(call, file));
}

export function membersOf(call: ProgramUse, archive: string): Member[] | undefined {
  call.read(archive);
  const { files, archives } = call.walk;
  const { file, stream } = call.shell.input;
  const path = archive === "-" ? file : call.path(archive);
  const key = path === undefined ? archive === "-" && stream : files.real(path);
  const packed = key ? archives.get(key) : undefined;
  if (packed !== undefined) {
    // What the line packed is worked out from the files as they are now.
    call.opaque("computed-path");
    return packed();
  }
  const bytes = path === undefined ? undefined : files.bytes(path);
  return bytes && listArchive(bytes);
}

/** The members that the patterns name, themselves or by a folder above them. */
export function choose(
  members: Member[] | undefined,
  wanted: readonly string[],
  unwanted: readonly string[],
): Member[] | undefined {
  const anyOf = (globs: readonly string[], prefixes: readonly string[]) => {
    const stems = globs.flatMap((glob) =>
      prefixes.map((prefix) => prefix + withoutFinalSlash(glob)),
    );
    const matchers = stems.flatMap((stem) => [globMatcher(stem), globMatcher(`${stem}/*`)]);
    return (name: string): boolean => matchers.some((test) => test(name) !== false);
  };
  if (wanted.length + unwanted.length > 100) return undefined;
  const [isWanted, isUnwanted] = [anyOf(wanted, [""]), anyOf(unwanted, ["", "*/"])];
  return members?.filter(
    ({ name }) => (wanted.length === 0 || isWanted(name)) && !isUnwanted(name),
  );
}

export function unpack(
  call: ProgramUse,
  members: Member[] | undefined,
  folder: string,
  keepsOld = false,
  named: readonly string[] = [],
): void {
  if (members === undefined) {
    call.opaque("unlisted-archive");
    for (const name of named.length > 0 ? named : [UNKNOWN])
      call.write(joinPath(folder || ".", name));
  }
  for (const { name, isLink } of members ?? []) {
    const path = pathFrom(folder, name);
    // Later entries may be written through the link.
    if (isLink) call.opaque("archived-link");
    if (name === "" || (keepsOld && call.kind(path, false) !== undefined)) continue;
    if (name.endsWith("/")) makeFolder(call, path);
    else call.write(path, { noFollow: true });
  }
}
