import type { FileNode } from "../file-view.js";
import { baseName, folderName, joinPath, pathFrom } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { TreeEntry } from "../tree-filter.js";
import { ANY_BELOW, isKnown, UNKNOWN } from "../unknown.js";
import { makeFolder, matchedNothing } from "./file-changers.js";
import { listTree } from "./tree.js";

/** One source, and the full name that it gets. */
export interface Transfer {
  readonly from: string;
  readonly to: string;
}

export interface CopyManner {
  readonly recursive: boolean;
  /** A symlink is copied as a symlink. */
  readonly keepsLinks?: boolean;
  /** The old file is unlinked first, so a symlink in its place is not followed. */
  readonly replaces?: boolean;
  readonly keepsExisting?: boolean;
  readonly hardLinks?: boolean;
  readonly keeps?: (entry: TreeEntry) => boolean;
}

/** Pairs each source with its destination, by the rules that `cp`, `mv` and `ln` share. */
export function transfersOf(call: ProgramUse, followsDestination = true): Transfer[] {
  const folder = call.value("-t");
  const sources = folder === undefined ? call.operands.slice(0, -1) : call.operands;
  const last = folder ?? call.operands.at(-1) ?? "";
  const kind = call.kind(last, followsDestination || last.endsWith("/"));
  const many = sources.length > 1 || sources.some((source) => source.includes(ANY_BELOW));
  const spelt =
    /(?:^|\/)\.\.?$/.test(last) || (last.endsWith("/") && call.kind(sources[0] ?? "") !== "folder");
  const into = folder !== undefined || (!call.has("-T") && (many || spelt || kind === "folder"));
  if (!into && kind === undefined && call.walk.options.reader === undefined)
    call.opaque("no-reader");
  const found = call.has("-s") ? sources : sources.filter((from) => !matchedNothing(call, from));
  return found.map((from) => {
    const name = call.has("--parents")
      ? from
      : baseName(from).replace(`${ANY_BELOW}*`, UNKNOWN).replace(ANY_BELOW, "");
    return { from, to: into ? joinPath(last, name) : last };
  });
}

/** Of `-n` and the options that contradict it, the last one counts. */
export function keepsExisting({ parsed, name }: ProgramUse): boolean {
  const rivals = name.endsWith("cp") ? /^-[ni]$|^--update$/ : /^-[nif]$|^--update$/;
  const last = parsed.given.findLast(({ option }) => rivals.test(option.name));
  return last?.option.name === "-n" || last?.value === "none";
}

/** Records the files that a copy writes. The caller records what it reads. */
export function copy(call: ProgramUse, { from, to }: Transfer, manner: CopyManner): void {
  const kind = call.kind(from, !manner.keepsLinks || /\/\.?$/.test(from));
  if (kind === "folder" && !manner.recursive) return;
  if (kind === "folder") copyFolder(call, { from, to }, manner);
  else if (kind === undefined && manner.recursive) copyUnseen(call, to);
  else copyFile(call, { from, to }, manner);
}

function copyFolder(call: ProgramUse, { from, to }: Transfer, manner: CopyManner): void {
  if (call.kind(to) === "file") {
    // A file in the way may be replaced, or set aside as a backup.
    backUp(call, to);
    call.change(to, { noFollow: true });
  }
  const entries = listTree(call, from, manner.keeps);
  if (entries === undefined) {
    copyUnseen(call, to);
    return;
  }
  if (!entries.some(({ kind }) => kind !== "folder")) makeFolder(call, to);
  for (const { path, kind } of entries) {
    const transfer = { from: joinPath(from, path), to: joinPath(to, path) };
    if (kind !== "folder") copyFile(call, transfer, manner);
  }
  // Empty folders are copied too.
  const path = call.path(to);
  if (path !== undefined) call.walk.files.changed.add(call.walk.files.real(path), true);
}

/** A source that cannot be listed. Only a new destination is sure to change as a whole. */
function copyUnseen(call: ProgramUse, to: string): void {
  call.opaque("unlisted-source");
  const merges = call.kind(to) === "folder" || /(?:^|\/)\.\.?$/.test(to);
  if (merges) call.write(joinPath(to, UNKNOWN));
  else call.write(to, call.mayBeFolder(to) && isKnown(to) ? { tree: true } : undefined);
}

function copyFile(call: ProgramUse, { from, to }: Transfer, manner: CopyManner): void {
  if (manner.keepsExisting && call.kind(to, false) !== undefined) return;
  const { files } = call.walk;
  const path = call.path(from);
  const source = path === undefined ? undefined : files.find(path, !manner.keepsLinks);
  const isBackedUp = backUp(call, to);
  const replaces = isBackedUp || manner.replaces || manner.hardLinks || source?.kind === "link";
  const text = from === "/dev/stdin" ? call.shell.input.stream : source?.content;
  const literal =
    typeof text === "string" && isKnown(text) ? { text, placement: "whole" as const } : {};
  // What is copied over a file takes its place, unless the old one is backed up.
  const old = isBackedUp ? undefined : call.peek(to, false);
  const over = old === "file" && source?.origin !== undefined && { replacedBy: source.origin };
  call.write(to, { ...(replaces && { noFollow: true }), ...literal, ...over });
  if (path === undefined || source === undefined) return;
  if (!replaces && call.peek(to, false) === "link") return;
  const node: FileNode = {
    ...source,
    target: source.kind === "link" ? files.readLink(files.real(path, false)) : undefined,
    twin: manner.hardLinks ? (source.twin ?? files.real(path)) : undefined,
  };
  if (replaces || files.twinOf(call.path(to) ?? "/") === undefined) call.put(to, node);
}

/** Says whether the old file is renamed, so that a new one takes its place. */
function backUp(call: ProgramUse, word: string): boolean {
  if (!call.has("-b", "--backup", "-S") || call.kind(word, false) === undefined) return false;
  if (call.value("--backup") !== undefined) call.opaque("numbered-files");
  call.write(word + (call.value("-S") ?? "~"), { noFollow: true });
  return true;
}

/** Records a rename. The content turns up under a new name, so the source is read too. */
export function move(call: ProgramUse, transfer: Transfer): void {
  const { from, to } = transfer;
  const exists = call.kind(to, false) !== undefined;
  if (exists && keepsExisting(call)) return;
  const tree = call.mayBeFolder(from, false) && call.kind(from, false) !== undefined;
  const unseen = call.kind(from, false) === undefined && !/[^./]\.\w+$/.test(from);
  if (call.kind(from, false) !== "link")
    call.read(from, tree || unseen ? { tree: true } : undefined);
  copy(call, transfer, { recursive: tree || unseen, keepsLinks: true, replaces: true });
  call.delete(from, { fate: "moved", ...((tree || unseen) && { tree: true }) });
  // A shell that is in the folder moves with it.
  call.walk.files.changed.rerouted ||= tree;
}

/** Records a new symlink, which later commands of the line may write through. */
export function linkSymbolically(
  call: ProgramUse,
  { from, to }: Transfer,
  relative: boolean,
): void {
  backUp(call, to);
  call.write(to, { noFollow: true });
  const target = relative ? call.path(from) : from;
  if (target === undefined || !isKnown(target)) call.opaque("dynamic-path");
  else if (call.path(pathFrom(folderName(to), target))) call.put(to, { kind: "link", target });
}
